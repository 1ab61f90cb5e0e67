import { expect, test } from "vitest";
import { createArena } from "../../../test/support/sim-arena.ts";

const YES = { random: 100 };
const NO = { random: 0 };
const check = (attr, op, value, of) => ({ checkAttr: { attr, op, value, of } });

function outcome(test) {
  const tree = [{ pickTarget: { from: "enemies" } }, { if: { test, then: [{ hurt: { amount: 1 } }] } }];
  const actors = [{ hp: 200, health: 50 }, { def: 1 }, { team: 1, def: 2 }];
  const buffs = { might: { add: { atk: 20 } }, hex: {} };
  return createArena({ tree, actors, buffs }).give("might", 0).give("hex", 2).cast().hurts().length > 0;
}

test.each([
  ["<", [false, false, true]],
  ["<=", [false, true, true]],
  ["==", [false, true, false]],
  [">=", [true, true, false]],
  [">", [true, false, false]],
])("checkAttr compares the buffed value with %s", (op, outcomes) => {
  expect([119, 120, 121].map((value) => outcome(check("atk", op, value)))).toEqual(outcomes);
});

test.each([
  [YES, true],
  [NO, false],
  [check("health", "==", 50), true],
  [check("healthPercent", "==", 25), true],
  [check("strength", "==", 100), true],
  [check("anger", "==", 0), true],
  [check("level", "==", 1), true],
  [check("def", "==", 2, "target"), true],
  [check("def", "==", 0, "target"), false],
  [{ hasBuff: { buff: "might" } }, true],
  [{ hasBuff: { buff: "hex" } }, false],
  [{ hasBuff: { buff: "hex", of: "target" } }, true],
  [{ and: [YES, YES] }, true],
  [{ and: [YES, NO] }, false],
  [{ or: [NO, YES] }, true],
  [{ or: [NO, NO] }, false],
  [{ not: YES }, false],
  [{ not: { and: [YES, { not: YES }] } }, true],
])("%j is %s", (condition, expected) => {
  expect(outcome(condition)).toBe(expected);
});
