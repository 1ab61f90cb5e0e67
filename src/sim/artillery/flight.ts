// A launch is all that anyone needs to know of a shell's flight. Its numbers lie on grids that the wire carries exactly.
import { clamp, type Point } from "../core/math.ts";
import { type Box, MISS, sweepBox } from "../core/sweep.ts";
import { type Air, trajectory } from "./ballistics.ts";
import type { Physics } from "./tables.ts";
import { sweepTerrain, type Terrain } from "./terrain.ts";

const BODY_WIDTH = 20;
export const BODY_HEIGHT = 30;
/** How far above the feet a shell starts. */
export const MUZZLE_HEIGHT = 20;

export interface Launch extends Point {
  /** In degrees, to a tenth. */
  angle: number;
  /** In percent of the top speed, to a tenth. */
  power: number;
  /** In thousandths of a px/tick². */
  wind: number;
}

export function gridAngle(degrees: number): number {
  return (((Math.round(degrees * 10) % 3600) + 3600) % 3600) / 10;
}

export function gridPower(percent: number): number {
  return Math.round(clamp(percent, 0, 100) * 10) / 10;
}

export function airOf({ gravity, mass, drag }: Physics, wind: number): Air {
  return { gravity, mass, drag, wind: wind / 1000 };
}

export function muzzleOf(feet: Point): Point {
  return { x: feet.x, y: feet.y - MUZZLE_HEIGHT };
}

/** `age` may be a fraction of a tick. */
export function positionAt(physics: Physics, launch: Launch, age: number): Point {
  return pathOf(physics, launch)(age);
}

/** `positionAt` for many ages of one launch. */
export function pathOf(physics: Physics, launch: Launch): (age: number) => Point {
  const { gravity, mass, drag, topSpeed } = physics;
  const speed = (launch.power * topSpeed) / 100;
  const offsetAt = trajectory({ gravity, mass, drag, wind: launch.wind / 1000, speed, angle: launch.angle });
  return (age) => {
    const { x, y } = offsetAt(age);
    return { x: launch.x + x, y: launch.y + y };
  };
}

/** The top is open. */
export function isLost({ ground }: Terrain, point: Point): boolean {
  return point.x < 0 || point.x >= ground.width || point.y >= ground.height;
}

/** A body's box, grown by half a shell's box so that the shell can be swept as a point. */
export function bodyOf(feet: Point, shellSize = 0): Box {
  const margin = shellSize / 2;
  return {
    left: feet.x - BODY_WIDTH / 2 - margin,
    right: feet.x + BODY_WIDTH / 2 + margin,
    top: feet.y - BODY_HEIGHT - margin,
    bottom: feet.y + margin,
  };
}

export interface Touch<Body> extends Point {
  /** Undefined where it met the ground. */
  body: Body | undefined;
}

/** The first thing that a shell meets in one tick's segment. */
export function firstTouch<Body extends Point>(
  terrain: Terrain,
  bodies: readonly Body[],
  from: Point,
  to: Point,
  shellSize: number,
): Touch<Body> | undefined {
  let earliest = sweepTerrain(terrain, from, to);
  let body: Body | undefined;
  for (const candidate of bodies) {
    const share = sweepBox(from, to, bodyOf(candidate, shellSize));
    if (share < earliest) [earliest, body] = [share, candidate];
  }
  if (earliest === MISS) return undefined;
  return { x: from.x + (to.x - from.x) * earliest, y: from.y + (to.y - from.y) * earliest, body };
}
