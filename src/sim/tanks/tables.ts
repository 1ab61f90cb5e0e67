// What tanks reads from the content, under the key `tanks`.
import { z } from "zod";
import type { Grammar } from "../actions/action.ts";
import type { Language } from "../actions/language.ts";
import { buffShape, skillShape } from "../combat/tables.ts";
import { periodsShape } from "../core/cadence.ts";
import { BOT_LEVELS } from "../core/mode.ts";
import { type ContentOf, colour, description, entries, label, type Shapes, settings, whole } from "../core/tables.ts";
import { levelShape } from "./level.ts";
import { TANK } from "./terrain.ts";

/** In the order in which they run when they fall on one tick. */
export const JOBS = ["combatRound", "mobRound", "followTrail"] as const;
export type Job = (typeof JOBS)[number];

/** In px/tick, whatever the buffs. */
export const MAX_SPEED = 10;

const ms = whole(0, 600_000);
const px = whole(0, 1000);

function chassis({ ref }: Shapes) {
  return {
    speed: whole(1, MAX_SPEED).describe("px/tick"),
    gun: ref("skills").describe("The skill that it casts when it fires"),
    buffs: z.array(ref("buffs")).max(10).default([]).describe("What it holds when it enters the field"),
  };
}

const botShape = z.strictObject({
  reactionMs: ms.describe("From lining up to firing, give or take a half"),
  dodge: whole(0, 100).describe("Percent of shells that it tries to get out of the way of"),
});

function rulesShape(shapes: Shapes) {
  return z.strictObject({
    cadence: periodsShape(JOBS),
    player: z.strictObject(chassis(shapes)),
    defaultRobot: shapes.ref("robots").describe('The kind of a robot that has no property "kind" in Tiled'),
    lives: whole(1, 99),
    loadMs: ms.describe("The longest wait for players to load"),
    countdownMs: ms.describe("Before the start, and before a solo battle goes on"),
    respawnMs: ms,
    revealMs: ms.describe("How long a bush does not hide a tank that fired"),
    robotsMs: whole(1000, 3_000_000).describe("The time limit against robots"),
    versusMs: whole(1000, 3_000_000).describe("The time limit between players"),
    alarmRange: px.describe("A robot is under fire when a shell bursts within this many px"),
    helpRange: px.describe("Robots within this many px of one under fire come to help"),
    patrolPercent: whole(1, 100).describe("How often an idle robot drives on in a mob round, instead of resting"),
    planWork: whole(1, 1_000_000).describe("No plan begins in a tick once this many cells were looked at"),
    killWorth: z.number().min(0).max(1).describe("The reward for destroying a player's tank, in health bars"),
    bots: z.record(z.enum(BOT_LEVELS), botShape),
  });
}

function shellShape(grammar: Grammar) {
  return z.strictObject({
    colour: colour.default("#ffc94d"),
    speed: whole(1, 100).default(12).describe("px/tick"),
    range: whole(TANK, 2000).default(400).describe("px"),
    blast: whole(5, 200).default(35).describe("How many px the blast reaches each way"),
    harmless: z.boolean().default(false).describe("Its blast destroys neither tanks nor bricks"),
    onImpact: grammar.tree.optional().describe("Runs where it bursts; its first targets are the enemies in the blast"),
  });
}

function robotShape(shapes: Shapes) {
  return z.strictObject({
    name: label,
    look: z.enum(["light", "medium", "heavy", "long"]).default("medium"),
    colour: colour.default("#9aa3b8"),
    ...chassis(shapes),
    range: whole(TANK, 600).default(200).describe("It stays within this many px of its home"),
    reactionMs: ms.describe("From lining up to firing"),
    worth: z.number().min(0).max(10).describe("The reward for destroying it, in health bars"),
  });
}

function mapShape(shapes: Shapes) {
  return z.strictObject({
    name: label,
    description,
    difficulty: whole(1, 9).default(1).describe("Maps are offered from the lowest to the highest"),
    tiled: levelShape(shapes).describe("A .tmx, .tmj or .json file saved by Tiled"),
    colours: z
      .strictObject({ ground: colour, brick: colour, bush: colour, water: colour })
      .default({ ground: "#b5d97a", brick: "#e2764f", bush: "#3fa65b", water: "#4db8f0" }),
  });
}

export function tanksTables({ grammar }: Language) {
  return {
    rules: settings(rulesShape),
    skills: entries((shapes) => skillShape(grammar(shapes))),
    buffs: entries((shapes) => buffShape(grammar(shapes))),
    shells: entries((shapes) => shellShape(grammar(shapes))),
    robots: entries(robotShape),
    maps: entries(mapShape),
  };
}

export type TanksTables = ReturnType<typeof tanksTables>;
export type TanksContent = ContentOf<TanksTables>;
export type ShellKind = z.output<ReturnType<typeof shellShape>>;
export type RobotKind = z.output<ReturnType<typeof robotShape>>;
export type Chassis = Pick<RobotKind, "speed" | "gun" | "buffs">;
export type TanksMap = z.output<ReturnType<typeof mapShape>>;
