// What every battle says, whatever its mode, and the wire with which a mode adds its own part.
import type { Schema } from "@colyseus/schema";
import { z } from "zod";
import { BOT_LEVELS, type Command, type Entrant, type Mode, type Result, type World } from "../sim/core/mode.ts";
import type { Tables } from "../sim/core/tables.ts";
import { ROOM_CHAT } from "./chat.ts";
import type { Beginning } from "./journal.ts";
import { COMMON_NOTICES, type Exchanges, exchange } from "./protocol.ts";

/** The seat and the team of one who only watches. */
export const SPECTATOR = -1;

const briefingShape = z.object({
  battleId: z.string(),
  mode: z.string(),
  map: z.string(),
  format: z.string(),
  weather: z.string(),
  content: z.string().describe("The hash of the content that this battle plays by"),
  seat: z.int().describe("-1 for a spectator"),
  entrants: z.array(z.object({ name: z.string(), team: z.int(), level: z.int(), bot: z.enum(BOT_LEVELS).optional() })),
});
export type Briefing = z.output<typeof briefingShape>;

export function briefingOf(beginning: Beginning, entrants: readonly Entrant[], seat: number): Briefing {
  const { id: battleId, mode, weather, content, setup } = beginning;
  const known = entrants.map(({ kit: _kit, ...entrant }) => entrant);
  return { battleId, mode, map: setup.map, format: setup.format, weather, content, seat, entrants: known };
}

const rise = z.tuple([z.int(), z.int()]).describe("Before and after");

const reportShape = z.object({
  ticks: z.int(),
  seats: z.array(
    z.object({
      outcome: z.enum(["win", "loss", "draw"]),
      quit: z.boolean(),
      stats: z.record(z.string(), z.number()),
      reward: z
        .object({
          exp: z.int(),
          gold: z.int(),
          drops: z.array(z.string()),
          levels: rise,
          petLevels: rise.nullable(),
          rating: rise.optional(),
        })
        .nullable()
        .describe("Null for a bot"),
    }),
  ),
});
export type Report = z.output<typeof reportShape>;

export function reportOf({ ticks, seats }: Result, rewards: readonly Report["seats"][number]["reward"][] = []): Report {
  return {
    ticks,
    seats: seats.map(({ outcome, quit, stats }, seat) => ({ outcome, quit, stats, reward: rewards[seat] ?? null })),
  };
}

const tick = z.number().describe("The battle's time now, in ticks");

export const BATTLE = {
  requests: {
    clock: exchange("Asks the time.", {}, tick),
    save: exchange("Where the format allows it: stores the battle as it stands, and closes it.", {}),
    ...ROOM_CHAT.requests,
  },
  notices: {
    ...COMMON_NOTICES,
    briefing: briefingShape.describe("On joining, and when a latecomer joins"),
    clock: tick.describe("On joining, when the battle's clock slipped after a stall, and when a pause ends"),
    pause: z
      .object({ resumesInMs: z.number().nullable().describe("Null while too few players are back") })
      .describe("After a restart of the server, the battle stands still until the next `clock`"),
    events: z.array(z.unknown()).describe("The mode's passing effects, just before the patch of the same ticks"),
    report: reportShape.describe("Once the rewards are stored"),
    ...ROOM_CHAT.notices,
  },
};

export interface Wire<
  W extends World = World,
  State extends Schema = Schema,
  Commands extends Exchanges = Exchanges,
  Event = unknown,
  T extends Tables = Tables,
> {
  mode: Mode<T, W, Command, Event>;
  State: new () => State;
  /** Each is a request. It reaches the rules as its payload, with its name as `type`. */
  commands: Commands;
  /** The sentences for refusals of its own. */
  refusals: Readonly<Record<string, string>>;
  /** The most patches a second. A command's effect is sent at once, and an input's with the next patch. */
  patchRate: number;
  /** Makes the state show the world. It may read nothing else, so that a restored world looks the same. */
  project(world: W, state: State): void;
  /** For real-time play: one a tick from each seat. `command` must make a legal command of any values. */
  input?: { Input: new () => Schema; command(input: Schema): Command };
  /** Which events are worth their bytes. Without it, all are sent. */
  tells?(event: Event): boolean;
  /** What a team may see now, of the instances that stand in `.view()` fields. Spectators are team -1. */
  reveal?(world: W, state: State, team: number): Iterable<Schema>;
}

export type BattleProtocol<M extends Wire = Wire> = {
  requests: typeof BATTLE.requests & M["commands"];
  notices: Omit<typeof BATTLE.notices, "events"> & { events: z.ZodType<EventOf<M>[]> };
};

export type EventOf<M extends Wire> = M["mode"] extends Mode<infer _T, infer _W, Command, infer Event> ? Event : never;
