// Calls the auction's rounds, and shows it to those who watch.

import { matchMaker } from "@colyseus/core";
import { auctionLane, callRound, readQueue } from "../db/auction.ts";
import { readNames } from "../db/relations.ts";
import type { Store } from "../db/store.ts";
import type { Lot } from "../progress/records.ts";
import type { AuctionView } from "../schema/keeping.ts";
import { nextRunOf } from "./pulse.ts";
import type { Services } from "./services.ts";
import { tell } from "./visitors.ts";

const LOTS_SHOWN = 8;

/** Published, with no news in it, when anything about that auction may have changed. */
export const auctionTopic = auctionLane;

export function announceAuction(test: boolean): void {
  matchMaker.presence.publish(auctionTopic(test), null);
}

/** While the server is down nothing is called, so no lot is sold while nobody could bid. */
export function runAuctions({ keeper, library, pulse, log }: Services): void {
  async function call(test: boolean): Promise<void> {
    const round = nextRunOf(library.content(), "callAuction", Date.now());
    const outcome = await callRound(keeper, library.content, test, round);
    if ("refusal" in outcome) return;
    announceAuction(test);
    for (const id of outcome.reply) tell(id, { type: "stale", what: "mail" });
  }
  pulse.on("callAuction", () => {
    for (const test of [false, true]) call(test).catch((err) => log.error({ err }, "a round of the auction failed"));
  });
}

export async function showLots(store: Store, lots: readonly Lot[]): Promise<AuctionView["lots"]> {
  const named = await readNames(
    store,
    lots.flatMap(({ sellerId, bidderId }) => [sellerId, bidderId]),
  );
  return lots.map(({ version: _version, test: _test, place: _place, sellerId, bidderId, ...lot }) => ({
    seller: named(sellerId),
    bidder: bidderId === null ? null : named(bidderId),
    ...lot,
  }));
}

export async function showAuction({ keeper: { store }, library }: Services, test: boolean): Promise<AuctionView> {
  const lots = await showLots(store, await readQueue(store, test, LOTS_SHOWN));
  const now = Date.now();
  return { lots, nextCallInMs: nextRunOf(library.content(), "callAuction", now) - now };
}
