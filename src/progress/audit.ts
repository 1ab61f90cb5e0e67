// Holds what players have against the ledger. It trusts neither, and shares no code with the rules that write them.
import type { Rows } from "./records.ts";

/** All rows of some players, from one snapshot. `ledger` may be summed by player and asset. */
export type Books = {
  [Table in "players" | "pets" | "items" | "escrow" | "letters" | "attachments" | "lots"]: Rows[Table][];
} & {
  ledger: Pick<Rows["ledger"], "playerId" | "asset" | "amount">[];
};

/** Each fault in words. `lots` may hold other players' lots too. */
export function faultsIn(books: Books): string[] {
  const faults: string[] = [];
  const accounts = new Map(books.players.map(({ id }) => [id, new Map<string, { has: number; entered: number }>()]));
  const note = (side: "has" | "entered", playerId: string | null, asset: string, amount: number): void => {
    const assets = accounts.get(playerId!);
    if (!assets) return;
    if (side === "has" && !(Number.isSafeInteger(amount) && amount >= 0))
      faults.push(`${playerId} holds ${amount} of ${asset}`);
    const sums = assets.get(asset) ?? { has: 0, entered: 0 };
    sums[side] += amount;
    assets.set(asset, sums);
  };

  for (const { id, exp, gold, fightingPet } of books.players) {
    note("has", id, "exp", exp);
    note("has", id, "gold", gold);
    if (!books.pets.some((pet) => pet.id === fightingPet && pet.playerId === id))
      faults.push(`${id} has no fighting pet`);
  }
  for (const { playerId, id, exp } of books.pets) {
    note("has", playerId, `pet:${id}`, 1);
    note("has", playerId, `petExp:${id}`, exp);
  }
  for (const { playerId, item, count } of [...books.items, ...books.escrow, ...books.attachments])
    note("has", playerId, `item:${item}`, count);
  for (const { playerId, gold } of books.letters) note("has", playerId, "gold", gold);
  for (const { sellerId, item, count, bidderId, bid } of books.lots) {
    note("has", sellerId, `item:${item}`, count);
    note("has", bidderId, "gold", bid);
  }
  for (const { playerId, asset, amount } of books.ledger) note("entered", playerId, asset, amount);

  for (const [playerId, assets] of accounts) {
    for (const [asset, { has, entered }] of assets) {
      if (has !== entered) faults.push(`${playerId} has ${has} of ${asset}, and the ledger says ${entered}`);
    }
  }
  return faults;
}
