// Quick match. When a battle is found, the connection closes with `matched`, and `whereabouts` names the battle.
import { z } from "zod";
import { BOT_LEVELS } from "../sim/core/mode.ts";
import { COMMON_NOTICES, exchange, id } from "./protocol.ts";

/** The options of `joinOrCreate`. */
export const questShape = z.object({ mode: id, teamSize: z.int().min(1).max(8).default(1) });
export type Quest = z.input<typeof questShape>;

const waitShape = z.object({
  mode: z.string(),
  teamSize: z.int(),
  rating: z.int(),
  waitedMs: z.int(),
  offersBots: z.boolean(),
});

export const QUEUE = {
  requests: {
    acceptBots: exchange("Once they are offered: starts an unrated battle with bots in the other seats.", {
      botLevel: z.enum(BOT_LEVELS).default("normal"),
    }),
    withdraw: exchange("Ends the search, unless a battle has just been found. Ask this before leaving.", {}),
  },
  notices: { ...COMMON_NOTICES, waiting: waitShape.describe("On joining, and when bots are offered") },
};
