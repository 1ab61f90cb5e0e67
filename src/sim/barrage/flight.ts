// Where a volley's bullets are at any tick. The server and its clients both ask here, and so they agree.
import { cos, length, type Point, sin } from "../core/math.ts";
import { TICKS_PER_SECOND, ticksOf } from "../core/time.ts";
import type { Path } from "./paths.ts";
import { type Arena, type BarrageContent, type Role, VOLLEY_SIZE } from "./tables.ts";

/** A cause: all that is sent of a volley. Every field is a whole number. */
export interface Launch extends Point {
  seat: number;
  /** An index into the flights. */
  role: number;
  bullets: number;
  arc: number;
  /** Degrees: 0 is right and 90 is up. */
  angle: number;
  tick: number;
  /** NO_FATHER, ITS_PLANE, or the key of the bullet that it follows. */
  father: number;
}

export const NO_FATHER = -1;
export const ITS_PLANE = -2;

/** Names a bullet by its volley's slot and its place in the volley, wherever it is stored. */
export function keyOf(slot: number, index: number): number {
  return slot * VOLLEY_SIZE + index;
}

export function slotOf(key: number): number {
  return (key / VOLLEY_SIZE) | 0;
}

/** A role with its path worked out for each tick of its life. Between two ticks a bullet flies straight. */
export interface Flight {
  id: string;
  role: Role;
  radius: number;
  seeksFamily: boolean;
  along: Float64Array;
  across: Float64Array;
  /** The ages, in ticks, at which its time is up, and at which that or its range ends it. The second has a fraction. */
  life: number;
  reach: number;
}

/** In the order of their ids. */
export function chartFlights(roles: BarrageContent["roles"], paths: readonly Path[]): Flight[] {
  return Object.keys(roles)
    .sort()
    .map((id) => chartFlight(id, roles[id]!, paths));
}

function chartFlight(id: string, role: Role, paths: readonly Path[]): Flight {
  const [name, params] = Object.entries(role.path)[0]!;
  const path = paths.find((known) => known.name === name);
  if (!path) throw new Error(`The content uses the path "${name}", which this mode was not given.`);
  const life = ticksOf(role.lifeMs);
  const offsets = Array.from({ length: life + 1 }, (_, age) => path.offset(params, role.speed, age / TICKS_PER_SECOND));
  const start = offsets[0]!;
  const distances = offsets.map(({ along, across }) => length(along - start.along, across - start.across));
  const out = distances.findIndex((distance) => distance >= role.range);
  return {
    id,
    role,
    radius: role.radius,
    seeksFamily: role.onCollisionWithFamily !== undefined,
    along: Float64Array.from(offsets, ({ along }) => along),
    across: Float64Array.from(offsets, ({ across }) => across),
    life,
    reach: out < 0 ? life : out - (distances[out]! - role.range) / (distances[out]! - distances[out - 1]!),
  };
}

/** The age at which a volley ends by itself. A follower has no range. */
export function spanOf({ father }: Launch, { life, reach }: Flight): number {
  return father === NO_FATHER ? reach : life;
}

export function angleOf({ angle, bullets, arc }: Launch, index: number): number {
  if (arc === 360) return angle + (index * 360) / bullets;
  return bullets === 1 ? angle : angle + arc * (index / (bullets - 1) - 0.5);
}

/** An offset on a path as px to the right, for a bullet whose angle has this cosine and sine. */
export function rightward(along: number, across: number, cosine: number, sine: number): number {
  return along * cosine - across * sine;
}

export function downward(along: number, across: number, cosine: number, sine: number): number {
  return -(along * sine + across * cosine);
}

/** Adds to `point` how far one bullet's own path has taken it. */
export function addFlown(point: Point, launch: Launch, flight: Flight, index: number, tick: number): void {
  const angle = angleOf(launch, index);
  const [cosine, sine] = [cos(angle), sin(angle)];
  const age = Math.min(Math.max(tick - launch.tick, 0), flight.life);
  point.x += rightward(flight.along[age]!, flight.across[age]!, cosine, sine);
  point.y += downward(flight.along[age]!, flight.across[age]!, cosine, sine);
}

export function isOutside({ width, height }: Arena, x: number, y: number): boolean {
  return x < 0 || y < 0 || x > width || y > height;
}

/** The first tick at which a bullet is no more, unless something strikes it. A follower's edge counts as a strike. */
export function expiryOf(launch: Launch, flight: Flight, index: number, arena: Arena): number {
  const span = Math.ceil(spanOf(launch, flight));
  if (launch.father !== NO_FATHER) return launch.tick + span;
  const angle = angleOf(launch, index);
  const [cosine, sine] = [cos(angle), sin(angle)];
  let age = 1;
  for (; age < span; age++) {
    const x = launch.x + rightward(flight.along[age]!, flight.across[age]!, cosine, sine);
    const y = launch.y + downward(flight.along[age]!, flight.across[age]!, cosine, sine);
    if (isOutside(arena, x, y)) break;
  }
  return launch.tick + age;
}
