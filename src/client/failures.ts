// Colyseus reports a failure in four different ways. Here each becomes a Refusal.
import { CloseCode } from "@colyseus/sdk";
import { isRefusalCode, Refusal, type RefusalData } from "../schema/refusals.ts";

const MESSAGE_TOO_BIG = 1009;

/** Only a message survives a failed join, so the server starts it with the code. */
export function joinRefusal(error: unknown): Refusal {
  const [, code, message] = /^([a-z_]+): (.*)$/s.exec(error instanceof Error ? error.message : "") ?? [];
  return code && message ? new Refusal(code, message) : new Refusal("disconnected");
}

export function requestRefusal(error: Error & { reason?: RefusalData }): Refusal {
  if (error.reason) return new Refusal(error.reason.code, error.reason.message);
  return new Refusal(error.name === "no_handler" ? "unknown_message" : "disconnected");
}

export function closeRefusal(code: number, reason?: string): Refusal {
  if (isRefusalCode(reason)) return new Refusal(reason);
  if (code === MESSAGE_TOO_BIG) return new Refusal("too_large");
  if (code === CloseCode.WITH_ERROR) return new Refusal("bad_message");
  if (code === CloseCode.SERVER_SHUTDOWN) return new Refusal("shutting_down");
  return new Refusal(code === CloseCode.CONSENTED ? "room_closed" : "disconnected");
}

/** Whether trying again later may help. */
export function isPassing({ code }: Refusal): boolean {
  return [
    "disconnected",
    "shutting_down",
    "battle_moving",
    "unanswered",
    "store_unavailable",
    "too_fast",
    "too_large",
    "bad_message",
  ].includes(code);
}
