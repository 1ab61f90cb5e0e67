// `findPath` against the A* of the npm package `pathfinding`, on the same generated maps and between the same cells.
import PF from "pathfinding";
import type { Point } from "../../src/sim/core/math.ts";
import type { PathGrid } from "../../src/sim/core/path.ts";
import { between, chance, createRandom, type Random } from "../../src/sim/core/random.ts";
import { type Figure, medianCpuMs } from "../benchmark.ts";
import { built } from "../built.ts";

const { findPath } = await built<typeof import("../../src/sim/index.ts")>("sim/index");

const SIDE = 256;
const SEARCHES = 40;
const ROOM = 16;

const MAPS: Record<string, (random: Random, x: number, y: number) => boolean> = {
  rubble: (random) => chance(random, 25),
  rooms: (random, x, y) => (x % ROOM === 0 || y % ROOM === 0) && chance(random, 88),
};

function lengthOf(path: readonly Point[]): number {
  return path.slice(1).reduce((sum, { x, y }, index) => sum + Math.hypot(x - path[index]!.x, y - path[index]!.y), 0);
}

function tripsOn(grid: PathGrid, random: Random): [Point, Point][] {
  const anywhere = (): Point => ({ x: between(random, 0, SIDE - 1), y: between(random, 0, SIDE - 1) });
  const trips: [Point, Point][] = [];
  while (trips.length < SEARCHES) {
    const trip: [Point, Point] = [anywhere(), anywhere()];
    if (findPath(grid, ...trip)) trips.push(trip);
  }
  return trips;
}

/** The package needs a fresh grid for each search. Making it is timed apart, so that the searches can be compared alone. */
function runTheirs(
  { blocked }: PathGrid,
  trips: [Point, Point][],
  diagonal: boolean,
): { lengths: number[]; searchMs: number; copyMs: number } {
  const rows = Array.from({ length: SIDE }, (_, y) => [...blocked.subarray(y * SIDE, (y + 1) * SIDE)]);
  const grid = new PF.Grid(rows);
  const { OnlyWhenNoObstacles, Never } = PF.DiagonalMovement;
  const finder = new PF.AStarFinder({ diagonalMovement: diagonal ? OnlyWhenNoObstacles : Never });
  let [searchMs, copyMs] = [0, 0];
  const lengths = trips.map(([from, to]) => {
    const start = cpuMs();
    const fresh = grid.clone();
    const copied = cpuMs();
    const path = finder.findPath(from.x, from.y, to.x, to.y, fresh);
    copyMs += copied - start;
    searchMs += cpuMs() - copied;
    return lengthOf(path.map(([x, y]) => ({ x: x!, y: y! })));
  });
  return { lengths, searchMs, copyMs };
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export default async function path(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [map, isWall] of Object.entries(MAPS)) {
    const random = createRandom(map);
    const blocked = new Uint8Array(SIDE * SIDE).map((_, cell) =>
      Number(isWall(random, cell % SIDE, Math.floor(cell / SIDE))),
    );
    const grid = { width: SIDE, height: SIDE, blocked };
    const trips = tripsOn(grid, random);
    for (const diagonal of [false, true]) {
      const ours = (): Point[][] => trips.map((trip) => findPath(grid, ...trip, { diagonal })!);
      const ms = await medianCpuMs(9, ours);
      // Their best of three.
      const runs = [0, 1, 2].map(() => runTheirs(grid, trips, diagonal));
      const { lengths, searchMs, copyMs } = runs.sort((a, b) => a.searchMs - b.searchMs)[0]!;
      if (ours().some((found, trip) => Math.abs(lengthOf(found) - lengths[trip]!) > 1e-6)) {
        throw new Error(`The two disagree on the length of a path in ${map}.`);
      }
      const name = `${map}, ${diagonal ? 8 : 4} ways`;
      figures.push(
        { name: `${name}: a search`, value: ms / SEARCHES, unit: "ms" },
        { name: `${name}: against pathfinding`, value: (searchMs + copyMs) / ms, unit: "times as fast", atLeast: 5 },
        { name: `${name}: without its grid copy`, value: searchMs / ms, unit: "times as fast" },
      );
    }
  }
  return figures;
}
