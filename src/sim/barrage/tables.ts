// What barrage reads from the content, under the key `barrage`.
import { z } from "zod";
import type { Grammar } from "../actions/action.ts";
import type { Language } from "../actions/language.ts";
import { buffShape, looks, skillShape } from "../combat/tables.ts";
import { periodsShape } from "../core/cadence.ts";
import { BOT_LEVELS } from "../core/mode.ts";
import { type ContentOf, colour, description, entries, label, type Shapes, settings, whole } from "../core/tables.ts";
import type { Path } from "./paths.ts";

// What the wire can carry, and what keeps a whole state inside one encoding buffer.
export const MAX_SIDE = 8191;
export const MAX_ROLES = 1024;
export const MAX_VOLLEYS = 336;
export const VOLLEY_SIZE = 64;
export const MAX_BULLETS = 8192;
export const MAX_BLOCKS = 64;
export const MAX_FOOD = 24;
const MAX_PLANES = 16;

export const SKILL_SLOTS = 4;
export const JOBS = ["combatRound", "mobRound", "hazards", "restock"] as const;
export type Job = (typeof JOBS)[number];

export const HOOKS = [
  "onCollisionWithEnemy",
  "onCollisionWithFamily",
  "onCollisionWithWall",
  "onDeath",
  "onDisappear",
  "onKillEnemy",
] as const;
export type Hook = (typeof HOOKS)[number];

const ms = whole(0, 600_000);
const points = whole(0, 10_000);

const botShape = z.strictObject({
  thinkMs: whole(1, 5000).describe("From one look at the bullets to the next"),
  foresightMs: whole(1, 2000).describe("How far ahead it sees what will hit it"),
  scatter: whole(0, 180).describe("Degrees by which its aim may be off"),
  lead: whole(0, 100).describe("Percent of its target's motion that it allows for"),
  skillUse: whole(0, 100).describe("Percent of looks at which it presses a skill"),
});

function rulesShape({ ref }: Shapes) {
  return z.strictObject({
    startMs: ms.describe("Planes fly but cannot fire for this long"),
    battleMs: whole(1000, 3_600_000).describe("The longest battle, from then on"),
    respawnMs: ms,
    cover: ref("buffs").describe("Given to a plane that enters"),
    speed: whole(1, 1000).describe("A plane's, in px/s"),
    focusPercent: whole(1, 100).describe("Of the speed, while focusing"),
    hitRadius: whole(1, 100),
    bullets: whole(1, MAX_BULLETS).describe("The most that are alive at once. Each seat has an equal share"),
    food: z.strictObject({
      reach: whole(1, 500).describe("A plane takes food within this many px"),
      drift: whole(0, 1000).describe("The most px that it drifts in a mob round, each way"),
      dropPercent: whole(0, 100).describe("Of kills that leave food"),
    }),
    hazardWarningMs: ms,
    points: z.strictObject({ kill: points, food: points, block: points }),
    goal: z.strictObject({ solo: whole(1, 1e6), teams: whole(1, 1e6) }).describe("The score that ends a battle"),
    pointsPerBar: whole(1, 1e6).describe("This score pays as much as all the health of a bot in artillery"),
    cadence: periodsShape(JOBS),
    bots: z.record(z.enum(BOT_LEVELS), botShape),
  });
}

export function formationShape({ ref }: Shapes) {
  return z.strictObject({
    role: ref("roles"),
    bullets: whole(1, VOLLEY_SIZE).default(1),
    arc: whole(0, 360).default(360).describe("Degrees from the first bullet to the last; 360 is an even ring"),
    turn: whole(-360, 360).default(0).describe("Degrees added to the aim"),
  });
}

function roleShape(grammar: Grammar, paths: readonly Path[]) {
  const hook = grammar.tree.optional();
  return z.strictObject({
    skin: grammar.ref("skins"),
    path: z
      .strictObject(Object.fromEntries(paths.map(({ name, shape }) => [name, shape.optional()])))
      .refine((path) => Object.keys(path).length === 1, "Expected exactly one path")
      .default({ straight: {} }),
    radius: whole(1, 200).default(10),
    hp: whole(1, 10_000).default(10),
    speed: whole(0, 2000).default(300).describe("px/s"),
    range: whole(1, 12_000).default(900).describe("px, straight from where it started"),
    lifeMs: whole(1, 10_000).default(10_000),
    followers: z.array(formationShape(grammar)).max(8).default([]).describe("Each bullet starts with these"),
    ...(Object.fromEntries(HOOKS.map((name) => [name, hook])) as Record<Hook, typeof hook>),
  });
}

const skinShape = z.strictObject({
  shape: z.enum(["orb", "dart", "star", "ring", "petal", "sun"]),
  own: colour.describe("As its own side sees it"),
  enemy: colour,
});

function planeShape({ ref }: Shapes) {
  return z.strictObject({
    name: label,
    description,
    hull: z.enum(["arrow", "moth", "manta"]).default("arrow"),
    skills: z.array(ref("skills")).length(SKILL_SLOTS),
  });
}

function foodShape({ tree }: Grammar) {
  return z.strictObject({ ...looks, weight: whole(1, 1000).default(1), tree: tree.describe("Run by who takes it") });
}

const point = z.strictObject({ x: whole(0, MAX_SIDE), y: whole(0, MAX_SIDE) });
const circle = point.extend({ radius: whole(10, 2000) });

const mapShape = z.strictObject({
  name: label,
  description,
  width: whole(400, MAX_SIDE).default(2560),
  height: whole(400, MAX_SIDE).default(1600),
  seats: whole(2, MAX_PLANES).multipleOf(2).default(8),
  sky: z.strictObject({ deep: colour, glow: colour }).default({ deep: "#12163a", glow: "#4656c9" }),
  spawns: z
    .array(point)
    .min(2)
    .max(64)
    .describe("At the start, the first team takes these from the top, the second from the bottom"),
  food: whole(0, MAX_FOOD).default(8).describe("How much there is after a restock"),
  blocks: z
    .array(circle.extend({ hp: whole(1, 60_000).default(1500) }))
    .max(MAX_BLOCKS)
    .default([]),
  hazards: z.array(circle).max(32).default([]),
});

export function barrageTables({ grammar }: Language, paths: readonly Path[]) {
  return {
    rules: settings(rulesShape),
    planes: entries(planeShape),
    skills: entries((shapes) => skillShape(grammar(shapes))),
    buffs: entries((shapes) => buffShape(grammar(shapes))),
    roles: entries((shapes) => roleShape(grammar(shapes), paths)),
    skins: entries(() => skinShape),
    foods: entries((shapes) => foodShape(grammar(shapes))),
    maps: entries(() => mapShape),
  };
}

export type BarrageTables = ReturnType<typeof barrageTables>;
export type BarrageContent = ContentOf<BarrageTables>;
export type Role = z.output<ReturnType<typeof roleShape>>;
export type Formation = z.output<ReturnType<typeof formationShape>>;
export type Skin = z.output<typeof skinShape>;
export type Arena = z.output<typeof mapShape>;
export type Circle = z.output<typeof circle>;

export function hookTree(role: string, hook: Hook): string {
  return `roles.${role}.${hook}`;
}

export function foodTree(food: string): string {
  return `foods.${food}.tree`;
}
