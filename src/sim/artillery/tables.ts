// What artillery reads from the content, under the key `artillery`.
import { z } from "zod";
import type { Grammar } from "../actions/action.ts";
import type { Language } from "../actions/language.ts";
import { buffShape, skillShape } from "../combat/tables.ts";
import { BOT_LEVELS } from "../core/mode.ts";
import { type ContentOf, colour, description, entries, label, type Shapes, settings, whole } from "../core/tables.ts";
import { MAX_CRATER_RADIUS } from "./terrain.ts";

export const TEAMS = 2;
export const SEATS_PER_TEAM = 4;

const ms = whole(0, 600_000);
const radius = whole(0, MAX_CRATER_RADIUS);

export const craterShape = z
  .strictObject({ radiusX: radius, radiusY: radius })
  .describe("An ellipse: round, wide or deep");

const physicsShape = z.strictObject({
  gravity: z.number().min(0.01).max(10).describe("px/tick²"),
  mass: z.number().min(0.01).max(1000),
  drag: z.number().min(0).max(10),
  topSpeed: z.number().min(1).max(60).describe("px/tick, at full power"),
});

const botShape = z.strictObject({
  scatter: whole(0, 1000).describe("It aims up to this many px to either side of its target"),
  windSense: whole(0, 100).describe("Percent of the wind that it allows for"),
  skillUse: whole(0, 100).describe("Percent of turns in which it spends strength on a skill"),
  thinkMs: ms,
});

const rulesShape = z.strictObject({
  physics: physicsShape,
  loadMs: ms.describe("The longest wait for players to load"),
  aimMs: ms.min(1000).describe("To walk, aim and pick a skill"),
  chargeMs: ms.min(1000).describe("To fire, from when charging starts"),
  pauseMs: ms.min(100).describe("Between turns"),
  resolveMs: ms.min(1000).describe("The longest that a shot or a trigger may go on"),
  missedTurns: whole(1, 100).describe("A bot takes over after this many"),
  walkSpeed: whole(1, 10).describe("px/tick"),
  walkTicksPerStrength: whole(1, 100),
  strengthPerTurn: whole(0, 100),
  anger: z.strictObject({ dealt: whole(0, 1000), taken: whole(0, 1000) }).describe("For a whole health bar"),
  water: z.strictObject({ afterTurns: whole(1, 1000), risePerTurn: whole(1, 2048).describe("px") }),
  bots: z.record(z.enum(BOT_LEVELS), botShape),
});

function shellShape(grammar: Grammar) {
  return z.strictObject({
    look: z.enum(["ball", "spark", "shard", "seed", "rock", "drill", "bubble", "star"]).default("ball"),
    colour: colour.default("#ffc94d"),
    size: whole(1, 100).default(8).describe("The side of its box, in px"),
    damage: whole(0, 10_000).default(100).describe("Percent of the skill's damage; with 0 it hurts nobody"),
    blast: whole(0, 1000).default(50).describe("The blast's radius, in px"),
    falloff: whole(0, 100).default(50).describe("Percent of the damage that is lost at the blast's edge"),
    crater: craterShape.default({ radiusX: 28, radiusY: 22 }),
    onImpact: grammar.tree.optional().describe("Runs where it lands; its first targets are those in the blast"),
  });
}

function mapShape({ picture }: Shapes) {
  const point = z.strictObject({ x: whole(0, 4095), y: whole(0, 2047) });
  return z.strictObject({
    name: label,
    description,
    image: picture.describe("A PNG whose opaque pixels are ground"),
    sky: z
      .strictObject({ top: colour, horizon: colour, hills: colour })
      .default({ top: "#6ec3f4", horizon: "#e4f6ff", hills: "#8fc9a8" }),
    spawns: z.array(z.array(point).min(1).max(32)).length(TEAMS).describe("For each team, where feet may start"),
  });
}

export function artilleryTables({ grammar }: Language) {
  return {
    rules: settings(() => rulesShape),
    skills: entries((shapes) => skillShape(grammar(shapes))),
    buffs: entries((shapes) => buffShape(grammar(shapes))),
    shells: entries((shapes) => shellShape(grammar(shapes))),
    maps: entries(mapShape),
  };
}

export type ArtilleryTables = ReturnType<typeof artilleryTables>;
export type ArtilleryContent = ContentOf<ArtilleryTables>;
export type Physics = z.output<typeof physicsShape>;
export type ShellKind = z.output<ReturnType<typeof shellShape>>;
export type ArtilleryMap = z.output<ReturnType<typeof mapShape>>;
