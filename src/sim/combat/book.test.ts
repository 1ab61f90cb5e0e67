import { expect, test } from "vitest";
import { bookOf, mark } from "../../../test/support/sim-arena.ts";
import { findCircles } from "./book.ts";

const gives = (trigger, buff, rest = {}) => ({ on: { [trigger]: [{ buff }] }, ...rest });
const revives = (what) => ({ on: { applied: [{ dispel: { what } }], removed: [{ buff: "a" }] } });

test.each([
  ["two that apply each other", { a: gives("applied", "b"), b: gives("applied", "a") }],
  ["one that dispels and revives itself", { a: revives("buffs") }],
  [
    "one deep in a tree",
    { a: { on: { applied: [{ if: { test: { random: 1 }, then: [], else: [{ buff: "a" }] } }] } } },
  ],
  [
    "one through being replaced",
    {
      a: { category: "c", on: { applied: [{ buff: "b" }], removed: [{ buff: "a" }] } },
      b: { category: "c", priority: 1 },
    },
  ],
])("a circle: %s", (_, buffs) => {
  expect(findCircles(bookOf({ buffs }))).toEqual([
    { path: ["buffs", "a", "on", "applied"], message: expect.stringMatching(/applied → .*buffs\.a\.on\.applied$/) },
  ]);
});

test.each([
  ["a chain", { a: gives("applied", "b"), b: gives("applied", "c"), c: {} }],
  ["two ways to one buff", { a: gives("applied", "c"), b: gives("applied", "c"), c: { on: { applied: [mark(1)] } } }],
  ["day and night, which take turns", { a: gives("removed", "b"), b: gives("removed", "a") }],
  ["a plague that spreads each turn", { a: gives("afterTurn", "a") }],
  ["thorns", { a: { on: { hit: [mark(1)], attacking: [mark(1)] } } }],
  ["a cleanse that renews itself", { a: revives("debuffs") }],
  ["a shield that leaves a weaker one", { a: gives("removed", "b", { category: "b", priority: 1 }), b: {} }],
])("no circle: %s", (_, buffs) => {
  expect(findCircles(bookOf({ buffs }))).toEqual([]);
});
