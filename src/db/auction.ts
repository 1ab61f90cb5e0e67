// The auction's reads, and the writes that are no player's request.
import { type Bidding, callLot, leaveLot } from "../progress/auction.ts";
import type { Content } from "../progress/content.ts";
import type { Change, Lot, Occasion } from "../progress/records.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";
import type { Reading } from "./reading.ts";
import type { Store } from "./store.ts";

/** Versions alone keep bids right. Lining them up spares a crowd of bidders a storm of conflicts. */
export function auctionLane(test: boolean): string {
  return test ? "auction:test" : "auction";
}

export async function readQueue(store: Store, test: boolean, limit: number): Promise<Lot[]> {
  const [lots] = await store.read({ table: "lots", where: { test }, order: { place: "up", id: "up" }, limit });
  return lots;
}

async function biddingOn(reading: Reading, lot: Lot): Promise<Bidding> {
  reading.note("lots", lot.id, lot);
  const [leader] = lot.bidderId === null ? [] : await reading.players([lot.bidderId]);
  return { lot, leader };
}

export async function readBlock(reading: Reading, test: boolean): Promise<Bidding | undefined> {
  const [lot] = await readQueue(reading.store, test, 1);
  return lot && biddingOn(reading, lot);
}

export async function readOwnLot(reading: Reading, sellerId: string): Promise<Lot | undefined> {
  const [[lot]] = await reading.store.read({ table: "lots", where: { sellerId } });
  if (lot) reading.note("lots", lot.id, lot);
  return lot;
}

/** `round` is the same in every process, so however many call it, it is called once. Answers with who got mail. */
export function callRound(
  keeper: Keeper,
  content: () => Content,
  test: boolean,
  round: number,
): Promise<Outcome<string[], "no_such_lot">> {
  const lane = auctionLane(test);
  return keeper.change<string[], "no_such_lot">(`${lane}:${round}`, [lane], async (reading) => {
    const [lot] = await readQueue(reading.store, test, 1);
    if (!lot) return { refusal: "no_such_lot" };
    reading.note("lots", lot.id, lot);
    return callLot(lot, occasion(content(), `lot:${lot.id}`));
  });
}

/**
 * The changes that must come before a player's deletion, in the same commit. Nobody else loses a lot or a bid.
 * Read the player with the same `reading` first: their version then covers a lot or a bid made meanwhile.
 */
export async function leaveAuction(reading: Reading, playerId: string, leaving: Occasion): Promise<Change[]> {
  const lots = await reading.store.read(
    { table: "lots", where: { sellerId: playerId } },
    { table: "lots", where: { bidderId: playerId } },
  );
  const biddings = await Promise.all(lots.flat().map((lot) => biddingOn(reading, lot)));
  return biddings.flatMap((bidding) => leaveLot(playerId, bidding, leaving));
}
