// How a tank moves. The server, its robots and a client's prediction all drive with this one function.
import type { Point } from "../core/math.ts";
import { fits, TANK, type Terrain, TILE } from "./terrain.ts";

/** Up, right, down, left. */
export type Facing = 0 | 1 | 2 | 3;
export const FACINGS: readonly Facing[] = [0, 1, 2, 3];
const AHEAD_X = [0, 1, 0, -1] as const;
const AHEAD_Y = [-1, 0, 1, 0] as const;

/** A tank that misses a gap by up to this many px is eased into it. */
export const NUDGE = 12;

export interface Pose extends Point {
  facing: Facing;
}

export function turned(facing: Facing, quarters: number): Facing {
  return ((facing + quarters) & 3) as Facing;
}

export function ahead({ x, y }: Point, facing: Facing, distance: number): Point {
  return { x: x + AHEAD_X[facing] * distance, y: y + AHEAD_Y[facing] * distance };
}

/** The way along the axis on which `to` is farther off. */
export function facingTo(from: Point, to: Point): Facing {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x > from.x ? 1 : 3;
  return to.y > from.y ? 2 : 0;
}

/** How far `to` lies in front of `from`. */
export function distanceAhead(from: Point, facing: Facing, to: Point): number {
  return (to.x - from.x) * AHEAD_X[facing] + (to.y - from.y) * AHEAD_Y[facing];
}

/** How far `to` lies to the right of `from`. */
export function distanceAside(from: Point, facing: Facing, to: Point): number {
  return distanceAhead(from, turned(facing, 1), to);
}

/** Whether tanks at these two places would overlap. */
export function collide(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < TANK && Math.abs(a.y - b.y) < TANK;
}

/** Turns the tank and moves it by up to `speed` px, which is less than a tile. It may itself be among `others`. */
export function drive(terrain: Terrain, others: readonly Point[], tank: Pose, facing: Facing, speed: number): void {
  tank.facing = facing;
  const room = roomAhead(terrain, tank, facing, speed);
  if (room > 0) advance(others, tank, facing, room);
  else nudge(terrain, others, tank, speed);
}

/** Walls stand on the lines between tiles, so a tank that cannot go all the way can still go up to the next line. */
function roomAhead(terrain: Terrain, from: Point, facing: Facing, distance: number): number {
  const { x, y } = ahead(from, facing, distance);
  return fits(terrain, x, y) ? distance : toLine(from, facing);
}

function toLine({ x, y }: Point, facing: Facing): number {
  const past = (x * AHEAD_X[facing] + y * AHEAD_Y[facing]) % TILE;
  return (TILE - past) % TILE;
}

function advance(others: readonly Point[], tank: Pose, way: Facing, distance: number): void {
  let room = distance;
  for (const other of others) {
    const gap = distanceAhead(tank, way, other) - TANK;
    if (gap < room && gap > -TANK && Math.abs(distanceAside(tank, way, other)) < TANK) room = Math.max(gap, 0);
  }
  tank.x += AHEAD_X[way] * room;
  tank.y += AHEAD_Y[way] * room;
}

function nudge(terrain: Terrain, others: readonly Point[], tank: Pose, speed: number): void {
  for (const way of [turned(tank.facing, 1), turned(tank.facing, 3)]) {
    const offset = toLine(tank, way);
    const { x, y } = ahead(ahead(tank, way, offset), tank.facing, 1);
    if (offset > NUDGE || !fits(terrain, x, y)) continue;
    advance(others, tank, way, Math.min(offset, speed));
    return;
  }
}
