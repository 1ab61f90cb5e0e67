import { type SchemaType, schema, t } from "@colyseus/schema";
import { z } from "zod";
import { BOT_LEVELS, type BotLevel } from "../sim/core/mode.ts";
import { ROOM_CHAT } from "./chat.ts";
import { COMMON_NOTICES, exchange, id, line } from "./protocol.ts";

export const SeatState = schema(
  {
    team: t.uint8(),
    holder: t.string<"nobody" | "locked" | "bot" | "player">(),
    // The rest is set only for a player.
    playerId: t.string(),
    name: t.string(),
    level: t.uint8(),
    pet: t.string(),
    ready: t.boolean(),
    connected: t.boolean(),
  },
  "SeatState",
);
export type SeatState = SchemaType<typeof SeatState>;

export const PvpState = schema(
  {
    name: t.string(),
    mode: t.string(),
    map: t.string(),
    format: t.string(),
    botLevel: t.string<BotLevel>(),
    hasPassword: t.boolean(),
    ownerId: t.string(),
    /** The id of the battle's room while one is on, and else empty. */
    battle: t.string(),
    seats: t.array(SeatState),
  },
  "PvpState",
);
export type PvpState = SchemaType<typeof PvpState>;

const password = z.string().max(64).normalize("NFKC");

const settings = {
  name: line(32).optional(),
  password: password.optional().describe("Empty for none"),
  mode: id.optional(),
  map: id.optional(),
  format: id.optional(),
  botLevel: z.enum(BOT_LEVELS).optional(),
};

/** The options of `create`, and of `joinById`. */
export const roomSettingsShape = z.object(settings);
export const joinOptionsShape = z.object({ password: password.optional(), watch: z.boolean().optional() });
export type RoomSettings = z.output<typeof roomSettingsShape>;

const seat = z.int().min(0).max(63);

export const PVP = {
  requests: {
    sit: exchange("Moves to a free seat.", { seat }),
    ready: exchange("Says whether one is ready.", { ready: z.boolean() }),
    ...ROOM_CHAT.requests,
    invite: exchange("Invites a friend who is online.", { playerId: id }),
    configure: exchange("Owner: changes the given settings.", settings),
    setSeat: exchange("Owner: locks a seat that no player holds, puts a bot in it or frees it.", {
      seat,
      holder: z.enum(["nobody", "locked", "bot"]),
    }),
    kick: exchange("Owner: removes another player.", { playerId: id }),
    start: exchange("Owner: starts the battle, or resumes their save of this map.", {
      resume: z.boolean().default(false),
    }),
  },
  notices: { ...COMMON_NOTICES, ...ROOM_CHAT.notices },
};
