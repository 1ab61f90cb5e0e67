// A tanks battle as plain data, and how one begins.

import type { Board } from "../actions/board.ts";
import { type Actor, createActor } from "../combat/actor.ts";
import { PLAIN_ATTRIBUTES } from "../combat/attributes.ts";
import type { CombatWorld } from "../combat/stage.ts";
import { extended } from "../core/extended.ts";
import type { Point } from "../core/math.ts";
import type { BotLevel, Entrant, Format, Setup, World } from "../core/mode.ts";
import { createRandom, type Random } from "../core/random.ts";
import { NEVER, ticksOf } from "../core/time.ts";
import type { Wait } from "../core/wait.ts";
import type { Facing, Pose } from "./driving.ts";
import type { Shot } from "./flight.ts";
import type { Level } from "./level.ts";
import type { TanksContent } from "./tables.ts";
import type { Terrain } from "./terrain.ts";

export const ROBOT_TEAM = 255;

/** One tick of a player's controls. */
export interface Input {
  type: "input";
  drive: Facing | null;
  fire: boolean;
}

export type TanksCommand = Input | { type: "surrender" };

export interface Shell extends Shot {
  board: Board;
}

export interface Blast extends Point {
  /** How many of this tank's shells have burst, this one included. */
  count: number;
  of: Shot;
}

/** What a robot or a bot remembers of where it is driving and what it is aiming at. */
export interface Pilot {
  goal: Point | null;
  /** The corners still to reach. */
  route: Point[];
  /** When the route is to be planned again; NEVER while it is good. */
  planAt: number;
  plannedAt: number;
  /** When it pulls the trigger; NEVER while it has nobody in its sights. */
  fireAt: number;
}

export interface Tank extends Actor, Pose {
  wait: Wait<"fire">;
  /** What its buffs come to: px/tick, and the place of the newest in the table of buffs, or -1. */
  speed: number;
  aura: number;
  shell: Shell | null;
  blast: Blast | null;
  loadedAt: number;
  revealedUntil: number;
  movedAt: number;
  /** The one on the field included. */
  lives: number;
  spawnAt: number;
  /** When it was last destroyed and by whom, or -1. */
  destroyedAt: number;
  killer: number;
  kills: number;
  pilot: Pilot;
}

export interface Player extends Tank {
  bot: BotLevel | null;
  connected: boolean;
  quit: boolean;
  /** Where it has been in this life, the oldest first. */
  trail: (Point & { tick: number })[];
  /** By seat: how often it destroyed that one. */
  destroyed: number[];
  spoils: number;
  shots: number;
  hits: number;
  deaths: number;
  /** Until when a bot keeps to a sidestep, and to a goal that is no enemy. */
  dodgesUntil: number;
  roamsUntil: number;
}

export interface Robot extends Tank {
  kind: string;
  home: Point;
  mood: "patrol" | "chase" | "trail" | "help";
  /** The seat that it chases or trails, and the tick up to which it knows where that one has been. */
  quarry: number;
  scent: number;
  /** Where the fire came from that it was under in this combat round. */
  alarm: Point | null;
}

/** The fight itself. It has a clock of its own, which stands still until the start and while a solo player is away. */
export interface Field extends CombatWorld<Player | Robot>, Terrain {
  /** The first this many actors are players, and the rest robots. */
  seats: number;
  spawns: Point[];
  botRandom: Random;
  /** How many bricks have fallen. */
  broken: number;
  deadline: number;
  isOver: boolean;
}

export interface TanksWorld extends World {
  /** The field plays the ticks after this one. */
  startsAt: number;
  /** Whether the field waits for a player who is away. */
  waits: boolean;
  field: Field;
}

export function isRobot(tank: Tank): tank is Robot {
  return tank.team === ROBOT_TEAM;
}

export function playersOf({ actors, seats }: Field): Player[] {
  return actors.slice(0, seats) as Player[];
}

export function robotsOf({ actors, seats }: Field): Robot[] {
  return actors.slice(seats) as Robot[];
}

export function isRunning({ tick, startsAt, field }: TanksWorld): boolean {
  return tick > startsAt && !field.isOver;
}

export function createPilot(): Pilot {
  return { goal: null, route: [], planAt: NEVER, plannedAt: 0, fireAt: NEVER };
}

/** Its tanks are not on the field yet. */
export function createWorld({ rules }: TanksContent, level: Level, format: Format, setup: Setup): TanksWorld {
  const seats = setup.entrants.length;
  const players = setup.entrants.map((entrant, seat) => createPlayer(entrant, seat, seats, rules.lives));
  const posts = format.unopposed ? level.robots : [];
  const robots = posts.map(({ x, y, kind }, index) => createRobot(seats + index, kind ?? rules.defaultRobot, { x, y }));
  const waits = format.saves === true;
  return {
    tick: 0,
    startsAt: waits ? NEVER : ticksOf(rules.loadMs + rules.countdownMs),
    waits,
    field: {
      tick: 0,
      random: createRandom(setup.seed),
      actors: [...players, ...robots],
      runs: [],
      serial: 0,
      width: level.width,
      height: level.height,
      tiles: Uint8Array.from(level.tiles),
      seats,
      spawns: level.players.slice(0, format.unopposed ? format.seatsPerTeam : undefined).map(({ x, y }) => ({ x, y })),
      botRandom: createRandom(setup.seed, "bots"),
      broken: 0,
      deadline: ticksOf(format.unopposed ? rules.robotsMs : rules.versusMs),
      isOver: false,
    },
  };
}

function createTank(seat: number, team: number, level: number, lives: number): Tank {
  return extended(createActor(seat, team, level, PLAIN_ATTRIBUTES), {
    health: 0,
    wait: { until: 0, queued: [] },
    facing: 0,
    speed: 0,
    aura: -1,
    shell: null,
    blast: null,
    loadedAt: 0,
    revealedUntil: 0,
    movedAt: 0,
    lives,
    spawnAt: NEVER,
    destroyedAt: -1,
    killer: -1,
    kills: 0,
    pilot: createPilot(),
  });
}

function createPlayer({ team, level, bot }: Entrant, seat: number, seats: number, lives: number): Player {
  return extended(createTank(seat, team, level, lives), {
    bot: bot ?? null,
    connected: bot !== undefined,
    quit: false,
    trail: [],
    destroyed: new Array<number>(seats).fill(0),
    spoils: 0,
    shots: 0,
    hits: 0,
    deaths: 0,
    dodgesUntil: 0,
    roamsUntil: 0,
  });
}

function createRobot(seat: number, kind: string, home: Point): Robot {
  return extended(createTank(seat, ROBOT_TEAM, 1, 1), { kind, home, mood: "patrol", quarry: 0, scent: 0, alarm: null });
}
