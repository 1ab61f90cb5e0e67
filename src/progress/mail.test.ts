import { expect, test } from "vitest";
import { holdingsOf, occasionOf, rowsOf } from "../../test/support/sim-progress.ts";
import { range } from "../../test/support/sim-property.ts";
import { claimLetter, discardLetters, writeLetter } from "./mail.ts";

const LETTER = { id: "l", gold: 0, items: [{ letterId: "l", item: "potion", count: 5 }] };

test.each([
  [9895, 5, []],
  [9898, 2, [{ count: 3 }]],
])("with %d potions in the bag, a claim takes %d and leaves the rest", (potion, count, rest) => {
  const claimed = claimLetter(holdingsOf({ items: { potion } }), { ...LETTER, gold: 7 });
  expect(claimed.reply).toEqual({ gold: 7, items: [{ item: "potion", count }] });
  expect([rowsOf(claimed, "attachments"), rowsOf(claimed, "letters")]).toMatchObject([rest, [{ gold: 0 }]]);
});

test("goods are neither lost to a full bag nor discarded with their letter", () => {
  expect(claimLetter(holdingsOf({ items: { egg: 9900 } }), LETTER)).toEqual({ refusal: "bag_full" });
  expect(discardLetters(holdingsOf(), [LETTER])).toEqual({ refusal: "unclaimed" });
});

test.each([
  [range(99), undefined],
  [range(100), "mailbox_full"],
  [new Array(9).fill("ann"), undefined],
  [new Array(10).fill("ann"), "mailbox_full"],
])("a mailbox has room for 100 letters, 10 of them from one writer (%#)", (senderIds, refusal) => {
  expect(
    writeLetter("ann", { id: "bob", isBlocked: false, senderIds }, { subject: "Hi", text: "" }, occasionOf()).refusal,
  ).toBe(refusal);
});
