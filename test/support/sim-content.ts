// Small content built in code, so that tuning data/ never breaks a test of the rules. It also runs in browsers.
import { z } from "zod";
import { artillery } from "../../src/sim/artillery/mode.ts";
import { PLAIN_ATTRIBUTES } from "../../src/sim/combat/attributes.ts";
import { type ContentOf, createMask, type Shapes, type Tables } from "../../src/sim/core/tables.ts";

/** Content as a designer writes it, before any shape has seen it. */
// biome-ignore lint/suspicious/noExplicitAny: the shapes check it
export type Raw = Record<string, any>;

export const SHAPES: Shapes = { ref: () => z.string(), picture: z.custom(), tiled: z.custom() };

export function mapValues<From, To>(record: Record<string, From>, change: (value: From, key: string) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/** Entries get their id as a name, where their shape has one. */
export function parseEntries<Entry>(shape: z.ZodType<Entry>, entries: Raw = {}) {
  const isNamed = shape instanceof z.ZodObject && "name" in shape.shape;
  return mapValues(entries, (entry, name) => shape.parse(isNamed ? { name, ...entry } : entry));
}

export function parseTables<T extends Tables>(tables: T, raw: Raw) {
  return mapValues(tables, ({ kind, shape }, name) =>
    kind === "entries" ? parseEntries(shape(SHAPES), raw[name]) : shape(SHAPES).parse(raw[name]),
  ) as ContentOf<T>;
}

export const FLOOR = 400;

/** A 1200 × 600 map. `columns` are each team's spawn points. */
export function paintMap(
  isGround: (x: number, y: number) => boolean,
  columns = [
    [300, 220, 140, 60],
    [900, 980, 1060, 1140],
  ],
) {
  return {
    image: { ...createMask(1200, 600, isGround), file: "map.png" },
    spawns: columns.map((team) => team.map((x) => ({ x, y: 0 }))),
  };
}

/** Flat ground, with one spawn point a team. */
export const FLAT = paintMap((_, y) => y >= FLOOR, [[300], [900]]);

/** Hills on a thin crust, which shells soon dig through. */
export const HILLS = paintMap((x, y) => y >= 330 + Math.abs((x % 400) - 200) / 2 && y < 500);

const RULES = {
  physics: { gravity: 0.98, mass: 2, drag: 0.05, topSpeed: 60 },
  loadMs: 20_000,
  aimMs: 12_000,
  chargeMs: 6000,
  pauseMs: 2000,
  resolveMs: 20_000,
  missedTurns: 3,
  walkSpeed: 2,
  walkTicksPerStrength: 2,
  strengthPerTurn: 25,
  anger: { dealt: 50, taken: 100 },
  water: { afterTurns: 30, risePerTurn: 40 },
  bots: {
    easy: { scatter: 150, windSense: 40, skillUse: 30, thinkMs: 1200 },
    normal: { scatter: 70, windSense: 85, skillUse: 65, thinkMs: 900 },
    hard: { scatter: 22, windSense: 100, skillUse: 90, thinkMs: 600 },
  },
};

/** Always has the skill `shot`, the shell `ball`, and the map `field`, which is `map`. */
export function artilleryContent({ rules, skills, shells, buffs, map = FLAT }: Raw = {}, mode = artillery()) {
  return parseTables(mode.tables, {
    rules: { ...RULES, ...rules },
    skills: { shot: { tree: [{ fire: { shell: "ball" } }] }, ...skills },
    shells: { ball: {}, ...shells },
    buffs,
    maps: { field: map },
  });
}

/** Unless told otherwise, seats alternate between the teams and play in their order. */
export function setupOf(fighters: Raw[], { seed = "seed", wind = 0, skills = ["shot"] }: Raw = {}) {
  const entrants = fighters.map(({ team, bot, items = [], skills: own = skills, ...attributes }, seat) => ({
    name: `Seat ${seat}`,
    team: team ?? seat % 2,
    level: 1,
    bot,
    kit: {
      pet: "pet",
      attributes: { ...PLAIN_ATTRIBUTES, hp: 1000, agility: 10 - seat, ...attributes },
      skills: own,
      items,
    },
  }));
  return { map: "field", seed: String(seed), wind, entrants };
}
