// The Store's work on SQLite. Commits that arrive together share one transaction, and so one wait for the disk.
import Database from "better-sqlite3";
import type { Commit, Query, Verdict } from "../store.ts";
import { claimFile, isBusy, openFile, watchFile } from "./open.ts";
import { createStatements } from "./statements.ts";

const LOCK_RETRY_MS = 10;
const LOCK_PATIENCE_MS = 5000;
const RECEIPT_LIFE_MS = 7 * 86_400_000;
const TIDY_EVERY_MS = 60_000;

/** Errors cross the thread's border as plain data. */
export type Attempt<Value> = { value: Value } | { error: string; passing: boolean };

export interface Engine {
  read(queries: readonly Query[]): Attempt<unknown[][]>;
  commit(commit: Commit): Promise<Attempt<Verdict>>;
  close(): void;
}

interface Waiting {
  commit: Commit;
  since: number;
  answer(attempt: Attempt<Verdict>): void;
}

export function createEngine(path: string, exclusive: boolean): Engine {
  const lock = exclusive ? claimFile(path) : undefined;
  const sqlite = openFile(path);
  const statements = createStatements(sqlite);
  const checkFile = watchFile(path);
  let waiting: Waiting[] = [];
  let tidiedAt = 0;

  // Inside the group's transaction this one is a savepoint, so a commit that fails takes no other with it.
  const write = sqlite.transaction(({ key, expect, changes, reply }: Commit): Verdict => {
    const [receipt] = key ? (statements.select({ table: "receipts", where: { key } }) as { reply: string }[]) : [];
    if (receipt) return { reply: JSON.parse(receipt.reply) };
    for (const { table, id, version } of expect) {
      const [row] = statements.select({ table, where: { id } }) as { version: number }[];
      if ((row?.version ?? 0) !== version) return "conflict";
    }
    for (const change of changes) statements.apply(change);
    for (const expectation of expect) statements.raise(expectation);
    if (key)
      statements.apply({ table: "receipts", put: { key, reply: JSON.stringify(reply ?? null), at: Date.now() } });
    return { reply };
  });

  function attemptWrite(commit: Commit): Attempt<Verdict> {
    try {
      return { value: write(commit) };
    } catch (error) {
      if (isPassing(error)) throw error;
      const isTaken = error instanceof Database.SqliteError && error.code === "SQLITE_CONSTRAINT_UNIQUE";
      return isTaken ? { value: "conflict" } : failure(error);
    }
  }

  const writeGroup = sqlite.transaction((group: readonly Waiting[]) => {
    if (Date.now() - tidiedAt > TIDY_EVERY_MS) {
      tidiedAt = Date.now();
      statements.forgetReceipts(tidiedAt - RECEIPT_LIFE_MS);
    }
    return group.map(({ commit }) => attemptWrite(commit));
  });

  function flush(): void {
    const group = waiting;
    waiting = [];
    try {
      checkFile();
      for (const [index, attempt] of writeGroup.immediate(group).entries()) group[index]!.answer(attempt);
    } catch (error) {
      for (const entry of group) {
        if (isBusy(error) && Date.now() - entry.since < LOCK_PATIENCE_MS) waiting.push(entry);
        else entry.answer(failure(error));
      }
      if (waiting.length > 0) setTimeout(flush, LOCK_RETRY_MS);
    }
  }

  const snapshot = sqlite.transaction((queries: readonly Query[]) => queries.map(statements.select));

  return {
    read(queries) {
      try {
        return { value: snapshot(queries) };
      } catch (error) {
        return failure(error);
      }
    },
    commit: (commit) =>
      new Promise((answer) => {
        if (waiting.push({ commit, since: Date.now(), answer }) === 1) setImmediate(flush);
      }),
    close() {
      sqlite.close();
      lock?.close();
    },
  };
}

function isPassing(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN|NOMEM)/.test(error.code);
}

function failure(error: unknown): Attempt<never> {
  return { error: (error as Error).message, passing: isPassing(error) };
}
