import { expect, test } from "vitest";
import { count } from "../../../test/support/counts.ts";
import { range } from "../../../test/support/sim-property.ts";
import type { Point } from "./math.ts";
import { findPath, type PathGrid, searchPath } from "./path.ts";
import { between, chance, createRandom } from "./random.ts";

function gridOf(picture: string): PathGrid {
  const rows = picture.trim().split(/\s+/);
  return { width: rows[0]!.length, height: rows.length, blocked: Uint8Array.from(rows.join(""), (c) => +(c === "#")) };
}

function randomCase(seed: number) {
  const random = createRandom(String(seed));
  const [width, height, walls] = [between(random, 1, 24), between(random, 1, 24), between(random, 0, 45)];
  const blocked = Uint8Array.from(range(width * height), () => +chance(random, walls));
  const [from, to] = range(2).map(() => ({ x: between(random, 0, width - 1), y: between(random, 0, height - 1) }));
  return { grid: { width, height, blocked }, from: from!, to: to! };
}

function isOpen({ width, height, blocked }: PathGrid, x: number, y: number) {
  return x >= 0 && y >= 0 && x < width && y < height && !blocked[y * width + x];
}

function canStep(grid: PathGrid, { x, y }: Point, dx: number, dy: number) {
  return isOpen(grid, x + dx, y + dy) && isOpen(grid, x + dx, y) && isOpen(grid, x, y + dy);
}

/** Breadth first, going over a place again whenever it is reached more cheaply. */
function cheapest(grid: PathGrid, from: Point, to: Point, diagonal: boolean, turn = 0) {
  const queue = isOpen(grid, from.x, from.y) ? [{ ...from, sideways: true, cost: 0 }] : [];
  const best = new Map<string, number>();
  let least: number | undefined;
  for (const { x, y, sideways, cost } of queue) {
    const key = `${x},${y},${turn > 0 && sideways}`;
    if (cost >= (best.get(key) ?? Infinity) - 1e-9) continue;
    best.set(key, cost);
    if (x === to.x && y === to.y) least = Math.min(least ?? cost, cost);
    for (const [dx, dy] of range(9).map((n) => [(n % 3) - 1, Math.floor(n / 3) - 1] as const)) {
      if ((dx && dy && !diagonal) || !canStep(grid, { x, y }, dx, dy)) continue;
      const step = Math.hypot(dx, dy) + (sideways === (dy === 0) ? 0 : turn);
      queue.push({ x: x + dx, y: y + dy, sideways: dy === 0, cost: cost + step });
    }
  }
  return least;
}

test.each([
  ["four ways it equals breadth-first search", { diagonal: false }, 0],
  ["eight ways it is as short as can be, and cuts no corner", { diagonal: true }, 0],
  ["along an axis it takes the shortest path with the fewest turns", { along: "x" }, 0.001],
] as const)("on random grids, %s", (_, ways, turn) => {
  let found = 0;
  for (const seed of range(count(300, 10_000))) {
    const { grid, from, to } = randomCase(seed);
    const path = findPath(grid, from, to, ways);
    const least = cheapest(grid, from, to, "diagonal" in ways && ways.diagonal, turn);
    expect(path === undefined, `seed ${seed}`).toBe(least === undefined);
    if (!path) continue;
    found++;
    expect([path[0], path.at(-1)]).toEqual([from, to]);
    const steps = path.slice(1).map(({ x, y }, index) => [x - path[index]!.x, y - path[index]!.y] as const);
    expect(steps.every(([dx, dy], i) => Math.hypot(dx, dy) < 1.5 && canStep(grid, path[i]!, dx, dy))).toBe(true);
    const turns = steps.filter(([, dy], index) => (dy === 0) !== ((steps[index - 1]?.[1] ?? 0) === 0)).length;
    const length = steps.reduce((sum, step) => sum + Math.hypot(...step), 0);
    expect(length + turns * turn, `seed ${seed}`).toBeCloseTo(least!, 6);
  }
  expect(found).toBeGreaterThan(100);
});

test("there is no path from or to a wall, or off the grid", () => {
  const grid = gridOf("..# ...");
  const here = { x: 0, y: 0 };
  expect(findPath(grid, here, here)).toEqual([here]);
  for (const [x, y] of [
    [2, 0],
    [3, 0],
    [-1, 1],
    [0, 2],
    [0, -1],
    [0.5, 0],
    [NaN, 0],
  ] as const) {
    expect(findPath(grid, here, { x, y })).toBeUndefined();
    expect(findPath(grid, { x, y }, here)).toBeUndefined();
  }
  expect(() => findPath({ ...grid, width: 4 }, here, here)).toThrow("has 8 cells, not 6");
});

test("a search that cannot arrive leads as near as it can, and counts its work", () => {
  const search = searchPath(gridOf("...#. ...#."), { x: 0, y: 0 }, { x: 4, y: 1 }, {});
  expect(search).toMatchObject({ arrives: false, work: 6 });
  expect(search.path.at(-1)).toEqual({ x: 2, y: 1 });
});

test("open ground costs only the cells of the path", () => {
  const grid = { width: 256, height: 256, blocked: new Uint8Array(256 * 256) };
  for (const ways of [{}, { diagonal: true }, { along: "y" }] as const) {
    const { path, work } = searchPath(grid, { x: 3, y: 250 }, { x: 240, y: 9 }, ways);
    expect(work).toBe(path.length);
  }
});
