// One player's ledger as an admin reads it, and the reversal of an entry.
import type { Content } from "../progress/content.ts";
import { Holdings } from "../progress/holdings.ts";
import {
  type Entry,
  type ReversalRefusal,
  reversalCause,
  reverse,
  type Standing,
  standingsOf,
} from "../progress/reversal.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";
import { readLetters } from "./mail.ts";
import type { Store } from "./store.ts";

async function withStandings(store: Store, playerId: string, entries: Entry[]): Promise<Standing[]> {
  const cause = [...new Set(entries.map(reversalCause))];
  const [reversals] = await store.read({ table: "ledger", where: { playerId, cause } });
  return standingsOf(entries, reversals);
}

/** The newest first, about `limit` of them: the entries of one moment stay together, so that pages part by time. */
export async function readLedger(
  store: Store,
  playerId: string,
  limit: number,
  before = Number.MAX_SAFE_INTEGER,
): Promise<(Entry & { standing: Standing })[]> {
  const to = before - 1;
  const order = { at: "down", cause: "up", asset: "up" } as const;
  const [newest] = await store.read({ table: "ledger", where: { playerId, at: { to } }, order, limit });
  if (newest.length === 0) return [];
  const [rows] = await store.read({ table: "ledger", where: { playerId, at: { from: newest.at(-1)!.at, to } }, order });
  const standings = await withStandings(store, playerId, rows);
  return rows.map(({ playerId: _owner, ...entry }, index) => ({ ...entry, standing: standings[index]! }));
}

export function reverseEntry(
  keeper: Keeper,
  content: Content,
  { key, playerId, entry }: { key: string; playerId: string; entry: Entry },
): Promise<Outcome<null, ReversalRefusal>> {
  return keeper.change<null, ReversalRefusal>(`reverse:${key}`, [playerId], async (reading) => {
    // The player's version covers what is read of them next.
    const [player] = await reading.players([playerId]);
    if (!player) return { refusal: "no_such_entry" };
    const [alike, sent] = await reading.store.read(
      { table: "ledger", where: { ...entry, playerId } },
      { table: "letters", where: { playerId, sentAt: entry.at } },
    );
    const ids = sent.filter(({ senderId }) => senderId === null).map(({ id }) => id);
    const letters = await readLetters(reading.store, playerId, ids);
    const letter = letters.find(({ gold, items }) =>
      entry.asset === "gold" ? gold > 0 : items.some(({ item }) => `item:${item}` === entry.asset),
    );
    const holdings = new Holdings(player, occasion(content, reversalCause(entry)));
    return reverse(holdings, entry, { standings: await withStandings(reading.store, playerId, alike), letter });
  });
}
