// Artillery on the wire. A shell is sent once, as its launch; terrain is the map's id and a list of craters.
import { type SchemaType, schema, t } from "@colyseus/schema";
import { z } from "zod";
import type { ArtilleryRefusal } from "../sim/artillery/commands.ts";
import type { Launch } from "../sim/artillery/flight.ts";
import { type ArtilleryMode, artillery } from "../sim/artillery/mode.ts";
import type { ArtilleryEvent } from "../sim/artillery/stage.ts";
import type { ArtilleryTables } from "../sim/artillery/tables.ts";
import type { Crater } from "../sim/artillery/terrain.ts";
import type { ArtilleryWorld, Fighter, Phase } from "../sim/artillery/world.ts";
import { NEVER } from "../sim/core/time.ts";
import type { Wire } from "./battle.ts";
import { mirrorList } from "./mirror.ts";
import { exchange, id } from "./protocol.ts";
import type { RefusalCode } from "./refusals.ts";

const SkillState = schema({ id: t.string(), cooldown: t.number() }, "SkillState");
const StackState = schema({ item: t.string(), count: t.uint8() }, "StackState");
/** A count is 0 where the buff has no such end. */
const BuffState = schema({ id: t.string(), rounds: t.number(), triggers: t.number() }, "BuffState");

export const FighterState = schema(
  {
    team: t.uint8(),
    pet: t.string(),
    x: t.int16(),
    y: t.int16(),
    /** In tenths of a degree. */
    angle: t.uint16(),
    health: t.number(),
    maxHealth: t.number(),
    strength: t.uint8(),
    anger: t.uint8(),
    /** An index into `skills`. */
    picked: t.uint8(),
    loaded: t.uint8(),
    connected: t.boolean(),
    standIn: t.boolean(),
    skills: t.array(SkillState),
    items: t.array(StackState),
    buffs: t.array(BuffState),
  },
  "FighterState",
);
export type FighterState = SchemaType<typeof FighterState>;

/** Read it with `launchOf`. */
export const ShellState = schema(
  {
    kind: t.string(),
    tick: t.number(),
    x: t.int16(),
    y: t.int16(),
    angle: t.uint16(),
    power: t.uint16(),
    wind: t.int16(),
  },
  "ShellState",
);
export type ShellState = SchemaType<typeof ShellState>;

export const ArtilleryState = schema(
  {
    map: t.string(),
    phase: t.string<Phase>(),
    /** The ticks at which the phase began and ends at the latest. */
    since: t.number(),
    deadline: t.number(),
    round: t.number(),
    turns: t.number(),
    /** Whose turn it is or last was, and the seats still to play in this round. */
    active: t.uint8(),
    queue: t.array("uint8"),
    usedItem: t.boolean(),
    /** Both in thousandths of a px/tick². */
    wind: t.int16(),
    windRange: t.int16(),
    water: t.number(),
    fighters: t.array(FighterState),
    /** By the id that an impact names. */
    shells: t.map(ShellState),
    /** Read each with `craterOf`. The list only grows. */
    craters: t.array("float64"),
  },
  "ArtilleryState",
);
export type ArtilleryState = SchemaType<typeof ArtilleryState>;

const angle = z.number().min(0).max(360).describe("Degrees: 0 is right and 90 is up");

const COMMANDS = {
  load: exchange("Reports how far loading is.", { percent: z.int().min(0).max(100) }),
  aim: exchange("Turns the barrel, in or out of turn.", { angle }),
  walk: exchange("Walks left (-1) or right (1) until told to stop (0).", { direction: z.literal([-1, 0, 1]) }),
  pick: exchange("Picks the skill to fire.", { skill: id }),
  use: exchange("Uses a carried item. The turn goes on.", { item: id }),
  charge: exchange("Starts the second timer.", {}),
  fire: exchange("Casts the picked skill, and ends the turn.", { angle, power: z.number().min(0).max(100) }),
  pass: exchange("Ends the turn.", {}),
  surrender: exchange("Gives up.", {}),
};

const OWN_REFUSALS: Record<Exclude<ArtilleryRefusal, RefusalCode>, string> = {
  already_charging: "You are already charging a shot.",
  one_item_a_turn: "You can use one item a turn.",
};

export type ArtilleryWire = Wire<ArtilleryWorld, ArtilleryState, typeof COMMANDS, ArtilleryEvent, ArtilleryTables>;

export function artilleryWire(mode: ArtilleryMode = artillery()): ArtilleryWire {
  return { mode, State: ArtilleryState, commands: COMMANDS, refusals: OWN_REFUSALS, patchRate: 15, project };
}

export function launchOf({ x, y, angle, power, wind }: ShellState): Launch {
  return { x, y, angle: angle / 10, power: power / 10, wind };
}

// A crater is four whole numbers in one. Its centre may lie a radius outside the map.
const MARGIN = 256;
const SPAN = 8192;

function packCrater({ x, y, radiusX, radiusY }: Crater): number {
  return (((x + MARGIN) * SPAN + y + MARGIN) * 256 + radiusX) * 256 + radiusY;
}

export function craterOf(packed: number): Crater {
  const centre = Math.floor(packed / 65_536);
  return {
    x: Math.floor(centre / SPAN) - MARGIN,
    y: (centre % SPAN) - MARGIN,
    radiusX: Math.floor(packed / 256) % 256,
    radiusY: packed % 256,
  };
}

function finite(count: number): number {
  return count === NEVER ? 0 : count;
}

function project(world: ArtilleryWorld, state: ArtilleryState): void {
  state.map = world.map;
  state.phase = world.phase;
  state.since = world.since;
  state.deadline = finite(world.deadline);
  state.round = world.round;
  state.turns = world.turns;
  state.active = world.turn.seat;
  state.usedItem = world.turn.usedItem;
  state.wind = world.wind;
  state.windRange = world.windRange;
  state.water = world.water;
  if (world.queue.length !== state.queue.length || world.queue.some((seat, index) => seat !== state.queue[index])) {
    state.queue.clear();
    state.queue.push(...world.queue);
  }
  mirrorList(state.fighters, world.actors, FighterState, projectFighter);
  projectShells(world, state);
  while (state.craters.length < world.craters.length)
    state.craters.push(packCrater(world.craters[state.craters.length]!));
}

function projectFighter(state: FighterState, fighter: Fighter): void {
  state.team = fighter.team;
  state.pet = fighter.pet;
  state.x = fighter.x;
  state.y = fighter.y;
  state.angle = Math.round(fighter.angle * 10);
  state.health = fighter.health;
  state.maxHealth = fighter.attributes.hp;
  state.strength = fighter.strength;
  state.anger = fighter.anger;
  state.picked = fighter.skills.findIndex((skill) => skill.id === fighter.picked);
  state.loaded = fighter.loaded;
  state.connected = fighter.connected;
  state.standIn = fighter.standIn;
  mirrorList(state.skills, fighter.skills, SkillState, (mirror, skill) => {
    mirror.id = skill.id;
    mirror.cooldown = skill.cooldown;
  });
  mirrorList(state.items, fighter.items, StackState, (mirror, stack) => {
    mirror.item = stack.item;
    mirror.count = stack.count;
  });
  mirrorList(state.buffs, fighter.buffs, BuffState, (mirror, buff) => {
    mirror.id = buff.id;
    mirror.rounds = finite(buff.rounds);
    mirror.triggers = finite(buff.triggers);
  });
}

function projectShells({ shells }: ArtilleryWorld, state: ArtilleryState): void {
  for (const key of [...state.shells.keys()]) {
    if (!shells.some((shell) => shell.id === Number(key))) state.shells.delete(key);
  }
  for (const { id, kind, tick, x, y, angle, power, wind } of shells) {
    if (state.shells.has(String(id))) continue;
    const launch = { x, y, angle: Math.round(angle * 10), power: Math.round(power * 10), wind };
    state.shells.set(String(id), new ShellState({ kind, tick, ...launch }));
  }
}
