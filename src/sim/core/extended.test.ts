import { setFlagsFromString } from "node:v8";
import { expect, it } from "vitest";
import { extended } from "./extended.ts";

setFlagsFromString("--allow-natives-syntax");
const areAlikeAndFast = new Function("a", "b", "return %HaveSameMap(a, b) && %HasFastProperties(a)");

it("keeps the order of a spread, on which hashes depend", () => {
  expect(Object.entries(extended({ a: 1, b: 2 }, { c: 3, a: 4 }))).toEqual(Object.entries({ a: 4, b: 2, c: 3 }));
});

it("gives large objects one hidden class", () => {
  const more = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`field${index}`, index]));
  const made = Array.from({ length: 50 }, (_, seat) => extended({ seat }, more));
  expect(areAlikeAndFast(made[48], made[49])).toBe(true);
});
