import { setImmediate as nextTurn } from "node:timers/promises";
import type { RequestHandler } from "express";
import pLimit from "p-limit";

/** Node would serve a whole burst of requests before it looks at its timers. This lets one in at each turn of its loop. */
export function turnstile(): RequestHandler {
  const oneAtATime = pLimit(1);
  return (_request, _response, next) => void oneAtATime(nextTurn).then(() => next());
}
