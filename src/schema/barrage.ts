// Barrage on the wire. A volley is sent once, into a slot that is used again, and then only bits for what was struck.
import { type Data, type SchemaType, schema, t } from "@colyseus/schema";
import type { Launch } from "../sim/barrage/flight.ts";
import { type BarrageMode, barrage } from "../sim/barrage/mode.ts";
import { teamScore } from "../sim/barrage/result.ts";
import type { BarrageEvent } from "../sim/barrage/stage.ts";
import { ALL_KEYS, type Controls, STEPS_PER_PX } from "../sim/barrage/steering.ts";
import type { BarrageTables } from "../sim/barrage/tables.ts";
import type { BarrageWorld, Food, Plane, Volley } from "../sim/barrage/world.ts";
import { isAlive } from "../sim/combat/actor.ts";
import type { Wire } from "./battle.ts";
import { exchange, id } from "./protocol.ts";

/** Others' aim is only for show, so it is cut to a byte. */
export const AIM_STEPS = 256;

export const PlaneState = schema(
  {
    /** In steps, STEPS_PER_PX to the px. */
    x: t.uint16(),
    y: t.uint16(),
    aim: t.uint8(),
    team: t.uint8(),
    alive: t.boolean(),
    away: t.boolean(),
    /** The plane that it flies, and the one of its next life. */
    loadout: t.string(),
    wanted: t.string(),
    /** Its speed in percent, or -1 while it is stunned. */
    pace: t.number(),
    /** Their ids, with spaces between. */
    buffs: t.string(),
    /** The ticks from which each skill is ready, and at which it comes back. */
    ready0: t.number(),
    ready1: t.number(),
    ready2: t.number(),
    ready3: t.number(),
    respawnAt: t.number(),
    score: t.number(),
    kills: t.number(),
    deaths: t.number(),
  },
  "PlaneState",
);
export type PlaneState = SchemaType<typeof PlaneState>;

/** Read it with `volleyLaunch`. */
export const VolleyState = schema(
  {
    /** Bits: seat 6, y 13, x 13. */
    from: t.int32(),
    /** Bits: tick 22, angle 9. */
    when: t.int32(),
    /** Bits: role 10, arc 9, bullets 7. */
    shape: t.int32(),
    father: t.number(),
    /** A bit for each bullet that ended before its time: the first 32, and the rest. */
    struckLow: t.number(),
    struckHigh: t.number(),
  },
  "VolleyState",
);
export type VolleyState = SchemaType<typeof VolleyState>;

const FoodState = schema(
  { kind: t.string(), x: t.uint16(), y: t.uint16(), toX: t.uint16(), toY: t.uint16() },
  "FoodState",
);

export const BarrageState = schema(
  {
    over: t.boolean(),
    /** By seat, without those who have left. */
    planes: t.map(PlaneState),
    /** By team. */
    scores: t.array("number"),
    volleys: t.array(VolleyState),
    /** The hp of each of the arena's blocks. */
    blocks: t.array("uint16"),
    food: t.map(FoodState),
  },
  "BarrageState",
);
export type BarrageState = SchemaType<typeof BarrageState>;

/** Angles are whole degrees: 0 is right and 90 is up. The bits of `keys` are the four skills, thrust and focus. */
export const BarrageInput = schema({ heading: t.uint16(), aim: t.uint16(), keys: t.uint8() }, "BarrageInput");
export type BarrageInput = SchemaType<typeof BarrageInput>;

/** A mouse changes the aim with every tick, and that is no new key. */
export const BARRAGE_GRADUAL = ["aim"];

export function controlsOf({ heading, aim, keys }: Data<BarrageInput>): Controls {
  return { heading: (heading >>> 0) % 360, aim: (aim >>> 0) % 360, keys: keys & ALL_KEYS };
}

const COMMANDS = {
  loadout: exchange("Picks the plane of one's next life. Before the start, it changes at once.", { plane: id }),
};

export type BarrageWire = Wire<BarrageWorld, BarrageState, typeof COMMANDS, BarrageEvent, BarrageTables>;

export function barrageWire(mode: BarrageMode = barrage()): BarrageWire {
  return {
    mode,
    State: BarrageState,
    commands: COMMANDS,
    refusals: { no_such_plane: "There is no such plane." },
    patchRate: 15,
    project,
    input: { Input: BarrageInput, command: (input) => ({ type: "input", ...controlsOf(input as BarrageInput) }) },
    tells: ({ type }) => type === "kill" || type === "eat",
  };
}

export function volleyLaunch({ from, when, shape, father }: VolleyState): Launch {
  return {
    seat: from >>> 26,
    role: shape >> 16,
    bullets: shape & 127,
    arc: (shape >> 7) & 511,
    angle: when & 511,
    tick: when >> 9,
    x: from & 8191,
    y: (from >> 13) & 8191,
    father,
  };
}

export function readyOf({ ready0, ready1, ready2, ready3 }: PlaneState): number[] {
  return [ready0, ready1, ready2, ready3];
}

export function buffsOf({ buffs }: PlaneState): string[] {
  return buffs ? buffs.split(" ") : [];
}

function project(world: BarrageWorld, state: BarrageState): void {
  const { planes, volleys, food } = state;
  state.over = world.over;
  const scores: number[] = [];
  for (const plane of world.actors) {
    const seat = String(plane.seat);
    while (scores.length <= plane.team) scores.push(teamScore(world, scores.length));
    if (!plane.quit) copyPlane(planes.get(seat) ?? planes.set(seat, new PlaneState()).get(seat)!, plane);
    else if (planes.has(seat)) planes.delete(seat);
  }
  copyNumbers(state.scores, scores);
  copyNumbers(state.blocks, world.blocks);

  copyVolleys(volleys, world.volleys);

  for (const item of world.food) {
    const key = String(item.id);
    copyFood(food.get(key) ?? food.set(key, new FoodState()).get(key)!, item);
  }
  if (food.size === world.food.length) return;
  for (const key of [...food.keys()]) if (!world.food.some(({ id }) => String(id) === key)) food.delete(key);
}

/** For lists that never shrink. Indexing a Schema array goes through a proxy, and `forEach` does not. */
function copyNumbers(mirror: BarrageState["scores"], numbers: readonly number[]): void {
  mirror.forEach((value, index) => {
    if (value !== numbers[index]) mirror[index] = numbers[index]!;
  });
  for (let index = mirror.length; index < numbers.length; index++) mirror.push(numbers[index]!);
}

function copyPlane(mirror: PlaneState, plane: Plane): void {
  mirror.x = plane.x * STEPS_PER_PX;
  mirror.y = plane.y * STEPS_PER_PX;
  mirror.aim = Math.round((plane.aim * AIM_STEPS) / 360) % AIM_STEPS;
  mirror.team = plane.team;
  mirror.alive = isAlive(plane);
  mirror.away = plane.away;
  mirror.loadout = plane.loadout;
  mirror.wanted = plane.wanted;
  mirror.pace = plane.pace;
  mirror.buffs = plane.buffs.length === 0 ? "" : plane.buffs.map(({ id }) => id).join(" ");
  mirror.ready0 = plane.readyAt[0]!;
  mirror.ready1 = plane.readyAt[1]!;
  mirror.ready2 = plane.readyAt[2]!;
  mirror.ready3 = plane.readyAt[3]!;
  mirror.respawnAt = plane.respawnAt;
  mirror.score = plane.score;
  mirror.kills = plane.kills;
  mirror.deaths = plane.deaths;
}

/** What each slot's mirror holds. Few change in a patch, and a Schema's fields are slow to read. */
const copied = new WeakMap<object, { mirror: VolleyState; when: number; low: number; high: number }[]>();

function copyVolleys(mirrors: BarrageState["volleys"], volleys: readonly Volley[]): void {
  const copies = copied.get(mirrors) ?? copied.set(mirrors, []).get(mirrors)!;
  while (copies.length < volleys.length) {
    copies.push({ mirror: new VolleyState(), when: -1, low: Number.NaN, high: Number.NaN });
    mirrors.push(copies.at(-1)!.mirror);
  }
  for (let slot = 0; slot < volleys.length; slot++) {
    const volley = volleys[slot]!;
    const copy = copies[slot]!;
    const { mirror } = copy;
    if (copy.low !== volley.struck[0]) mirror.struckLow = copy.low = volley.struck[0];
    if (copy.high !== volley.struck[1]) mirror.struckHigh = copy.high = volley.struck[1];
    // No slot is fired from twice in one tick.
    const when = (volley.tick << 9) | volley.angle;
    if (copy.when === when) continue;
    mirror.when = copy.when = when;
    mirror.from = (volley.seat << 26) | (volley.y << 13) | volley.x;
    mirror.shape = (volley.role << 16) | (volley.arc << 7) | volley.bullets;
    mirror.father = volley.father;
  }
}

function copyFood(mirror: SchemaType<typeof FoodState>, { kind, x, y, toX, toY }: Food): void {
  mirror.kind = kind;
  mirror.x = x;
  mirror.y = y;
  mirror.toX = toX;
  mirror.toY = toY;
}
