import express, { type Router } from "express";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Store } from "../db/store.ts";
import { throttle } from "../rooms/refusing.ts";
import { exportReplay } from "../rooms/replays.ts";

/** Whoever has a battle's id may have its replay: the id cannot be guessed, so it serves as the link. */
export function replayRoutes(store: Store): Router {
  const downloads = new RateLimiterMemory({ points: 60, duration: 60 });
  return express.Router().get("/:id", async (request, response) => {
    await throttle(downloads, request.ip ?? "");
    const file = await exportReplay(store, request.params.id);
    response.attachment(`${request.params.id}.salvo`).set("cache-control", "private, max-age=3600").end(file);
  });
}
