// Undoing a ledger entry. The entry stays, and its opposite is added with a cause that names it.
import { lookUp } from "./content.ts";
import type { Holdings } from "./holdings.ts";
import type { Change, Letter, Rows, Ruling } from "./records.ts";

export type Entry = Omit<Rows["ledger"], "playerId">;

export type Standing = "reversible" | "reversed" | "final";

export type ReversalRefusal = "no_such_entry" | "already_reversed" | "cannot_reverse" | "already_spent";

const REVERSAL = "reversal:";

export function reversalCause({ at, cause }: Entry): string {
  return `${REVERSAL}${at}:${cause}`;
}

/** One for each entry. Entries have no id, so of several that are alike the first ones count as reversed. */
export function standingsOf(entries: readonly Entry[], reversals: readonly Entry[]): Standing[] {
  const unmatched = [...reversals];
  return entries.map((entry) => {
    // The ledger does not keep what a pet was like, so a pet could not be given back.
    if (entry.cause.startsWith(REVERSAL) || entry.asset.startsWith("pet")) return "final";
    const index = unmatched.findIndex(
      ({ asset, amount, cause }) => asset === entry.asset && amount === -entry.amount && cause === reversalCause(entry),
    );
    if (index < 0) return "reversible";
    unmatched.splice(index, 1);
    return "reversed";
  });
}

export interface Findings {
  /** Of the entries that are just like this one. */
  standings: Standing[];
  /** The letter that brought it, if any. */
  letter: Letter | undefined;
}

/** What still waits in its letter is taken from there. The occasion's cause must be `reversalCause(entry)`. */
export function reverse(
  holdings: Holdings,
  { asset, amount }: Entry,
  { standings, letter }: Findings,
): Ruling<null, ReversalRefusal> {
  if (standings.length === 0) return { refusal: "no_such_entry" };
  if (standings.includes("final")) return { refusal: "cannot_reverse" };
  if (!standings.includes("reversible")) return { refusal: "already_reversed" };

  const { taken, changes } = letter && amount > 0 ? takeFrom(letter, asset, amount) : { taken: 0, changes: [] };
  const rest = amount - taken;
  if (asset === "gold" || asset === "exp") {
    if (holdings.player[asset] < rest) return { refusal: "already_spent" };
    holdings.gain(asset, -rest);
  } else {
    const item = asset.slice("item:".length);
    if (!lookUp(holdings.occasion.content.items, item)) return { refusal: "cannot_reverse" };
    if (holdings.count(item) < rest) return { refusal: "already_spent" };
    holdings.gainItem(item, -rest);
  }
  holdings.enter(asset, -taken);
  return holdings.ruling(null, ...changes);
}

function takeFrom({ items, ...letter }: Letter, asset: string, most: number): { taken: number; changes: Change[] } {
  if (asset === "gold") {
    const taken = Math.min(letter.gold, most);
    return { taken, changes: [{ table: "letters", put: { ...letter, gold: letter.gold - taken } }] };
  }
  const row = items.find(({ item }) => `item:${item}` === asset);
  if (!row) return { taken: 0, changes: [] };
  return row.count > most
    ? { taken: most, changes: [{ table: "attachments", put: { ...row, count: row.count - most } }] }
    : { taken: row.count, changes: [{ table: "attachments", remove: { letterId: letter.id, item: row.item } }] };
}
