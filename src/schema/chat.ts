// A line of chat is the same on all five channels, and can be reported wherever it was heard.
import { z } from "zod";
import { exchange, id, LIMITS, line } from "./protocol.ts";

export const chatLineShape = z.object({
  id: z.string(),
  channel: z.enum(["world", "room", "team", "battle", "private"]),
  playerId: z.string(),
  name: z.string(),
  text: z.string().describe("Plain text, with asterisks for filtered words"),
  at: z.int().describe("Milliseconds since 1970"),
});
export type ChatLine = z.output<typeof chatLineShape>;

export const chatText = line(LIMITS.chatLength);

export const reportLine = exchange("Reports a line that this player has lately heard here to the admins.", {
  line: id,
  reason: z.enum(["abuse", "spam", "cheating", "other"]).default("abuse"),
});

/** The chat of a PVP room, and of a battle. */
export const ROOM_CHAT = {
  requests: {
    chat: exchange("Says something to everyone here, or to one's team.", {
      text: chatText,
      team: z.boolean().default(false),
    }),
    reportLine,
  },
  notices: { chat: chatLineShape },
};
