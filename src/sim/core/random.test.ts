import { expect, test } from "vitest";
import { range } from "../../../test/support/sim-property.ts";
import { between, chance, createRandom, fraction, shuffled, weighted } from "./random.ts";

function shares(draw, draws = 60_000) {
  const random = createRandom("shares");
  const tally = {};
  for (let left = draws; left > 0; left--) {
    const value = String(draw(random));
    tally[value] = (tally[value] ?? 0) + 1 / draws;
  }
  return tally;
}

const evenly = (values) => Object.fromEntries(values.map((value) => [value, 1 / values.length]));

test.each([
  ["between, with both ends", (random) => between(random, -2, 2), evenly([-2, -1, 0, 1, 2])],
  ["pairs in a row", (random) => between(random, 0, 3) * 4 + between(random, 0, 3), evenly(range(16))],
  ["chance", (random) => chance(random, 20), { true: 0.2, false: 0.8 }],
  ["a chance of 0", (random) => chance(random, 0), { false: 1 }],
  ["a chance of 100", (random) => chance(random, 100), { true: 1 }],
  ["weighted", (random) => weighted(random, [1, 0, 3], (weight) => weight), { 1: 0.25, 3: 0.75 }],
  ["shuffled", (random) => shuffled(random, [1, 2, 3]).join(""), evenly([123, 132, 213, 231, 312, 321])],
])("the odds of %s", (_, draw, odds) => {
  const near = Object.entries(odds).map(([value, share]) => [value, expect.closeTo(share, 2)]);
  expect(shares(draw)).toEqual(Object.fromEntries(near));
});

test("a seed and a stream decide the numbers", () => {
  const first = (seed, stream) => fraction(createRandom(seed, stream));
  expect(first("a", "bots")).toBe(first("a", "bots"));
  expect(new Set([first("a"), first("b"), first("a", "bots"), first("b", "bots")]).size).toBe(4);
});

test("neighbouring seeds start evenly", () => {
  const low = range(4000).filter((seed) => fraction(createRandom(String(seed))) < 0.5);
  expect(low.length / 4000).toBeCloseTo(0.5, 1);
});

test("a copy of the state goes on like the original", () => {
  const random = createRandom("copy");
  fraction(random);
  const copy = JSON.parse(JSON.stringify(random));
  expect(range(9).map(() => fraction(copy))).toEqual(range(9).map(() => fraction(random)));
});
