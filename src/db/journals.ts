// Reading journals, and letting them go. What is in them is the rooms' business.
import type { Commit, Store, StoredRows } from "./store.ts";

const DAY_MS = 86_400_000;
/** So that no transaction keeps others waiting. */
const REMOVED_AT_ONCE = 20;

export interface Retention {
  days: number;
  megabytes: number;
}

export interface StoredJournal {
  journal: StoredRows["journals"];
  /** In order. */
  pages: StoredRows["pages"][];
}

export async function readJournal(store: Store, id: string, fromPage = 0): Promise<StoredJournal | undefined> {
  const [[journal], pages] = await store.read(
    { table: "journals", where: { id } },
    { table: "pages", where: { id, page: { from: fromPage } }, order: { page: "up" } },
  );
  return journal && { journal, pages };
}

export function forgetJournal(id: string): Commit["changes"] {
  const remove = { id };
  return [
    { table: "custodies", remove },
    { table: "journals", remove },
    { table: "pages", remove },
    { table: "checkpoints", remove },
    { table: "replays", remove },
  ];
}

/** Removes the replays that are too old, and then the oldest until the rest fit. */
export async function forgetOldReplays(store: Store, { days, megabytes }: Retention): Promise<void> {
  const [[total]] = await store.read({ table: "replays", sum: "size" });
  let excess = total!.size - megabytes * 1e6;
  for (;;) {
    const [oldest] = await store.read({ table: "replays", order: { endedAt: "up" }, limit: REMOVED_AT_ONCE });
    const doomed = oldest.filter(({ endedAt, size }) => {
      const isDoomed = excess > 0 || endedAt <= Date.now() - days * DAY_MS;
      excess -= size;
      return isDoomed;
    });
    if (doomed.length > 0) await store.commit({ expect: [], changes: doomed.flatMap(({ id }) => forgetJournal(id)) });
    if (doomed.length < REMOVED_AT_ONCE) return;
  }
}
