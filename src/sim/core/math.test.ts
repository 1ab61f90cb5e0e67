import fc from "fast-check";
import { expect, test } from "vitest";
import { holds, real } from "../../../test/support/sim-property.ts";
import { atan2, cos, exp, sin } from "./math.ts";

const RADIANS = Math.PI / 180;

test.each([
  [0, 0, 1],
  [90, 1, 0],
  [180, 0, -1],
  [270, -1, 0],
  [-90, -1, 0],
  [720, 0, 1],
])("sin and cos are exact at %d°", (degrees, sine, cosine) => {
  expect([sin(degrees), cos(degrees)]).toEqual([sine, cosine]);
});

test("sin and cos agree with Math", () => {
  holds(real(-1000, 1000), (degrees) => {
    expect(sin(degrees)).toBeCloseTo(Math.sin(degrees * RADIANS), 13);
    expect(cos(degrees)).toBeCloseTo(Math.cos(degrees * RADIANS), 13);
  });
});

test.each([
  [0, 0, 0],
  [0, 5, 0],
  [0, -5, 180],
  [5, 0, 90],
  [-5, 0, -90],
])("atan2(%d, %d) is exactly %d°", (y, x, degrees) => {
  expect(atan2(y, x)).toBe(degrees);
});

test("atan2 agrees with Math", () => {
  holds(fc.tuple(real(-500, 500), real(-500, 500)), ([y, x]) => {
    fc.pre(y !== 0);
    expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x) / RADIANS, 11);
  });
});

test("exp agrees with Math", () => {
  holds(real(-700, 700), (x) => expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 12));
  expect([0, -1e9, 1e9, -Infinity].map(exp)).toEqual([1, 0, Infinity, 0]);
});
