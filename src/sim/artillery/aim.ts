// Finds a shot that lands on a point. Each flight time has exactly one such shot, so the search is over times.
import { length, type Point } from "../core/math.ts";
import { NEVER } from "../core/time.ts";
import { shotThrough } from "./ballistics.ts";
import { airOf, firstTouch, gridAngle, gridPower, isLost, type Launch, muzzleOf, pathOf } from "./flight.ts";
import type { Physics } from "./tables.ts";
import type { Terrain } from "./terrain.ts";

/** In ticks under a gravity of 1. A lob takes longer by the root of how much weaker gravity is. */
const SHORTEST_FLIGHT = 10;
const LONGEST_FLIGHT = 110;
const FLIGHT_STEP = 5;
/** A shot that lands this near its mark needs no bettering. */
export const NEAR_ENOUGH = 24;
const DANGER_CLOSE = 60;

export interface Situation {
  terrain: Terrain;
  physics: Physics;
  /** In thousandths of a px/tick². */
  wind: number;
  /** The feet of the shooter, and of the allies whom it should spare. */
  shooter: Point;
  allies: readonly Point[];
}

export interface Solution {
  angle: number;
  power: number;
  /** How far from the mark it would land, in px, plus a penalty for landing near one's own side. */
  error: number;
}

/** The flattest good lob at `mark`, or else the shot that lands nearest to it. */
export function aimAt(situation: Situation, mark: Point): Solution {
  const { physics, wind, shooter, allies } = situation;
  const muzzle = muzzleOf(shooter);
  const offset = { x: mark.x - muzzle.x, y: mark.y - muzzle.y };
  let best: Solution = { angle: offset.x < 0 ? 145 : 35, power: 100, error: NEVER };
  // Flat shots skim far past what they narrowly miss, so the search starts at a time that gives a lob.
  const first = Math.max(SHORTEST_FLIGHT, Math.sqrt(Math.abs(offset.x)) * 1.3);
  for (let flight = first; flight <= LONGEST_FLIGHT && best.error > NEAR_ENOUGH; flight += FLIGHT_STEP) {
    const ticks = Math.round(flight / Math.sqrt(physics.gravity));
    const { speed, angle } = shotThrough(airOf(physics, wind), offset, ticks);
    if (speed > physics.topSpeed) continue;
    const launch = { angle: gridAngle(angle), power: gridPower((speed * 100) / physics.topSpeed), wind, ...muzzle };
    const landing = follow(situation, launch, ticks);
    const gap = (point: Point): number => length(landing.x - point.x, landing.y - point.y);
    const isRisky = gap(shooter) < DANGER_CLOSE || allies.some((ally) => gap(ally) < DANGER_CLOSE);
    const error = gap(mark) + (isRisky && gap(mark) > NEAR_ENOUGH ? 1000 : 0);
    if (error < best.error) best = { angle: launch.angle, power: launch.power, error };
  }
  return best;
}

/** Where the shot is stopped, or where it is after `ticks`. */
function follow({ terrain, physics, allies }: Situation, launch: Launch, ticks: number): Point {
  const at = pathOf(physics, launch);
  let from: Point = launch;
  for (let age = 1; age <= ticks && !isLost(terrain, from); age++) {
    const to = at(age);
    const touch = firstTouch(terrain, allies, from, to, 10);
    if (touch) return touch;
    from = to;
  }
  return from;
}
