import { expect, test } from "vitest";
import { holdingsOf, ledgerOf, occasionOf, rowsOf } from "../../test/support/sim-progress.ts";
import { range } from "../../test/support/sim-property.ts";
import { buy, buyBack, sell, stocks } from "./shop.ts";

const NONE = { purchases: [], sales: [] };
const customer = (now = 1000) =>
  holdingsOf({ gold: 150, items: { potion: 3, egg: 1, sword: { worn: true } } }, { now });

test("limited stock runs out, and is back after the restock with no job having run", () => {
  const bought = buy(customer(), { ware: "egg", count: 2 }, NONE);
  expect(ledgerOf(bought)).toEqual(["ann gold -100", "ann item:egg 2"]);
  const dealings = { ...NONE, purchases: rowsOf(bought, "purchases") };
  expect(stocks(dealings, occasionOf())).toEqual([{ ware: "egg", left: 0, restocksAt: 110_000 }]);
  expect(buy(customer(109_999), { ware: "egg", count: 1 }, dealings)).toEqual({ refusal: "out_of_stock" });
  expect(rowsOf(buy(customer(110_000), { ware: "egg", count: 1 }, dealings), "purchases")).toMatchObject([
    { count: 1, restocksAt: 220_000 },
  ]);
});

test("buying back undoes a sale", () => {
  const holdings = customer();
  const sales = rowsOf(sell(holdings, { item: "potion", count: 2 }, NONE), "sales");
  const undone = buyBack(holdings, { sale: sales[0].id }, { ...NONE, sales });
  expect(ledgerOf(undone)).toEqual(["ann item:potion -2", "ann gold 10", "ann gold -10", "ann item:potion 2"]);
  expect(undone.changes).toContainEqual({ table: "sales", remove: { id: sales[0].id } });
});

test("an eleventh sale pushes out the oldest", () => {
  const { changes } = sell(
    customer(),
    { item: "potion", count: 1 },
    { ...NONE, sales: range(10).map((id) => ({ id })) },
  );
  expect(changes.filter(({ remove }) => remove)).toEqual([{ table: "sales", remove: { id: 9 } }]);
});

test.each([
  ["no_such_ware", buy, { ware: "constructor" }],
  ["level_too_low", buy, { ware: "axe" }],
  ["not_enough_gold", buy, { ware: "potion", count: 16 }],
  ["not_enough_items", sell, { item: "potion", count: 4 }],
  ["no_such_item", sell, { item: "sword" }],
  ["not_tradable", sell, { item: "egg" }],
  ["no_such_sale", buyBack, { sale: "other" }],
  ["not_enough_gold", buyBack, { sale: "dear" }],
])("refuses with %s", (refusal, rule, payload) => {
  const sales = [{ id: "dear", item: "potion", count: 99, gold: 495 }];
  expect(rule(customer(), { count: 1, ...payload }, { ...NONE, sales })).toEqual({ refusal });
});
