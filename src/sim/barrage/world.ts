// A barrage battle as plain data.

import { type Actor, createActor } from "../combat/actor.ts";
import { PLAIN_ATTRIBUTES } from "../combat/attributes.ts";
import type { CombatWorld } from "../combat/stage.ts";
import { extended } from "../core/extended.ts";
import type { Point } from "../core/math.ts";
import type { Arrival, BotLevel, Entrant, Setup } from "../core/mode.ts";
import { between, createRandom, type Random } from "../core/random.ts";
import { ticksOf } from "../core/time.ts";
import type { Launch } from "./flight.ts";
import type { Controls, Craft } from "./steering.ts";
import { type BarrageContent, SKILL_SLOTS } from "./tables.ts";

export type BarrageCommand = ({ type: "input" } & Controls) | { type: "loadout"; plane: string } | Arrival;

export interface Bot {
  level: BotLevel;
  /** What it holds until it looks again. */
  controls: Controls;
  /** The seat that it hunts, or -1, and which way it circles it. */
  prey: number;
  circling: number;
}

export interface Plane extends Actor, Craft {
  /** Where it was when the last tick ended. */
  fromX: number;
  fromY: number;
  /** The loadout of its next life. */
  wanted: string;
  /** Its speed in percent, or STUNNED. */
  pace: number;
  respawnAt: number;
  away: boolean;
  quit: boolean;
  score: number;
  kills: number;
  deaths: number;
  /** How much of its share it uses. */
  bullets: number;
  volleys: number;
  bot: Bot | null;
}

export const STUNNED = -1;

export interface Volley extends Launch {
  skill: string | null;
  /** A bit for each bullet whose end a client cannot work out: the first 32, and the rest. */
  struck: [low: number, high: number];
  /** How many of its bullets are stored, and the tick at which the last was collected. */
  stored: number;
  emptiedAt: number;
  /** Whether any bullet follows one of these. */
  leads: boolean;
}

export const ALIVE = 0;
export const DEAD = 1;
export const DISAPPEARED = 2;
export type Fate = typeof DEAD | typeof DISAPPEARED;

/** The first `count` of each list are in use. Their order means nothing. */
export interface Bullets {
  count: number;
  key: Uint16Array;
  fate: Uint8Array;
  hp: Uint16Array;
  x: Float64Array;
  y: Float64Array;
  /** Of the angle at which it was fired. */
  cosine: Float64Array;
  sine: Float64Array;
}

export const BULLET_LISTS = ["key", "fate", "hp", "x", "y", "cosine", "sine"] as const;

/** It drifts from x, y to `toX`, `toY` in the course of a mob round. */
export interface Food extends Point {
  id: number;
  kind: string;
  toX: number;
  toY: number;
}

export interface BarrageWorld extends CombatWorld<Plane> {
  map: string;
  format: "solo" | "teams";
  over: boolean;
  botRandom: Random;
  /** By slot. A spent volley stays until its slot is used again, so that its end costs no bytes. */
  volleys: Volley[];
  bullets: Bullets;
  /** The hp of each of the arena's blocks. */
  blocks: number[];
  food: Food[];
  foodSerial: number;
}

const FIRST_CAPACITY = 128;

export function createWorld(
  content: BarrageContent,
  { map, format, seed }: Omit<Setup, "wind" | "entrants">,
): BarrageWorld {
  const arena = content.maps[map];
  if (!arena) throw new Error(`There is no barrage map "${map}".`);
  const numbers = (): Float64Array => new Float64Array(FIRST_CAPACITY);
  return {
    tick: 0,
    random: createRandom(seed),
    actors: [],
    runs: [],
    serial: 0,
    map,
    format: format === "teams" ? "teams" : "solo",
    over: false,
    botRandom: createRandom(seed, "bots"),
    volleys: [],
    bullets: {
      count: 0,
      key: new Uint16Array(FIRST_CAPACITY),
      fate: new Uint8Array(FIRST_CAPACITY),
      hp: new Uint16Array(FIRST_CAPACITY),
      x: numbers(),
      y: numbers(),
      cosine: numbers(),
      sine: numbers(),
    },
    blocks: arena.blocks.map(({ hp }) => hp),
    food: [],
    foodSerial: 0,
  };
}

/** Gives the entrant the next seat. Its plane is not yet in the air. */
export function addPlane(content: BarrageContent, world: BarrageWorld, { team, level, bot }: Entrant): Plane {
  const loadouts = Object.keys(content.planes);
  const loadout = loadouts[bot ? between(world.botRandom, 0, loadouts.length - 1) : 0]!;
  const { width, height } = content.maps[world.map]!;
  const { startMs, respawnMs } = content.rules;
  const plane: Plane = extended(createActor(world.actors.length, team, level, PLAIN_ATTRIBUTES), {
    health: 0,
    x: width >> 1,
    y: height >> 1,
    fromX: 0,
    fromY: 0,
    aim: 90,
    loadout,
    wanted: loadout,
    readyAt: Array.from({ length: SKILL_SLOTS }, () => ticksOf(startMs)),
    pace: 100,
    respawnAt: world.tick + ticksOf(respawnMs),
    away: false,
    quit: false,
    score: 0,
    kills: 0,
    deaths: 0,
    bullets: 0,
    volleys: 0,
    bot: bot ? { level: bot, controls: { heading: 0, aim: 90, keys: 0 }, prey: -1, circling: 1 } : null,
  });
  world.actors.push(plane);
  return plane;
}

export function lastTick({ rules }: BarrageContent): number {
  return ticksOf(rules.startMs + rules.battleMs);
}
