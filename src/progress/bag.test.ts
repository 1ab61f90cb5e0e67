import { expect, test } from "vitest";
import { content, holdingsOf, ledgerOf, rowsOf } from "../../test/support/sim-progress.ts";
import { discard, equip, outfitOf, unequip } from "./bag.ts";
import { boostOf, slotsUsed } from "./stacks.ts";

test.each([
  [{ potion: 99 }, 1],
  [{ potion: 100, egg: 1 }, 3],
  [{ sword: { worn: true } }, 0],
  [{ sword: { worn: true, count: 100 } }, 1],
])("%j takes %d slots", (items, slots) => {
  expect(slotsUsed(holdingsOf({ items }).player.items)).toBe(slots);
});

test("what does not fit comes in one letter, and all of it is in the ledger", () => {
  const holdings = holdingsOf({ items: { potion: 9890 } });
  holdings.gainItem("potion", 15);
  holdings.gainItem("egg", 1);
  holdings.gainItem("egg", 2);
  expect([holdings.count("potion"), holdings.count("egg"), rowsOf(holdings, "letters").length]).toEqual([9900, 0, 1]);
  expect(rowsOf(holdings, "attachments")).toMatchObject([
    { item: "potion", count: 5 },
    { item: "egg", count: 3 },
  ]);
  expect(ledgerOf(holdings)).toEqual(["ann item:potion 15", "ann item:egg 1", "ann item:egg 2"]);
});

test("no rule can take more than there is", () => {
  expect(() => holdingsOf({ gold: 1 }).gain("gold", -2)).toThrow(RangeError);
  expect(() => holdingsOf({ items: { sword: { worn: true } } }).gainItem("sword", -1)).toThrow(RangeError);
});

test.each([
  [1999, 3, 2000],
  [2000, 2, 3000],
  [3500, 1, 4000],
  [9e12, 0, null],
])("of three timed items gained at 1000, at %d there are %d", (now, count, expiresAt) => {
  const gained = holdingsOf();
  gained.gainItem("coin", 3);
  const later = holdingsOf({ items: { coin: gained.stack("coin") } }, { now });
  expect(later.stack("coin")).toMatchObject({ count, expiresAt });
  expect(ledgerOf(later)).toEqual(count < 3 ? [`ann item:coin ${count - 3}`] : []);
  expect(boostOf(content, later.player.items)).toBe(count > 0 ? 50 : 0);
});

test("timed gear comes off as it runs out", () => {
  const outfitAt = (now) =>
    outfitOf(content, holdingsOf({ items: { loan: { worn: true, expiresAt: 50 } } }, { now }).player.items);
  expect([outfitAt(49), outfitAt(50)]).toEqual([{ hat: "loan" }, {}]);
});

test("a new piece takes the old one's slot, even with a full bag", () => {
  const holdings = holdingsOf({ exp: 100, items: { sword: { worn: true }, axe: 1, potion: 99 * 99 } });
  expect(ledgerOf(equip(holdings, { item: "axe" }))).toEqual([]);
  expect([outfitOf(content, holdings.player.items), holdings.count("sword"), holdings.count("axe")]).toEqual([
    { weapon: "axe" },
    1,
    0,
  ]);
});

test.each([
  [equip, "egg", "no_such_item"],
  [equip, "potion", "not_gear"],
  [equip, "axe", "level_too_low"],
  [unequip, "axe", "no_such_item"],
  [unequip, "sword", "bag_full"],
  [discard, "sword", "no_such_item"],
  [discard, "axe", "not_enough_items"],
])("%o of %s is refused: %s", (rule, item, refusal) => {
  expect(rule(holdingsOf({ items: { sword: { worn: true }, axe: 1, potion: 99 * 99 } }), { item, count: 2 })).toEqual({
    refusal,
  });
});
