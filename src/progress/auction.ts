// The auction. A lot's row is its escrow: it holds the seller's items and the leading bid, and ends in one commit.
import { shortOf } from "./bag.ts";
import type { Content } from "./content.ts";
import { Holdings } from "./holdings.ts";
import { enclose, systemLetter } from "./letters.ts";
import { type Change, type Lot, ledgerEntry, newId, type Occasion, type Player, type Ruling } from "./records.ts";
import { isTradable } from "./shop.ts";

/** Once, twice, sold. */
const CALLS_TO_SELL = 3;

/** The place of the lot on the block, once it has had a call or a bid. No later lot can get ahead of it. */
const FRONT = 0;

export function leastBid({ progress }: Content, { price, bid }: Pick<Lot, "price" | "bid">): number {
  return bid === 0 ? price : bid + Math.ceil((bid * progress.auction.raisePercent) / 100);
}

export function feeOn({ progress }: Content, price: number): number {
  return Math.ceil((price * progress.auction.feePercent) / 100);
}

export function listLot(
  holdings: Holdings,
  { item, count, price }: { item: string; count: number; price: number },
  { test, own }: { test: boolean; own: Lot | undefined },
): Ruling<{ lot: string }, "one_lot" | "no_such_item" | "not_enough_items" | "not_tradable"> {
  const { player, occasion } = holdings;
  if (own) return { refusal: "one_lot" };
  const refusal = shortOf(holdings, item, count);
  if (refusal) return { refusal };
  if (!isTradable(occasion.content, item)) return { refusal: "not_tradable" };
  holdings.moveItem(item, -count);
  const id = newId(occasion);
  const lot = { id, version: 0, test, place: occasion.now, sellerId: player.id, item, count, price };
  return holdings.ruling({ lot: id }, { table: "lots", put: { ...lot, bidderId: null, bid: 0, calls: 0, rounds: 0 } });
}

export function withdrawLot(holdings: Holdings, own: Lot | undefined): Ruling<null, "no_such_lot" | "lot_has_bid"> {
  if (!own) return { refusal: "no_such_lot" };
  if (own.bidderId !== null) return { refusal: "lot_has_bid" };
  holdings.moveItem(own.item, own.count);
  return holdings.ruling(null, { table: "lots", remove: { id: own.id } });
}

/** A lot, and the player whose bid it holds. */
export interface Bidding {
  lot: Lot;
  leader: Player | undefined;
}

function repay({ lot, leader }: Bidding, occasion: Occasion): Change[] {
  if (!leader) return [];
  const holdings = new Holdings(leader, occasion);
  holdings.moveGold(lot.bid);
  return holdings.changes;
}

/** `block` is the lot that is being called. */
export function bid(
  holdings: Holdings,
  { lot: id, gold }: { lot: string; gold: number },
  block: Bidding | undefined,
): Ruling<
  { outbid: string | null },
  "no_such_lot" | "own_lot" | "already_leading" | "bid_too_low" | "not_enough_gold"
> {
  const { player, occasion } = holdings;
  if (block?.lot.id !== id) return { refusal: "no_such_lot" };
  const { lot } = block;
  if (lot.sellerId === player.id) return { refusal: "own_lot" };
  if (lot.bidderId === player.id) return { refusal: "already_leading" };
  if (gold < leastBid(occasion.content, lot)) return { refusal: "bid_too_low" };
  if (player.gold < gold) return { refusal: "not_enough_gold" };
  holdings.moveGold(-gold);
  const put = { ...lot, place: FRONT, bidderId: player.id, bid: gold, calls: 0 };
  return holdings.ruling({ outbid: lot.bidderId }, ...repay(block, occasion), { table: "lots", put });
}

/** One round. Answers with the players who got a letter. */
export function callLot(lot: Lot, occasion: Occasion): Ruling<string[]> {
  const { content } = occasion;
  const { sellerId, bidderId, item, count, bid: price } = lot;
  const [calls, rounds] = [lot.calls + 1, lot.rounds + 1];
  if (calls < CALLS_TO_SELL && rounds < content.progress.auction.mostCalls)
    return { changes: [{ table: "lots", put: { ...lot, place: FRONT, calls, rounds } }], reply: [] };

  const end: Change = { table: "lots", remove: { id: lot.id } };
  const items = [{ item, count }];
  const goods = `${count} × ${content.items[item]?.name ?? item}`;
  if (bidderId === null) {
    const unsold = { subject: "Your lot was not sold", text: `Nobody bid for your ${goods}.`, items };
    return { changes: [end, ...enclose(sellerId, unsold, occasion)], reply: [sellerId] };
  }
  const fee = feeOn(content, price);
  const sold = { subject: "Your lot was sold", text: `Your ${goods} went for ${price} gold, less a fee of ${fee}.` };
  const won = { subject: "You won a lot", text: `You bought ${goods} for ${price} gold.`, items };
  const changes = [
    end,
    ...ledgerEntry(sellerId, `item:${item}`, -count, occasion),
    ...ledgerEntry(bidderId, "gold", -price, occasion),
    ...systemLetter(sellerId, { ...sold, gold: price - fee }, occasion),
    ...systemLetter(bidderId, won, occasion),
  ];
  return { changes, reply: [sellerId, bidderId] };
}

/** For a player who is about to be deleted: their lot ends and its bidder is repaid, or their bid is struck. */
export function leaveLot(playerId: string, bidding: Bidding, occasion: Occasion): Change[] {
  const { lot } = bidding;
  if (lot.sellerId === playerId) return [...repay(bidding, occasion), { table: "lots", remove: { id: lot.id } }];
  return [{ table: "lots", put: { ...lot, bidderId: null, bid: 0, calls: 0, rounds: 0 } }];
}
