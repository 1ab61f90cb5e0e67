import { expect, test } from "vitest";
import { holdingsOf, ledgerOf } from "../../test/support/sim-progress.ts";
import { range } from "../../test/support/sim-property.ts";
import { endTraining, feed, raiseIq, tire, train } from "./care.ts";

const owner = (pet = {}, rest = {}, seed = "") =>
  holdingsOf({ gold: 100, items: { apple: 9, bone: 9, book: 3, potion: 3 }, pets: [pet], ...rest }, { seed });
const pet = "ann0";

test.each([
  ["apple", 1, 1, { happy: 120 }],
  ["apple", 9, 3, { happy: 150 }],
  ["bone", 9, 3, { exp: 2900 }],
])("of %s × %d a pet eats %d", (item, count, eaten, after) => {
  const holdings = owner();
  expect(feed(holdings, { pet, item, count }).reply).toEqual({ eaten });
  expect([holdings.count(item), holdings.pet(pet)]).toMatchObject([9 - eaten, after]);
});

test.each([
  [100, 98],
  [51, 50],
  [50, 50],
])("a battle takes happiness from %d to %d", (happy, after) => {
  const holdings = owner({ happy });
  tire(holdings, holdings.pet(pet));
  expect(holdings.pet(pet).happy).toBe(after);
});

test("a lesson costs items and raises IQ by one", () => {
  const holdings = owner();
  expect(ledgerOf(raiseIq(holdings, { pet, item: "book" }))).toEqual(["ann item:book -2"]);
  expect(holdings.pet(pet).iq).toBe(11);
});

test.each([true, false])("training is paid first, and changes the pet only if accepted: %s", (accept) => {
  const holdings = owner({ magic: 3 }, {}, "a change");
  const trained = train(holdings, { pet });
  expect([ledgerOf(trained), holdings.pet(pet)]).toMatchObject([["ann gold -10"], { magic: 3, offer: trained.reply }]);
  endTraining(holdings, { pet, accept });
  expect(trained.reply.magic).not.toBe(0);
  expect(holdings.pet(pet)).toMatchObject({ magic: accept ? 3 + trained.reply.magic : 3, offer: null });
  expect(endTraining(holdings, { pet, accept })).toEqual({ refusal: "no_training" });
});

test.each([
  [0, 0, 6],
  [4, -3, 6],
  [8, -3, 2],
])("with %d of the 10 points that its IQ allows, offers run from %d to %d", (magic, least, most) => {
  const offers = range(200).map((seed) => train(owner({ magic }, {}, seed), { pet }).reply.magic);
  expect([Math.min(...offers), Math.max(...offers)]).toEqual([least, most]);
});

test.each([
  ["no_such_pet", feed, owner(), { pet: "bob0", item: "apple" }],
  ["not_food", feed, owner(), { item: "potion" }],
  ["not_hungry", feed, owner({ happy: 150 }), { item: "apple" }],
  ["not_hungry", feed, owner({ exp: 2900 }), { item: "bone" }],
  ["wrong_item", raiseIq, owner(), { item: "potion" }],
  ["not_enough_items", raiseIq, owner({}, { items: { book: 1 } }), { item: "book" }],
  ["iq_at_most", raiseIq, owner({ iq: 100 }), { item: "book" }],
  ["not_enough_gold", train, owner({}, { gold: 9 }), {}],
  ["fully_trained", train, owner({ magic: 10, physique: 10, agility: 10, luck: 10 }), {}],
])("refuses with %s", (refusal, rule, holdings, payload) => {
  expect(rule(holdings, { pet, count: 1, ...payload })).toEqual({ refusal });
});
