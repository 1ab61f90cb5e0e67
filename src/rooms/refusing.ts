// How a "no" from any layer becomes a Refusal.
import type { Logger } from "pino";
import { type RateLimiterAbstract, RateLimiterRes } from "rate-limiter-flexible";
import type { Outcome } from "../db/keeper.ts";
import { StoreUnavailable } from "../db/store.ts";
import { Refusal, type RefusalCode } from "../schema/refusals.ts";

export async function granted<Reply>(pending: Promise<Outcome<Reply, RefusalCode>>): Promise<Reply> {
  const outcome = await pending;
  if ("refusal" in outcome) throw new Refusal(outcome.refusal);
  return outcome.reply;
}

export async function throttle(limit: RateLimiterAbstract, key: string, points = 1): Promise<void> {
  await limit.consume(key, points).catch((error) => {
    if (!(error instanceof RateLimiterRes)) throw error;
    throw new Refusal(
      "too_fast",
      `You are doing that too often. Try again in ${Math.ceil(error.msBeforeNext / 1000)} s.`,
    );
  });
}

/** What the client may be told. Anything unforeseen is logged, and none of it is passed on. */
export function refusalFor(error: unknown, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  log.error({ err: error }, "a request failed");
  return new Refusal(error instanceof StoreUnavailable ? "store_unavailable" : "server_error");
}

/** Colyseus hands a client only the message of a failed join, so the code goes at its start. */
export function joinMessage({ code, message }: { code: string; message: string }): string {
  return `${code}: ${message}`;
}
