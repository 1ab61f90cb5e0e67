// Tanks on the wire. A shell is sent once as its launch and once as its blast; terrain is the map's id and a bit for
// each of its bricks. Where a tank is stands in a list of its own, of which each team gets only what it can see.
import { type Schema, type SchemaType, schema, t } from "@colyseus/schema";
import { isAlive } from "../sim/combat/actor.ts";
import type { Point } from "../sim/core/math.ts";
import { NEVER } from "../sim/core/time.ts";
import { FACINGS, type Facing } from "../sim/tanks/driving.ts";
import type { Shot } from "../sim/tanks/flight.ts";
import { type TanksMode, tanks } from "../sim/tanks/mode.ts";
import { isHidden } from "../sim/tanks/sight.ts";
import type { TanksTables } from "../sim/tanks/tables.ts";
import { bricksOf, RUBBLE } from "../sim/tanks/terrain.ts";
import {
  type Field,
  type Input,
  isRobot,
  type Player,
  playersOf,
  type Robot,
  type Tank,
  type TanksWorld,
} from "../sim/tanks/world.ts";
import type { Wire } from "./battle.ts";
import { mirrorList } from "./mirror.ts";
import { exchange } from "./protocol.ts";

export const TanksInput = schema(
  {
    /** 0 to stand, or 1 to 4 for up, right, down and left. */
    drive: t.uint8(),
    fire: t.boolean(),
  },
  "TanksInput",
);
export type TanksInput = SchemaType<typeof TanksInput>;

export const [CALM, SEARCHING, HUNTING] = [0, 1, 2] as const;
export type Alert = typeof CALM | typeof SEARCHING | typeof HUNTING;

export const TankState = schema(
  {
    x: t.uint16(),
    y: t.uint16(),
    facing: t.uint8<Facing>(),
    /** In px/tick. */
    speed: t.uint8(),
    /** The place of its newest buff in the table of buffs, or -1. */
    aura: t.number(),
    alive: t.boolean(),
    /** Who destroyed it last, or -1. */
    killer: t.int8(),
    /** What a robot is up to. */
    alert: t.uint8<Alert>(),
  },
  "TankState",
);
export type TankState = SchemaType<typeof TankState>;

/** A tank's last shot. Read it with `shotOf`, `shellOf` and `blastOf`. */
const GunState = schema({ shell: t.number(), firedAt: t.number(), launch: t.uint32(), blast: t.uint32() }, "GunState");
export type GunState = SchemaType<typeof GunState>;

const CrewState = schema(
  {
    lives: t.uint8(),
    kills: t.number(),
    /** When it enters the field again, or 0. */
    spawnAt: t.number(),
    connected: t.boolean(),
  },
  "CrewState",
);
export type CrewState = SchemaType<typeof CrewState>;

/** Ticks are the field's, which `fieldTick` gives. Tanks are numbered by seat, and then the map's robots in order. */
export const TanksState = schema(
  {
    /** The battle's tick after which the field's clock runs on from `played`, or -1 while it waits for its player. */
    startsAt: t.number(),
    played: t.number(),
    deadline: t.number(),
    isOver: t.boolean(),
    crews: t.array(CrewState),
    guns: t.array(GunState),
    tanks: t.map(TankState).view(),
    /** How many bricks have fallen, and which. Read them with `isBroken`. */
    broken: t.number(),
    rubble: t.array("uint32"),
  },
  "TanksState",
);
export type TanksState = SchemaType<typeof TanksState>;

const COMMANDS = { surrender: exchange("Gives up.", {}) };

export type TanksWire = Wire<TanksWorld, TanksState, typeof COMMANDS, never, TanksTables>;

export function tanksWire(mode: TanksMode = tanks()): TanksWire {
  const input = { Input: TanksInput, command: (input: TanksInput) => commandOf(input) };
  return { mode, State: TanksState, commands: COMMANDS, refusals: {}, patchRate: 15, input, project, reveal };
}

export function commandOf({ drive, fire }: Pick<TanksInput, "drive" | "fire">): Input {
  return { type: "input", drive: FACINGS[drive - 1] ?? null, fire: fire === true };
}

export function fieldTick({ startsAt, played }: TanksState, tick: number): number {
  return played + (startsAt < 0 ? 0 : Math.max(tick - startsAt, 0));
}

/** `brick` counts the map's bricks, row by row. */
export function isBroken({ rubble }: TanksState, brick: number): boolean {
  return ((rubble[brick >> 5]! >>> (brick & 31)) & 1) === 1;
}

// A place is 13 bits each way, with 6 to spare. Those count a gun's shots, so the shell is in flight while its
// launch is one ahead of the last blast. A launch gives two of them to the way that it faces.
const SHOTS = 16;

function pack({ x, y }: Point, spare: number): number {
  return ((spare << 26) | (y << 13) | x) >>> 0;
}

function unpack(packed: number): Point & { spare: number } {
  return { x: packed & 8191, y: (packed >> 13) & 8191, spare: packed >>> 26 };
}

/** The last shot, whether or not its shell still flies. */
export function shotOf({ shell, firedAt, launch }: GunState): Shot | undefined {
  const { x, y, spare } = unpack(launch);
  return firedAt > 0 ? { x, y, facing: (spare & 3) as Facing, tick: firedAt, kind: shell } : undefined;
}

/** The shell that is in flight. */
export function shellOf(gun: GunState): Shot | undefined {
  return unpack(gun.launch).spare >> 2 === (unpack(gun.blast).spare + 1) % SHOTS ? shotOf(gun) : undefined;
}

/** Where the last shell burst. `gun.blast` changes with each. */
export function blastOf({ blast }: GunState): Point {
  const { x, y } = unpack(blast);
  return { x, y };
}

function project({ tick, startsAt, field }: TanksWorld, state: TanksState): void {
  state.startsAt = startsAt === NEVER ? -1 : startsAt;
  state.played = field.tick - Math.max(tick - startsAt, 0);
  state.deadline = field.deadline;
  state.isOver = field.isOver;
  mirrorList(state.crews, playersOf(field), CrewState, projectCrew);
  mirrorList(state.guns, field.actors, GunState, projectGun);
  for (const tank of field.actors) {
    const key = String(tank.seat);
    if (!state.tanks.has(key)) state.tanks.set(key, new TankState());
    projectTank(state.tanks.get(key)!, tank);
  }
  if (state.broken !== field.broken) projectRubble(field, state);
}

function projectCrew(state: CrewState, player: Player): void {
  state.lives = player.lives;
  state.kills = player.kills;
  state.spawnAt = player.spawnAt === NEVER ? 0 : player.spawnAt;
  state.connected = player.connected;
}

function projectGun(state: GunState, { shell, blast }: Tank): void {
  const bursts = blast?.count ?? 0;
  const shot = shell ?? blast?.of;
  state.shell = shot?.kind ?? 0;
  state.firedAt = shot?.tick ?? 0;
  state.launch = shot ? pack(shot, (((shell ? bursts + 1 : bursts) % SHOTS) << 2) | shot.facing) : 0;
  state.blast = blast ? pack(blast, bursts % SHOTS) : 0;
}

function projectTank(state: TankState, tank: Tank): void {
  state.x = tank.x;
  state.y = tank.y;
  state.facing = tank.facing;
  state.speed = tank.speed;
  state.aura = tank.aura;
  state.alive = isAlive(tank);
  state.killer = tank.killer;
  state.alert = isRobot(tank) ? alertOf(tank) : CALM;
}

function alertOf({ mood, pilot, shell }: Robot): Alert {
  if (mood === "chase" || pilot.fireAt !== NEVER || shell) return HUNTING;
  return mood === "patrol" ? CALM : SEARCHING;
}

function projectRubble(field: Field, state: TanksState): void {
  const bricks = bricksOf(field);
  const words = new Uint32Array(Math.ceil(bricks.length / 32));
  for (const [brick, cell] of bricks.entries()) if (field.tiles[cell] === RUBBLE) words[brick >> 5]! |= 1 << brick;
  for (const [index, word] of words.entries()) {
    if (index === state.rubble.length) state.rubble.push(word);
    else if (state.rubble[index] !== word) state.rubble[index] = word;
  }
  state.broken = field.broken;
}

function reveal({ field }: TanksWorld, state: TanksState, team: number): Schema[] {
  const seen = field.actors.filter((tank) => tank.team === team || !isHidden(field, tank));
  return seen.map(({ seat }) => state.tanks.get(String(seat))!);
}
