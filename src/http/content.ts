import express, { type Router } from "express";
import type { Edition } from "../content/library.ts";
import { readArchive } from "../db/contents.ts";
import type { Services } from "../rooms/services.ts";

const FOR_EVER = "public, max-age=31536000, immutable";
const KEPT_MS = 300_000;

/** Everything is named by its hash, so a browser never needs to ask twice. */
export function contentRoutes({ library, keeper: { store } }: Services): Router {
  /** Another process may have named content that only the Store has for this one. */
  async function find(hash: string): Promise<Edition | undefined> {
    const held = library.find(hash);
    if (held || (await store.read({ table: "contents", where: { hash }, distinct: "hash" }))[0].length === 0)
      return held;
    const { edition, release } = library.borrow(await library.restore(hash, (wanted) => readArchive(store, wanted)));
    setTimeout(release, KEPT_MS).unref();
    return edition;
  }

  const router = express.Router();
  router.get("/:hash", async (request, response, next) => {
    const packed = (await find(request.params.hash))?.packed;
    if (!packed) return next();
    response
      .set({ "cache-control": FOR_EVER, etag: `"${request.params.hash}"` })
      .type("application/vnd.msgpack")
      .send(packed);
  });
  router.get("/:hash/:file", async (request, response, next) => {
    const picture = (await find(request.params.hash))?.files.get(request.params.file);
    if (!picture) return next();
    response
      .set({ "cache-control": FOR_EVER, etag: `"${request.params.file}"` })
      .type("png")
      .send(picture);
  });
  return router;
}
