import { expect, test } from "vitest";
import { holdingsOf, ledgerOf } from "../../test/support/sim-progress.ts";
import { range } from "../../test/support/sim-property.ts";
import { learnTalent, merge, weighMerge } from "./merging.ts";

const SPARE = ["fox", "owl", { quality: 1 }, { exp: 400 }, { assists: true }];
const owner = (pet = { exp: 2900 }, seed = "") =>
  holdingsOf({ gold: 150, items: { stone: 1, potion: 1 }, pets: [pet, ...SPARE] }, { seed });
const plan = (given, rest = {}) => ({ pet: "ann0", stone: "stone", given: given.map((n) => `ann${n}`), ...rest });

test.each([
  [0, [1], 90],
  [0, [1, 2], 95],
  [0, [3], 94],
  [0, [4], 92],
  [0, [1, 2, 3, 4], 100],
  [1, [1], 60],
  [2, [1], 35],
])("with %d stars, giving %j has odds of %d", (stars, given, odds) => {
  expect(weighMerge(owner({ stars, exp: 9000 }), plan(given), [])).toEqual({ odds });
});

test("a merge takes the stone and the pets either way, and only success gives a star", () => {
  const outcomes = range(60).map((seed) => {
    const holdings = owner(undefined, seed);
    const ruling = merge(holdings, plan([4]), []);
    expect(ledgerOf(ruling)).toEqual(["ann item:stone -1", "ann pet:ann4 -1", "ann petExp:ann4 -400"]);
    holdings.gainPetExp(holdings.pet("ann0"), 1_000_000);
    return `${ruling.reply.merged} ${holdings.pet("ann0").stars} ${holdings.pet("ann0").exp}`;
  });
  expect(new Set(outcomes)).toEqual(new Set(["true 1 5900", "false 0 2900"]));
});

test.each([
  ["no_such_pet", plan([9])],
  ["no_such_pet", plan([])],
  ["pet_given_to_itself", plan([1, 0])],
  ["pet_given_twice", plan([1, 1])],
  ["pet_in_use", plan([5])],
  ["pet_in_use", plan([0], { pet: "ann1" })],
  ["pet_in_use", plan([2])],
  ["not_ready_to_merge", plan([1]), { exp: 2899 }],
  ["stars_at_most", plan([1]), { exp: 9000, stars: 3 }],
  ["no_such_item", plan([1], { stone: "egg" })],
  ["wrong_item", plan([1], { stone: "potion" })],
])("while ann2 is in a battle, a merge is refused: %s", (refusal, attempt, pet) => {
  expect(merge(owner(pet), attempt, ["ann2"])).toEqual({ refusal });
});

test.each([
  [{ stars: 1 }, {}, ["might"]],
  [{ stars: 1, talents: ["haste"] }, { forget: "haste" }, ["might"]],
  [{ stars: 2, talents: ["haste"] }, {}, ["haste", "might"]],
  [{ stars: 0 }, {}, "no_talent_slot"],
  [{ stars: 1, talents: ["haste"] }, {}, "no_talent_slot"],
  [{ stars: 2, talents: ["might"] }, {}, "talent_known"],
  [{ stars: 1 }, { talent: "constructor" }, "no_such_talent"],
  [{ stars: 1 }, { forget: "haste" }, "no_such_talent"],
])("%j learning with %j: %j", (pet, rest, result) => {
  const holdings = owner(pet);
  const { refusal } = learnTalent(holdings, { pet: "ann0", talent: "might", ...rest });
  expect([refusal ?? holdings.pet("ann0").talents, holdings.player.gold]).toEqual([result, refusal ? 150 : 50]);
});
