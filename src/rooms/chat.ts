import type { z } from "zod";
import type { chatNotice, chatRequest } from "../schema/protocol.ts";
import { throttle } from "./refusing.ts";
import type { Member } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";

/** Who hears a line, and what they are sent. */
export async function say(
  { chatLimit }: Services,
  members: ReadonlyMap<string, Member>,
  teamOf: (member: Member) => number | undefined,
  sender: Member,
  { text, team }: z.output<typeof chatRequest.payload>,
): Promise<{ hearers: Member[]; line: z.output<typeof chatNotice> }> {
  await throttle(chatLimit, sender.id);
  const hearers = [...members.values()].filter((member) => !team || teamOf(member) === teamOf(sender));
  return { hearers, line: { playerId: sender.id, name: sender.card.name, text, team } };
}
