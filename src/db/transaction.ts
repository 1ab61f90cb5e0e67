// What a commit does inside its transaction, written once. It yields each statement, so that SQLite can answer at
// once and PostgreSQL later.
import type { Bound, Statements } from "./statements.ts";
import type { Commit, Verdict } from "./store.ts";

const RECEIPT_LIFE_MS = 7 * 86_400_000;
const TIDY_EVERY_MS = 60_000;

export type Steps<Prepared> = Generator<Bound<Prepared>, Verdict, unknown>;

let tidiedAt = 0;

/** Nothing is written before the verdict is known. The caller keeps others from the key and the expected records. */
export function* stepsOf<Prepared>(statements: Statements<Prepared>, commit: Commit): Steps<Prepared> {
  const { key, expect, changes, reply } = commit;
  if (key) {
    const [receipt] = (yield statements.select({ table: "receipts", where: { key } })) as { reply: string }[];
    if (receipt) return { reply: JSON.parse(receipt.reply) };
  }
  for (const { table, id, version } of expect) {
    const [row] = (yield statements.select({ table, where: { id }, distinct: "version" })) as { version: number }[];
    if ((row?.version ?? 0) !== version) return "conflict";
  }
  for (const change of changes) yield statements.apply(withVersion(change));
  for (const expectation of expect) yield statements.raise(expectation);
  const at = Date.now();
  if (key) yield statements.apply({ table: "receipts", put: { key, reply: JSON.stringify(reply ?? null), at } });
  if (at - tidiedAt > TIDY_EVERY_MS) {
    tidiedAt = at;
    yield statements.apply({ table: "receipts", remove: { at: { to: at - RECEIPT_LIFE_MS } as never } });
  }
  return { reply };
}

/** A record that was stored at version 0 would still seem to be there once it has been removed. */
function withVersion(change: Commit["changes"][number]): Commit["changes"][number] {
  const isNew = "put" in change && "version" in change.put && change.put.version === 0;
  return isNew ? ({ ...change, put: { ...change.put, version: 1 } } as typeof change) : change;
}
