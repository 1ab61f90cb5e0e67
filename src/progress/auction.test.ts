import { expect, test } from "vitest";
import { content, holdingsOf, ledgerOf, occasionOf, playerOf, rowsOf } from "../../test/support/sim-progress.ts";
import { bid, callLot, feeOn, leastBid, listLot, withdrawLot } from "./auction.ts";

const LOT = {
  id: "lot",
  sellerId: "sam",
  item: "egg",
  count: 2,
  price: 50,
  bidderId: null,
  bid: 0,
  calls: 0,
  rounds: 0,
};
const BID = { ...LOT, bidderId: "bob", bid: 100 };
const ann = () => holdingsOf({ gold: 200, items: { egg: 2, coin: 1 } });

test.each([
  [0, 50, 0],
  [1, 2, 1],
  [100, 105, 5],
  [101, 107, 6],
])("after a bid of %d the next is at least %d, and the fee is %d", (amount, least, fee) => {
  expect([leastBid(content, { price: 50, bid: amount }), feeOn(content, amount)]).toEqual([least, fee]);
});

test("a bid is held, repays the last, and starts the calls again", () => {
  const ruling = bid(
    ann(),
    { lot: "lot", gold: 105 },
    { lot: { ...BID, calls: 2, rounds: 4 }, leader: playerOf("bob") },
  );
  expect(rowsOf(ruling, "players")).toMatchObject([
    { id: "ann", gold: 95 },
    { id: "bob", gold: 100 },
  ]);
  expect(rowsOf(ruling, "lots")).toMatchObject([{ bidderId: "ann", bid: 105, calls: 0, rounds: 4 }]);
});

test.each([
  ["no_such_lot", { id: "next" }, 105],
  ["own_lot", { sellerId: "ann" }, 105],
  ["already_leading", { bidderId: "ann" }, 105],
  ["bid_too_low", {}, 104],
  ["not_enough_gold", {}, 201],
])("a bid is refused: %s", (refusal, lot, gold) => {
  expect(bid(ann(), { lot: "lot", gold }, { lot: { ...BID, ...lot } })).toEqual({ refusal });
});

test.each([
  [0, 0, [{ calls: 1, rounds: 1 }]],
  [1, 8, [{ calls: 2, rounds: 9 }]],
  [2, 2, []],
  [0, 9, []],
])("after %d calls, %d in all, the next leaves %j", (calls, rounds, lots) => {
  expect(rowsOf(callLot({ ...BID, calls, rounds }, occasionOf()), "lots")).toMatchObject(lots);
});

test("a sale mails the goods to the bidder, and the price less the fee to the seller", () => {
  const sold = callLot({ ...BID, calls: 2 }, occasionOf());
  expect(ledgerOf(sold)).toEqual(["sam item:egg -2", "bob gold -100", "sam gold 95", "bob item:egg 2"]);
  expect(rowsOf(sold, "letters")).toMatchObject([
    { playerId: "sam", gold: 95 },
    { playerId: "bob", gold: 0 },
  ]);
  expect(rowsOf(sold, "attachments")).toMatchObject([{ playerId: "bob", item: "egg", count: 2 }]);
});

test("a lot without a bid goes home, free of charge", () => {
  const unsold = callLot({ ...LOT, calls: 2 }, occasionOf());
  expect([ledgerOf(unsold), rowsOf(unsold, "attachments")]).toMatchObject([[], [{ playerId: "sam", count: 2 }]]);
});

test("a seller has one lot, of what can change hands, and keeps it in once it has a bid", () => {
  const list = (item, own) => listLot(ann(), { item, count: 1, price: 1 }, { test: false, own }).refusal;
  expect([list("egg"), list("egg", LOT), list("coin"), withdrawLot(ann(), BID).refusal]).toEqual([
    undefined,
    "one_lot",
    "not_tradable",
    "lot_has_bid",
  ]);
});
