// Plans a route for a body two tiles wide. A* runs on the corners between tiles, within a window around the tank,
// so a plan costs the same on a map of any size.
import { isAlive } from "../combat/actor.ts";
import type { Point } from "../core/math.ts";
import { type PathGrid, searchPath } from "../core/path.ts";
import { shuffled } from "../core/random.ts";
import { isHidden, nearest } from "./sight.ts";
import { isAmong, TILE, type TileSet, tileAt } from "./terrain.ts";
import type { Field, Tank } from "./world.ts";

/** Where a tank may plan to go: within `radius` px of `centre`, and on none of the `walls`. */
export interface Bounds {
  centre: Point;
  radius: number;
  walls: TileSet;
}

interface Window extends PathGrid {
  /** Its first corner, in tiles. */
  left: number;
  top: number;
}

/** A tank that has stood for longer is planned around. One that drives will be gone. */
const STANDING_TICKS = 2;

let scratch = new Uint8Array(0);

/** The corners of a shortest way with the fewest turns, to the goal or to as near as the tank can get. */
export function planRoute(field: Field, tank: Tank, goal: Point, bounds: Bounds): { route: Point[]; work: number } {
  const window = survey(field, bounds);
  markTanks(window, field, tank, goal);
  const { left, top } = window;
  const start = startOf(window, field, tank);
  const end = { x: Math.round(goal.x / TILE) - left, y: Math.round(goal.y / TILE) - top };
  const { path, work } = searchPath(window, start, end, { along: tank.facing % 2 === 0 ? "y" : "x" });
  const points = path.map(({ x, y }) => ({ x: (x + left) * TILE, y: (y + top) * TILE }));
  return { route: cornersOf(tank, points), work: work + window.width * window.height };
}

function survey(field: Field, { centre, radius, walls }: Bounds): Window {
  const left = Math.max(Math.ceil((centre.x - radius) / TILE), 1);
  const top = Math.max(Math.ceil((centre.y - radius) / TILE), 1);
  const width = Math.min(Math.floor((centre.x + radius) / TILE), field.width - 1) - left + 1;
  const height = Math.min(Math.floor((centre.y + radius) / TILE), field.height - 1) - top + 1;
  if (scratch.length < width * height) scratch = new Uint8Array(width * height);
  const blocked = scratch;
  const hasWall = (column: number, row: number): boolean =>
    isAmong(tileAt(field, column, row - 1), walls) || isAmong(tileAt(field, column, row), walls);
  for (let row = top, cell = 0; row < top + height; row++) {
    const down = row * TILE - centre.y;
    let wallBehind = hasWall(left - 1, row);
    for (let column = left; column < left + width; column++, cell++) {
      const across = column * TILE - centre.x;
      const wall = hasWall(column, row);
      blocked[cell] = wall || wallBehind || across * across + down * down > radius * radius ? 1 : 0;
      wallBehind = wall;
    }
  }
  return { left, top, width, height, blocked };
}

/** Blocks the corners at which `tank` would touch a standing one, other than the one that it is after. */
function markTanks({ left, top, width, height, blocked }: Window, field: Field, tank: Tank, goal: Point): void {
  for (const other of field.actors) {
    if (other === tank || !isAlive(other) || field.tick - other.movedAt <= STANDING_TICKS) continue;
    const [x, y] = [other.x / TILE - left, other.y / TILE - top];
    if (x < -2 || y < -2 || x > width + 1 || y > height + 1) continue;
    const isEnemy = other.team !== tank.team;
    // It learns of a hidden one only by bumping into it.
    const isUnknown = isEnemy && isHidden(field, other) && !touch(tank, other);
    if (isUnknown || (isEnemy && other.x === goal.x && other.y === goal.y)) continue;
    for (let row = Math.max(Math.floor(y) - 1, 0); row <= Math.min(Math.ceil(y) + 1, height - 1); row++) {
      const from = Math.max(Math.floor(x) - 1, 0);
      blocked.fill(1, row * width + from, row * width + Math.max(Math.min(Math.ceil(x) + 2, width), from));
    }
  }
}

function touch(a: Point, b: Point): boolean {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= 2 * TILE;
}

/** The nearest open corner around the tank. Chance breaks a tie, so that two tanks do not mirror each other. */
function startOf({ left, top, width, height, blocked }: Window, field: Field, tank: Tank): Point {
  const here = { x: tank.x / TILE - left, y: tank.y / TILE - top };
  const around = [Math.floor(here.x), Math.ceil(here.x)]
    .flatMap((x) => [Math.floor(here.y), Math.ceil(here.y)].map((y) => ({ x, y })))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
  const open = around.filter(({ x, y }) => !blocked[y * width + x]);
  return nearest(here, shuffled(field.botRandom, open.length > 0 ? open : around))!;
}

/** Leaves out each point that lies in line with its neighbours, so a tank never backs up to where a path starts. */
function cornersOf(from: Point, points: readonly Point[]): Point[] {
  return points.filter((point, index) => {
    const [before, after] = [points[index - 1] ?? from, points[index + 1]];
    return !after || !((before.x === point.x && point.x === after.x) || (before.y === point.y && point.y === after.y));
  });
}
