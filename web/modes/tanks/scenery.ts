// Paints terrain on a canvas: the same brush serves the battle and the map picker. A tile's look follows from its place
// and its neighbours alone, so any part of a map can be painted by itself.
import type { TanksMap } from "../../../src/sim/tanks/tables.ts";
import { BRICK, BUSH, FLOOR, IRON, RUBBLE, type Terrain, TILE, tileAt, WATER } from "../../../src/sim/tanks/terrain.ts";
import { INK, mix, WHITE } from "../../art/svg.ts";

type Pen = CanvasRenderingContext2D;
export type Colours = TanksMap["colours"];

/** In tiles. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A tile's top left corner in px, a number from 0 to 1 of its own, and which neighbours are of its kind. */
interface Spot {
  x: number;
  y: number;
  luck: number;
  joins(across: number, down: number): boolean;
}

const STEEL = "#a9b4cc";
const OUTLINE = 1.5;

/** With a margin, since shadows and leaves reach over from outside. */
function spotsOf(terrain: Terrain, { left, top, width, height }: Area, kind: number): Spot[] {
  const spots: Spot[] = [];
  for (let row = Math.max(top - 1, 0); row <= Math.min(top + height, terrain.height - 1); row++) {
    for (let column = Math.max(left - 1, 0); column <= Math.min(left + width, terrain.width - 1); column++) {
      if (tileAt(terrain, column, row) !== kind) continue;
      const luck = Math.abs(Math.sin(column * 12.9898 + row * 78.233) * 43758.5453) % 1;
      const joins = (across: number, down: number): boolean => tileAt(terrain, column + across, row + down) === kind;
      spots.push({ x: column * TILE, y: row * TILE, luck, joins });
    }
  }
  return spots;
}

/** Fills what `trace` draws for all the spots as one shape, so that neither seams nor overlaps show. */
function fill(pen: Pen, colour: string, spots: readonly Spot[], trace: (spot: Spot) => unknown): void {
  pen.beginPath();
  for (const spot of spots) trace(spot);
  pen.fillStyle = colour;
  pen.fill();
}

function disc(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** The tile, drawn in by `inset` and rounded wherever it has no neighbour of its kind. */
function slab(pen: Pen, { x, y, joins }: Spot, inset: number, radius: number, drop = 0): void {
  const open = [!joins(0, -1), !joins(1, 0), !joins(0, 1), !joins(-1, 0)];
  const [up, right, down, left] = open.map((isOpen) => (isOpen ? inset : 0)) as [number, number, number, number];
  const radii = open.map((isOpen, side) => (isOpen && open[(side + 3) % 4] ? radius : 0));
  const top = open[0] ? up + drop : 0;
  pen.roundRect(x + left, y + top, TILE - left - right, TILE - top - down, radii);
}

/** The colour of all that is not the map. */
export function surroundOf({ bush }: Colours): string {
  return mix(bush, INK, 0.6);
}

/** All that lies under the tanks. */
export function paintGround(pen: Pen, terrain: Terrain, colours: Colours, area: Area): void {
  const of = (kind: number): Spot[] => spotsOf(terrain, area, kind);
  paintFloor(pen, of(FLOOR), colours, area);
  paintRubble(pen, of(RUBBLE), colours);
  paintWater(pen, of(WATER), colours);
  const [bricks, iron] = [of(BRICK), of(IRON)];
  fill(pen, `${INK}30`, [...bricks, ...iron], ({ x, y }) => pen.rect(x + 3, y + 5, TILE, TILE));
  fill(pen, `${INK}30`, of(BUSH), ({ x, y }) => disc(pen, x + 12, y + 14, 13));
  paintBricks(pen, bricks, colours);
  paintIron(pen, iron);
}

function paintFloor(pen: Pen, spots: readonly Spot[], { ground }: Colours, { left, top, width, height }: Area): void {
  pen.fillStyle = ground;
  pen.fillRect(left * TILE, top * TILE, width * TILE, height * TILE);
  // Squares of a tank's size show the lanes.
  const light = spots.filter(({ x, y }) => (((x / TILE) ^ (y / TILE)) & 2) === 0);
  fill(pen, mix(ground, WHITE, 0.13), light, ({ x, y }) => pen.rect(x, y, TILE, TILE));
  fill(pen, mix(ground, INK, 0.14), spots, ({ x, y, luck }) => {
    if (luck > 0.1) return;
    for (const blade of [0, 1, 2]) pen.roundRect(x + luck * 100 + blade * 3, y + 9 - (blade % 2) * 2, 1.6, 4, 1);
  });
  fill(pen, mix(ground, WHITE, 0.65), spots, ({ x, y, luck }) => luck > 0.96 && disc(pen, x + 8, y + 12, 1.8));
}

function paintWater(pen: Pen, spots: readonly Spot[], { water }: Colours): void {
  fill(pen, mix(water, INK, 0.75), spots, (spot) => slab(pen, spot, 0, 9));
  fill(pen, mix(water, INK, 0.22), spots, (spot) => slab(pen, spot, OUTLINE, 8));
  fill(pen, water, spots, (spot) => slab(pen, spot, OUTLINE, 8, 5));
  fill(pen, mix(water, WHITE, 0.55), spots, ({ x, y, luck }) => {
    if (luck < 0.45) pen.roundRect(x + 4 + luck * 9, y + 9 + luck * 10, 8, 1.8, 1);
  });
}

function paintRubble(pen: Pen, spots: readonly Spot[], { brick, ground }: Colours): void {
  fill(pen, mix(ground, brick, 0.22), spots, ({ x, y, luck }) => disc(pen, x + 10, y + 10, 10 + luck * 3));
  fill(pen, mix(ground, brick, 0.65), spots, ({ x, y, luck }) => {
    pen.roundRect(x + 1 + luck * 12, y + 2 + ((luck * 37) % 5), 5, 3, 1);
    pen.roundRect(x + 15 - luck * 13, y + 10 + ((luck * 53) % 7), 3, 2.5, 1);
  });
}

function paintBricks(pen: Pen, spots: readonly Spot[], { brick }: Colours): void {
  fill(pen, INK, spots, ({ x, y }) =>
    pen.roundRect(x - OUTLINE, y - OUTLINE, TILE + 2 * OUTLINE, TILE + 2 * OUTLINE, 3),
  );
  fill(pen, mix(brick, INK, 0.42), spots, ({ x, y }) => pen.rect(x, y, TILE, TILE));
  const courses = ({ x, y, joins }: Spot, height: number): void => {
    pen.roundRect(x + 0.6, y + 0.6, 18.8, height, 1.5);
    // The lower course runs on into the next tile.
    pen.rect(x + (joins(-1, 0) ? 0 : 0.6), y + 10.6, joins(-1, 0) ? 9.4 : 8.8, height);
    pen.rect(x + 10.6, y + 10.6, joins(1, 0) ? 9.4 : 8.8, height);
  };
  fill(pen, brick, spots, (spot) => courses(spot, 8.8));
  fill(pen, mix(brick, "#ffe2a8", 0.25), spots, ({ x, y, luck }) => luck < 0.3 && pen.rect(x + 1, y + 1, 18, 8));
  fill(pen, `${WHITE}45`, spots, (spot) => courses(spot, 2.2));
}

function paintIron(pen: Pen, spots: readonly Spot[]): void {
  const plate = (colour: string, inset: number, radius: number, lift = 0): void =>
    fill(pen, colour, spots, ({ x, y }) =>
      pen.roundRect(x + inset, y + inset, TILE - 2 * inset, TILE - 2 * inset - lift, radius),
    );
  plate(INK, -OUTLINE, 4);
  plate(mix(STEEL, INK, 0.38), 0.5, 2.5);
  plate(STEEL, 0.5, 2.5, 3);
  plate(mix(STEEL, WHITE, 0.6), 5.5, 2, 2);
  fill(pen, mix(STEEL, INK, 0.45), spots, ({ x, y }) => {
    for (const corner of [0, 1, 2, 3]) disc(pen, x + 3.2 + (corner % 2) * 13.6, y + 3.2 + (corner >> 1) * 11, 0.9);
  });
}

/** The bushes, which lie over the tanks. Answers whether there are any. */
export function paintCanopy(pen: Pen, terrain: Terrain, { bush }: Colours, area: Area): boolean {
  const spots = spotsOf(terrain, area, BUSH);
  const crown = ({ x, y, luck }: Spot, grown: number, lift = 0): void =>
    disc(pen, x + 8.5 + luck * 3, y + 8.5 + ((luck * 31) % 3) - lift, 11.5 + ((luck * 17) % 1.5) + grown);
  fill(pen, INK, spots, (spot) => crown(spot, OUTLINE + 0.3));
  fill(pen, mix(bush, INK, 0.3), spots, (spot) => {
    crown(spot, 0);
    if (spot.joins(1, 0) && spot.joins(0, 1) && spot.joins(1, 1)) disc(pen, spot.x + TILE, spot.y + TILE, 9);
  });
  fill(pen, bush, spots, (spot) => crown(spot, -2.5, 2));
  fill(pen, mix(bush, "#fff6a8", 0.35), spots, (spot) => crown(spot, -7.5, 5));
  fill(pen, "#ffe9e0", spots, ({ x, y, luck }) => luck > 0.86 && disc(pen, x + 14, y + 12, 1.7));
  return spots.length > 0;
}
