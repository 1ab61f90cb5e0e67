import express, { type Router } from "express";
import type { Library } from "../content/library.ts";

const FOR_EVER = "public, max-age=31536000, immutable";

/** Everything is named by its hash, so a browser never needs to ask twice. */
export function contentRoutes(library: Library): Router {
  const router = express.Router();
  router.get("/:hash", (request, response, next) => {
    const packed = library.find(request.params.hash)?.packed;
    if (!packed) return next();
    response
      .set({ "cache-control": FOR_EVER, etag: `"${request.params.hash}"` })
      .type("application/vnd.msgpack")
      .send(packed);
  });
  router.get("/:hash/:file", (request, response, next) => {
    const picture = library.find(request.params.hash)?.files.get(request.params.file);
    if (!picture) return next();
    response
      .set({ "cache-control": FOR_EVER, etag: `"${request.params.file}"` })
      .type("png")
      .send(picture);
  });
  return router;
}
