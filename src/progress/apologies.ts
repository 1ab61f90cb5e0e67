// What players are told when a battle of theirs was called off.
import { systemLetter } from "./letters.ts";
import type { Change, Occasion } from "./records.ts";

const CAUSES = {
  closed: "An admin closed your battle.",
  abandoned: "The server restarted during your battle, and too few of its players came back.",
  outdated: "The server was updated during your battle, which could not go on under the new rules.",
  failed: "Your battle broke down through a fault of the server.",
};

/** Why a battle was not played to its end. Nobody has seen one that is `unbegun`. */
export type Interruption = keyof typeof CAUSES | "unbegun";

export function apologies(playerIds: readonly string[], why: Interruption, occasion: Occasion): Change[] {
  if (why === "unbegun") return [];
  const text = `${CAUSES[why]} It does not count, and all that you carried into it is yours again.`;
  return playerIds.flatMap((id) => systemLetter(id, { subject: "A battle was called off", text }, occasion));
}
