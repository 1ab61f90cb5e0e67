import { expect, test } from "vitest";
import { standingOf } from "./levels.ts";

test.each([
  [0, 1, 0, 10],
  [9, 1, 9, 10],
  [10, 2, 0, 30],
  [39, 2, 29, 30],
  [40, 3, 0, 0],
  [1e9, 3, 0, 0],
])("%d exp is level %d, with %d of %d", (exp, level, into, span) => {
  expect(standingOf({ progress: { levels: [10, 30] } }, exp)).toEqual({ level, into, span });
});
