import express, { type Router } from "express";
import { throttle } from "../rooms/refusing.ts";
import { exportReplay } from "../rooms/replays.ts";
import type { Services } from "../rooms/services.ts";
import { addressOf } from "./address.ts";

/** Whoever has a battle's id may have its replay: the id cannot be guessed, so it serves as the link. */
export function replayRoutes({ commons, keeper }: Services): Router {
  const downloads = commons.limiter("replays", { points: 60, duration: 60 });
  return express.Router().get("/:id", async (request, response) => {
    await throttle(downloads, addressOf(request));
    const file = await exportReplay(keeper.store, request.params.id);
    response.attachment(`${request.params.id}.salvo`).set("cache-control", "private, max-age=3600").end(file);
  });
}
