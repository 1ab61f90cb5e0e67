import fc from "fast-check";
import { expect, test } from "vitest";
import { holds, range, real } from "../../../test/support/sim-property.ts";
import { MISS, sweepBox, sweepCells } from "./sweep.ts";

const BOX = { left: 10, top: 10, right: 20, bottom: 20 };

test.each([
  ["from the left", 0, 15, 40, 15, 0.25],
  ["from the right", 40, 15, 0, 15, 0.5],
  ["from above", 15, 0, 15, 100, 0.1],
  ["through a corner", 0, 0, 40, 40, 0.25],
  ["along an edge", 0, 10, 20, 10, 0.5],
  ["ending on it", 0, 15, 10, 15, 1],
  ["from inside", 15, 15, 99, 99, 0],
  ["at rest inside", 15, 15, 15, 15, 0],
  ["at rest outside", 5, 15, 5, 15, MISS],
  ["falling short", 0, 15, 9, 15, MISS],
  ["moving away", 21, 15, 40, 15, MISS],
  ["past a corner", 0, 19, 19, 0, MISS],
])("a box, %s", (_, x, y, toX, toY, share) => {
  expect(sweepBox({ x, y }, { x: toX, y: toY }, BOX)).toBe(share);
});

test("a sweep of cells meets what the nearest of their boxes would", () => {
  const point = fc.record({ x: real(-9.99, 9.98), y: real(-9.97, 9.96) });
  const isSolid = (x, y) => (x * 7 + y * 3) % 11 === 0;
  const cells = range(400).map((index) => [(index % 20) - 10, Math.floor(index / 20) - 10]);
  const boxes = cells
    .filter(([x, y]) => isSolid(x, y))
    .map(([x, y]) => ({ left: x, top: y, right: x + 1, bottom: y + 1 }));
  holds(fc.tuple(point, point), ([from, to]) => {
    expect(sweepCells(from, to, isSolid)).toBeCloseTo(Math.min(...boxes.map((box) => sweepBox(from, to, box))), 9);
  });
});

test("nothing slips between two cells that meet at a corner", () => {
  expect(sweepCells({ x: 0.5, y: 0.5 }, { x: 9.5, y: 9.5 }, (x, y) => x + y === 9)).toBe(0.5);
});
