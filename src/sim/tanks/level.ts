// What tanks makes of a Tiled map, and what it tells a designer whose map cannot be played.
import type { z } from "zod";
import type { Point } from "../core/math.ts";
import type { Shapes, TiledMap, TiledObject } from "../core/tables.ts";
import { collide } from "./driving.ts";
import { BRICK, BUSH, covers, HALF_TANK, IRON, type Terrain, TILE, tileOf, WATER } from "./terrain.ts";

export const MAX_PLAYERS = 16;
// These two keep the largest state within what Colyseus can send to a client that joins.
export const MAX_ROBOTS = 100;
export const MAX_BRICKS = 32_768;

const TILES = new Map(Object.entries({ brick: BRICK, iron: IRON, water: WATER, bush: BUSH }));
const SPAWNS = ["player", "robot"];

export interface Level extends Terrain {
  players: Point[];
  /** A robot without a kind is of the default one. */
  robots: (Point & { kind: string | null })[];
}

type Complain = (message: string) => void;

export function levelShape({ tiled, ref }: Shapes): z.ZodType<Level> {
  return tiled.transform((map, context) => levelOf(map, ref("robots"), (message) => context.addIssue(message)));
}

export function levelOf(map: TiledMap, robotKind: z.ZodType<string>, complain: Complain): Level {
  const terrain = terrainOf(map, complain);
  const spawns = map.objects.filter((object) => SPAWNS.includes(object.class));
  const players = spawns.filter((object) => object.class === "player");
  const robots = spawns.filter((object) => object.class === "robot");

  const fault = faultOfCounts(players.length, robots.length);
  if (fault) complain(fault);
  else for (const spawn of spawns) checkSpawn(terrain, spawn, spawns, complain);

  const kindOf = ({ title, properties }: TiledObject): string | null => {
    const kind = properties.get("kind");
    if (!kind) return null;
    const [issue] = robotKind.safeParse(kind).error?.issues ?? [];
    if (issue) complain(`In Tiled, change the property "kind" of ${title}. ${issue.message}`);
    return kind;
  };
  return {
    ...terrain,
    players: players.map(centreOf),
    robots: robots.map((robot) => ({ ...centreOf(robot), kind: kindOf(robot) })),
  };
}

/** The topmost of the four kinds counts, so that a layer of decoration changes nothing. */
function terrainOf({ width, height, layers }: TiledMap, complain: Complain): Terrain {
  const tiles = new Uint8Array(width * height);
  for (const layer of layers) {
    for (const [cell, name] of layer.entries()) tiles[cell] = TILES.get(name) ?? tiles[cell]!;
    const painted = layer.findIndex((name) => SPAWNS.includes(name));
    if (painted < 0) continue;
    complain(
      `A ${layer[painted]} is painted as a tile at ${painted % width}, ${Math.floor(painted / width)}: ` +
        "in Tiled, erase it and place it on an object layer with Insert Tile",
    );
  }
  const bricks = tiles.reduce((count, tile) => count + Number(tile === BRICK), 0);
  if (bricks > MAX_BRICKS) complain(`The map has ${bricks} bricks; the limit is ${MAX_BRICKS}: in Tiled, erase some`);
  return { width, height, tiles };
}

function centreOf({ x, y }: Point): Point {
  return { x: Math.round(x * TILE), y: Math.round(y * TILE) };
}

function faultOfCounts(players: number, robots: number): string | undefined {
  const add = 'in Tiled, insert a point on an object layer and set its Class (Type, in some versions) to "player"';
  if (players === 0) return `The map has no spawn point for a player: ${add}`;
  if (players + robots === 1) return `The map has nobody to fight: ${add} or "robot"`;
  if (players > MAX_PLAYERS)
    return `The map has ${players} players; the limit is ${MAX_PLAYERS}: in Tiled, remove some`;
  if (robots > MAX_ROBOTS) return `The map has ${robots} robots; the limit is ${MAX_ROBOTS}: in Tiled, remove some`;
}

function checkSpawn(terrain: Terrain, spawn: TiledObject, all: readonly TiledObject[], complain: Complain): void {
  const fault = faultOfPlace(terrain, spawn, all.slice(0, all.indexOf(spawn)));
  if (!fault) return;
  const { x, y } = centreOf(spawn);
  complain(
    `The ${spawn.class} at tile ${tileOf(x)}, ${tileOf(y)} ${fault}: ` +
      `in Tiled, move ${spawn.title} so that its centre is in the middle of 2 × 2 free tiles`,
  );
}

function faultOfPlace(terrain: Terrain, spawn: Point, earlier: readonly TiledObject[]): string | undefined {
  const { x, y } = centreOf(spawn);
  const margin = Math.min(x, y, terrain.width * TILE - x, terrain.height * TILE - y);
  if (margin < HALF_TANK) return "reaches over the edge of the map";
  for (const [name, tile] of TILES) {
    if (tile !== BUSH && covers(terrain, x, y, HALF_TANK, 1 << tile)) return `stands in ${name}`;
  }
  const rival = earlier.find((other) => collide(centreOf(other), { x, y }));
  if (rival) return `overlaps ${rival.title}`;
}
