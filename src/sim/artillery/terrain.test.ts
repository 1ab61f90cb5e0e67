import { expect, test } from "vitest";
import { range } from "../../../test/support/sim-property.ts";
import { createMask } from "../core/tables.ts";
import { addCrater, isSolid, MAX_CRATERS, surveyGround } from "./terrain.ts";

const ground = surveyGround(createMask(41, 30, () => true));
const PIXELS = range(41 * 30).map((index) => [index % 41, Math.floor(index / 41)]);
const PLACES = [-3, 0, 20, 40, 43].flatMap((x) => [-2, 0, 15, 29, 31].map((y) => [x, y]));

test.each(PLACES)("a crater at %d, %d is clipped, and never wraps", (x, y) => {
  const terrain = { ground, craters: [] };
  addCrater(terrain, { x, y, radiusX: 8, radiusY: 4 });
  const inside = PIXELS.filter(([column, row]) => ((column - x) / 8) ** 2 + ((row - y) / 4) ** 2 <= 1);
  expect(PIXELS.filter((pixel) => !isSolid(terrain, ...pixel))).toEqual(inside);
});

test("craters that dig nothing are not kept, and the rest are bounded", () => {
  const terrain = { ground, craters: [] };
  const crater = { x: 5, y: 5, radiusX: 4, radiusY: 4 };
  for (const idle of [{ radiusX: 0 }, { y: -5 }, { y: 34 }, { x: -5 }, { x: 99 }])
    addCrater(terrain, { ...crater, ...idle });
  expect(terrain.craters).toEqual([]);
  for (const _ of range(MAX_CRATERS + 1)) addCrater(terrain, crater);
  expect(terrain.craters).toHaveLength(MAX_CRATERS);
});
