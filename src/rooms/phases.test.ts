import { expect, it } from "vitest";
import { msOf } from "../sim/core/time.ts";
import { BATTLES_A_PHASE, Phases } from "./phases.ts";

const NOW = 123_456;
const sizesOf = (joined) => {
  const moments = joined.map((phase) => phase.before(NOW));
  return [...new Set(moments)].map((moment) => moments.filter((other) => other === moment).length);
};

it("fills one phase before it opens the next, and then spreads evenly", () => {
  const phases = new Phases();
  const joined = Array.from({ length: 200 }, () => phases.join("barrage"));
  expect(sizesOf(joined.slice(0, BATTLES_A_PHASE + 2))).toEqual([BATTLES_A_PHASE, 2]);
  expect(sizesOf(joined)).toEqual(Array(10).fill(20));
  for (const phase of joined) expect(NOW - phase.before(NOW)).toSatisfy((ago) => ago >= 0 && ago < msOf(2));
});

it("gives a place that was left to the next battle of its kind", () => {
  const phases = new Phases();
  const [first] = Array.from({ length: BATTLES_A_PHASE + 1 }, () => phases.join("tanks"));
  expect(phases.join("artillery").before(NOW)).toBe(first.before(NOW));
  first.leave();
  expect(phases.join("tanks").before(NOW)).toBe(first.before(NOW));
});
