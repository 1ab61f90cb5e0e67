import { expect, test } from "vitest";
import { Trail } from "./trail.ts";

test("it moves evenly between patches, holds at both ends, and never slides across a jump or a seek", () => {
  const trail = new Trail();
  trail.note(10, 100, 50);
  trail.note(12, 120, 50);
  expect([9, 10.5, 12, 15].map((tick) => trail.at(tick))).toEqual([100, 105, 120, 120]);
  trail.note(14, 900, 50);
  expect(trail.at(13)).toBe(900);
  trail.note(4, 890, 50);
  expect(trail.at(9)).toBe(890);
});
