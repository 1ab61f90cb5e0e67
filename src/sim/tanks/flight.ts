// A shell's flight, which follows from its launch alone. Clients compute it with the same functions.
import type { Point } from "../core/math.ts";
import { ahead, distanceAhead, distanceAside, type Facing, type Pose, turned } from "./driving.ts";
import { HALF_TANK, sweepTiles, type Terrain, type TileSet } from "./terrain.ts";

/** A shell is a square that reaches this many px each way. */
const HALF_SHELL = 4;

export interface Shot extends Pose {
  tick: number;
  /** Its place in the table of shells, which is all that the wire has room for. */
  kind: number;
}

/** Action trees aim in degrees, where 0 is right and 90 is up. */
export function angleOf(facing: Facing): number {
  return (450 - facing * 90) % 360;
}

export function facingAt(angle: number): Facing {
  return turned(1, -Math.round(angle / 90));
}

/** How many px it has come by `tick`, if nothing stopped it. */
export function flown({ speed, range }: { speed: number; range: number }, shot: Shot, tick: number): number {
  return Math.min(speed * (tick - shot.tick), range);
}

/** How far a shell gets before it touches such a tile. Infinite if that is farther than `distance`. */
export function toWall(terrain: Terrain, from: Pose, distance: number, walls: TileSet): number {
  // Its two front corners, each half a px inside it, so that none runs along a line between tiles.
  const nose = ahead(from, from.facing, HALF_SHELL - 0.5);
  const reach = (side: number): number => {
    const corner = ahead(nose, turned(from.facing, side), HALF_SHELL - 0.5);
    return sweepTiles(terrain, corner, ahead(corner, from.facing, distance + 1), walls) * (distance + 1);
  };
  return Math.floor(Math.min(reach(1), reach(3)));
}

/** How far a shell gets before it touches the tank at `centre`. Infinite if it never does. */
export function toTank(from: Pose, centre: Point): number {
  const reach = HALF_TANK + HALF_SHELL;
  const along = distanceAhead(from, from.facing, centre);
  const isInLine = along > -reach && Math.abs(distanceAside(from, from.facing, centre)) < reach;
  return isInLine ? Math.max(along - reach, 0) : Number.POSITIVE_INFINITY;
}
