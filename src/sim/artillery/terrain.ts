// Terrain is a map that all battles share and never change, less this battle's craters.
import type { Point } from "../core/math.ts";
import { MISS, sweepCells } from "../core/sweep.ts";
import { isOpaque, type Mask } from "../core/tables.ts";

/** Keeps the synced state within the encoder's buffer. Blasts past it still hurt, and dig no more. */
export const MAX_CRATERS = 384;
export const MAX_CRATER_RADIUS = 255;

/** An ellipse, in whole pixels. */
export interface Crater extends Point {
  radiusX: number;
  radiusY: number;
}

export interface Ground extends Mask {
  /** The highest ground in each strip of columns. Most of a flight passes above it and tests no pixel. */
  skyline: Int16Array;
}

export interface Terrain {
  ground: Ground;
  craters: Crater[];
}

const STRIP = 16;

export function surveyGround(mask: Mask): Ground {
  const skyline = new Int16Array(Math.ceil(mask.width / STRIP)).fill(mask.height);
  const firstByte = mask.bits.findIndex((byte) => byte !== 0);
  const belowSky = Math.floor((Math.max(firstByte, 0) * 8) / mask.width);
  for (let x = 0; x < mask.width; x++) {
    const strip = Math.floor(x / STRIP);
    for (let y = belowSky; y < skyline[strip]!; y++) if (isOpaque(mask, x, y)) skyline[strip] = y;
  }
  return { width: mask.width, height: mask.height, bits: mask.bits, skyline };
}

function highestGround({ skyline, height }: Ground, left: number, right: number): number {
  let highest = height;
  const last = Math.min(Math.floor(right / STRIP), skyline.length - 1);
  for (let strip = Math.max(Math.floor(left / STRIP), 0); strip <= last; strip++) {
    highest = Math.min(highest, skyline[strip]!);
  }
  return highest;
}

export function isSolid({ ground, craters }: Terrain, x: number, y: number): boolean {
  if (!isOpaque(ground, x, y)) return false;
  for (const { x: centreX, y: centreY, radiusX, radiusY } of craters) {
    const across = (x - centreX) * radiusY;
    const down = (y - centreY) * radiusX;
    if (across * across + down * down <= radiusX * radiusX * radiusY * radiusY) return false;
  }
  return true;
}

export function sweepTerrain(terrain: Terrain, from: Point, to: Point): number {
  const highest = highestGround(terrain.ground, Math.min(from.x, to.x), Math.max(from.x, to.x));
  if (Math.max(from.y, to.y) < highest) return MISS;
  return sweepCells(from, to, (x, y) => isSolid(terrain, x, y));
}

/** The first solid row at or below `y`; the map's height if there is none. */
export function floorBelow(terrain: Terrain, x: number, y: number): number {
  let floor = Math.max(y, 0);
  while (floor < terrain.ground.height && !isSolid(terrain, x, floor)) floor++;
  return Math.min(floor, terrain.ground.height);
}

/** Keeps only craters that can reach ground, which also keeps their centres near the map. */
export function addCrater({ ground, craters }: Terrain, crater: Crater): void {
  const { x, y, radiusX, radiusY } = crater;
  const highest = highestGround(ground, x - radiusX, x + radiusX);
  const reaches = highest < ground.height && y + radiusY >= highest && y - radiusY < ground.height;
  if (reaches && radiusX > 0 && radiusY > 0 && craters.length < MAX_CRATERS) craters.push(crater);
}
