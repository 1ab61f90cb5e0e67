// The audit of the ledger. It reads a few players at a time, each few from one snapshot, so it can run during play.
import { faultsIn } from "../progress/audit.ts";
import type { Store } from "./store.ts";

const PLAYERS_AT_ONCE = 20;
const FAULTS_NAMED = 100;

export interface Audit {
  players: number;
  faulty: number;
  faults: string[];
}

/** With `test`, of only the test accounts or only the others. */
export async function auditLedger(store: Store, test?: boolean): Promise<Audit> {
  const audit: Audit = { players: 0, faulty: 0, faults: [] };
  for (let last = ""; ; ) {
    const where = { id: { from: last }, test: test ?? [true, false] };
    const [accounts] = await store.read({ table: "accounts", where, order: { id: "up" }, limit: PLAYERS_AT_ONCE });
    const ids = accounts.map(({ id }) => id).filter((id) => id !== last);
    if (ids.length === 0) return audit;
    last = ids.at(-1)!;
    const faults = await auditPlayers(store, ids);
    audit.players += ids.length;
    audit.faulty += faults.length;
    audit.faults.push(...faults.slice(0, FAULTS_NAMED - audit.faults.length));
  }
}

async function auditPlayers(store: Store, ids: string[]): Promise<string[]> {
  const where = { playerId: ids };
  const [players, pets, items, escrow, letters, attachments, ledger, selling, bidding] = await store.read(
    { table: "players", where: { id: ids } },
    { table: "pets", where },
    { table: "items", where },
    { table: "escrow", where },
    { table: "letters", where: { ...where, gold: { from: 1 } } },
    { table: "attachments", where },
    { table: "ledger", where, sum: "amount", by: ["playerId", "asset"] },
    { table: "lots", where: { sellerId: ids } },
    { table: "lots", where: { bidderId: ids } },
  );
  const lots = [...new Map([...selling, ...bidding].map((lot) => [lot.id, lot])).values()];
  return faultsIn({ players, pets, items, escrow, letters, attachments, ledger, lots });
}
