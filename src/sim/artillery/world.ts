// An artillery battle as plain data, and how one begins.

import type { Board } from "../actions/board.ts";
import { type Actor, createActor } from "../combat/actor.ts";
import type { CombatWorld } from "../combat/stage.ts";
import { extended } from "../core/extended.ts";
import type { BotLevel, Entrant, Setup } from "../core/mode.ts";
import { createRandom, type Random, shuffled } from "../core/random.ts";
import { ticksOf } from "../core/time.ts";
import type { Wait } from "../core/wait.ts";
import type { Launch } from "./flight.ts";
import type { ArtilleryContent } from "./tables.ts";
import { type Crater, floorBelow, type Ground } from "./terrain.ts";

/** A turn runs from `opening` to `closing`. Those two, and `flight`, last until every tree and shell is done. */
export type Phase = "loading" | "pause" | "opening" | "aim" | "charge" | "flight" | "closing" | "over";

/** What a player may do only in their own turn. */
export type Move =
  | { type: "walk"; direction: -1 | 0 | 1 }
  | { type: "pick"; skill: string }
  | { type: "use"; item: string }
  | { type: "charge" }
  | { type: "fire"; angle: number; power: number }
  | { type: "pass" };

export type ArtilleryCommand =
  Move | { type: "load"; percent: number } | { type: "aim"; angle: number } | { type: "surrender" };

/** Stands with its feet at (x, y), where y is the solid pixel under them. */
export interface Fighter extends Actor {
  wait: Wait<Move>;
  pet: string;
  /** `cooldown` counts own turns. */
  skills: { id: string; cooldown: number }[];
  items: { item: string; skill: string; count: number; spent: number }[];
  picked: string;
  angle: number;
  /** Breaks ties of agility. */
  initiative: number;
  bot: BotLevel | null;
  /** Whether a bot plays for this absent player. */
  standIn: boolean;
  missedTurns: number;
  connected: boolean;
  loaded: number;
  quit: boolean;
  /** The last round in which it had an extra turn. */
  extraRound: number;
  /** By seat: the health of others that it is credited with. */
  taken: number[];
  /** Its own health that nobody is credited with yet, so that healing never makes it worth more. */
  bounty: number;
  fullBounty: number;
  /** Its own health that goes to the winners. */
  forfeit: number;
  shots: number;
  hits: number;
  damage: number;
}

export interface Shell extends Launch {
  id: number;
  kind: string;
  /** When it was launched. */
  tick: number;
  wave: number;
  bullet: number;
  /** Until it has left its shooter's box, it cannot hit them. */
  armed: boolean;
  board: Board;
}

export interface Turn {
  seat: number;
  /** The buff serial number at its start. */
  serial: number;
  waves: number;
  walking: -1 | 0 | 1;
  walkedTicks: number;
  usedItem: boolean;
  /** What the bot in charge does next. A null command is time to think. */
  plan: { tick: number; command: ArtilleryCommand | null }[];
}

export interface ArtilleryWorld extends CombatWorld<Fighter> {
  map: string;
  botRandom: Random;
  phase: Phase;
  /** When the phase began, and when it ends at the latest. */
  since: number;
  deadline: number;
  round: number;
  turns: number;
  turn: Turn;
  /** The seats still to play in this round. */
  queue: number[];
  /** Both in thousandths of a px/tick². */
  wind: number;
  windRange: number;
  /** The row of the water's surface. */
  water: number;
  shells: Shell[];
  lastShell: number;
  craters: Crater[];
}

export function createTurn(seat: number, serial: number): Turn {
  return { seat, serial, waves: 0, walking: 0, walkedTicks: 0, usedItem: false, plan: [] };
}

export function createWorld(content: ArtilleryContent, ground: Ground, setup: Setup): ArtilleryWorld {
  const random = createRandom(setup.seed);
  const spawns = content.maps[setup.map]!.spawns.map((points) => shuffled(random, points));
  const initiatives = shuffled(random, [...setup.entrants.keys()]);
  const actors = setup.entrants.map((entrant, seat) => {
    const spawn = spawns[entrant.team]?.pop();
    if (!spawn) throw new Error(`The map "${setup.map}" has too few spawn points for team ${entrant.team}.`);
    const fighter = createFighter(entrant, seat, setup.entrants.length);
    fighter.x = spawn.x;
    fighter.y = floorBelow({ ground, craters: [] }, spawn.x, spawn.y);
    fighter.angle = spawn.x < ground.width / 2 ? 45 : 135;
    fighter.initiative = initiatives[seat]!;
    return fighter;
  });
  return {
    tick: 0,
    random,
    actors,
    runs: [],
    serial: 0,
    map: setup.map,
    botRandom: createRandom(setup.seed, "bots"),
    phase: "loading",
    since: 0,
    deadline: ticksOf(content.rules.loadMs),
    round: 0,
    turns: 0,
    turn: createTurn(0, 0),
    queue: [],
    wind: 0,
    windRange: Math.round(setup.wind * 1000),
    water: ground.height,
    shells: [],
    lastShell: 0,
    craters: [],
  };
}

function createFighter({ name, team, level, bot, kit }: Entrant, seat: number, seats: number): Fighter {
  if (!kit) throw new Error(`${name} has no pet to fight with.`);
  return extended(createActor(seat, team, level, kit.attributes), {
    wait: { until: 0, queued: [] },
    pet: kit.pet,
    skills: kit.skills.map((id) => ({ id, cooldown: 0 })),
    items: kit.items.map(({ item, skill, count }) => ({ item, skill, count, spent: 0 })),
    picked: kit.skills[0]!,
    angle: 0,
    initiative: 0,
    bot: bot ?? null,
    standIn: false,
    missedTurns: 0,
    connected: bot !== undefined,
    loaded: bot ? 100 : 0,
    quit: false,
    extraRound: 0,
    taken: new Array<number>(seats).fill(0),
    bounty: kit.attributes.hp,
    fullBounty: kit.attributes.hp,
    forfeit: 0,
    shots: 0,
    hits: 0,
    damage: 0,
  });
}
