// The field's tiles, and what each of them stops. Positions are whole px, and a tank's is its centre.
import type { Point } from "../core/math.ts";
import { MISS, sweepCells } from "../core/sweep.ts";

export const TILE = 20;
/** A tank is two tiles wide, so it stands squarely on four when its centre is on a corner between tiles. */
export const TANK = 40;
export const HALF_TANK = TANK / 2;

export const FLOOR = 0;
export const BRICK = 1;
export const IRON = 2;
export const WATER = 3;
export const BUSH = 4;
/** Floor on which a brick stood. */
export const RUBBLE = 5;

export interface Terrain {
  /** In tiles. */
  width: number;
  height: number;
  /** Row by row. */
  tiles: Uint8Array;
}

/** A set of kinds of tile, a bit each. */
export type TileSet = number;
export const STOPS_SHELLS: TileSet = (1 << BRICK) | (1 << IRON);
export const STOPS_TANKS: TileSet = STOPS_SHELLS | (1 << WATER);
export const SHIELDS: TileSet = 1 << IRON;
const BARE: TileSet = ~(1 << BUSH);

/** All round the field it is as if there were iron. */
export function tileAt({ width, height, tiles }: Terrain, column: number, row: number): number {
  return column < 0 || row < 0 || column >= width || row >= height ? IRON : tiles[row * width + column]!;
}

/** The cells that hold a brick or did, in order. */
export function bricksOf({ tiles }: Terrain): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] === BRICK || tiles[cell] === RUBBLE) cells.push(cell);
  return cells;
}

export function isAmong(tile: number, set: TileSet): boolean {
  return (set & (1 << tile)) !== 0;
}

export function tileOf(px: number): number {
  return Math.floor(px / TILE);
}

/** Whether the square that reaches `half` px each way from (x, y) lies on any such tile. */
export function covers(terrain: Terrain, x: number, y: number, half: number, set: TileSet): boolean {
  for (let row = tileOf(y - half); row * TILE < y + half; row++) {
    for (let column = tileOf(x - half); column * TILE < x + half; column++) {
      if (isAmong(tileAt(terrain, column, row), set)) return true;
    }
  }
  return false;
}

export function fits(terrain: Terrain, x: number, y: number): boolean {
  return !covers(terrain, x, y, HALF_TANK, STOPS_TANKS);
}

/** A quarter of a tank may stick out. */
export function isInBush(terrain: Terrain, { x, y }: Point): boolean {
  return !covers(terrain, x, y, HALF_TANK / 2, BARE);
}

/** The share of the way before the first such tile, or MISS. */
export function sweepTiles(terrain: Terrain, from: Point, to: Point, set: TileSet): number {
  const inTiles = ({ x, y }: Point): Point => ({ x: x / TILE, y: y / TILE });
  return sweepCells(inTiles(from), inTiles(to), (column, row) => isAmong(tileAt(terrain, column, row), set));
}

export function isShielded(terrain: Terrain, from: Point, to: Point): boolean {
  return sweepTiles(terrain, from, to, SHIELDS) !== MISS;
}
