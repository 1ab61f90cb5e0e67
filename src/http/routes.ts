// Serves declared requests as JSON over POST, and answers every failure with a Refusal.
import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Router } from "express";
import type { Logger } from "pino";
import { refusalFor } from "../rooms/refusing.ts";
import { type Exchanges, type Handlers, LIMITS, parsePayload } from "../schema/protocol.ts";
import { Refusal, type RefusalCode, type RefusalData } from "../schema/refusals.ts";

export const STATUSES: Partial<Record<RefusalCode, number>> = {
  signed_out: 401,
  signed_in_elsewhere: 401,
  wrong_login: 401,
  cross_site: 403,
  not_allowed: 403,
  banned: 403,
  not_found: 404,
  no_such_room: 404,
  no_such_replay: 404,
  name_taken: 409,
  too_large: 413,
  too_fast: 429,
  too_many_connections: 429,
  server_error: 500,
  store_unavailable: 503,
  shutting_down: 503,
  overloaded: 503,
  draining: 503,
  battle_moving: 503,
};

/** Whatever type the body claims, so that one sent as a form is refused and not taken for an empty one. */
export const readJson: RequestHandler = express.json({ limit: LIMITS.messageBytes, type: () => true });

export function routesFor<Requests extends Exchanges>(
  requests: Requests,
  handlers: Handlers<Requests, Request>,
): Router {
  const router = express.Router();
  for (const [name, { payload }] of Object.entries(requests)) {
    router.post(`/${name}`, readJson, async (request, response) => {
      const reply = await handlers[name]!(request, parsePayload(payload, request.body) as never);
      response.set("cache-control", "no-store").json(reply ?? null);
    });
  }
  return router;
}

export function answerRefusals(
  log: Logger,
  wording = (refusal: RefusalData): string => refusal.message,
): ErrorRequestHandler {
  return (error, _request, response, next) => {
    if (response.headersSent) return next(error);
    // Express marks what the request itself did wrong.
    const isBadRequest = error?.status >= 400 && error.status < 500;
    const refusal = isBadRequest
      ? new Refusal(error.status === 413 ? "too_large" : "bad_message")
      : refusalFor(error, log);
    response
      .status(STATUSES[refusal.code as RefusalCode] ?? 400)
      .json({ code: refusal.code, message: wording(refusal) });
  };
}
