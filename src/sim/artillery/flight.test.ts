import fc from "fast-check";
import { expect, test } from "vitest";
import { holds, real } from "../../../test/support/sim-property.ts";
import { createMask } from "../core/tables.ts";
import { firstTouch, gridAngle, gridPower } from "./flight.ts";
import { surveyGround } from "./terrain.ts";

const terrainOf = (isGround) => ({ ground: surveyGround(createMask(200, 200, isGround)), craters: [] });
const EMPTY = terrainOf(() => false);

/** A tick at top speed that passes through a point. */
function through({ x, y }, degrees, share) {
  const [dx, dy] = [Math.cos, Math.sin].map((part) => 60 * part((degrees * Math.PI) / 180));
  return [-share, 1 - share].map((t) => ({ x: x + dx * t, y: y + dy * t }));
}

const passes = fc.tuple(fc.oneof(real(0, 360), fc.constantFrom(0, 45, 90, 135, 180, 225, 270)), real(0.001, 0.999));

test.each([
  ["upright", (x) => x === 100],
  ["level", (_, y) => y === 100],
  ["rising", (x, y) => x + y === 200],
  ["falling", (x, y) => x === y],
])("the fastest shell never crosses a 1 px wall: %s", (_, isWall) => {
  const terrain = terrainOf(isWall);
  holds(fc.tuple(passes, real(100.001, 100.999)), ([pass, x]) => {
    expect(firstTouch(terrain, [], ...through({ x, y: 100.5 }, ...pass), 1)).toBeDefined();
  });
});

test("nor does it slip through the corner between two pixels of one", () => {
  const terrain = terrainOf((x, y) => x + y === 199);
  for (const degrees of [1, 30, 45, 89, 181, 225, 269]) {
    expect(firstTouch(terrain, [], ...through({ x: 100, y: 100 }, degrees, 0.5), 1)).toBeDefined();
  }
});

test("the fastest and smallest shell hits any part of a body", () => {
  const body = { x: 100, y: 100 };
  holds(fc.tuple(passes, fc.record({ x: real(90, 110), y: real(70, 100) })), ([pass, point]) => {
    expect(firstTouch(EMPTY, [body], ...through(point, ...pass), 1)?.body).toBe(body);
  });
});

test.each([
  ["the wall before a body", [130], { x: 100, body: undefined }],
  ["a body before the wall", [130, 95], { x: 81, body: { x: 95 } }],
  ["the nearer of two bodies", [98, 95], { x: 81, body: { x: 95 } }],
])("the earliest hit wins: %s", (_, columns, touch) => {
  const bodies = columns.map((x) => ({ x, y: 100 }));
  const wall = terrainOf((x) => x === 100);
  expect(firstTouch(wall, bodies, { x: 70, y: 90 }, { x: 130, y: 90 }, 8)).toMatchObject(touch);
});

test("aim lies on the wire's grid", () => {
  expect([45.26, -0.01, -10, 359.97, 725].map(gridAngle)).toEqual([45.3, 0, 350, 0, 5]);
  expect([33.33, -5, 150].map(gridPower)).toEqual([33.3, 0, 100]);
});
