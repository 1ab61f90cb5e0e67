// The Store's work on SQLite. Commits that arrive together share one transaction, and so one wait for the disk.
import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { type Bound, createStatements } from "../statements.ts";
import type { Commit, Query, Verdict } from "../store.ts";
import * as tables from "../tables.ts";
import { stepsOf } from "../transaction.ts";
import { claimFile, isBusy, openFile, watchFile } from "./open.ts";
import { Sweeper } from "./sweeper.ts";

const LOCK_RETRY_MS = 10;
const LOCK_PATIENCE_MS = 5000;

/** Errors cross the thread's border as plain data. */
export type Attempt<Value> = { value: Value } | { error: string; passing: boolean };

export interface Engine {
  read(queries: readonly Query[]): Attempt<unknown[][]>;
  commit(commit: Commit): Promise<Attempt<Verdict>>;
  close(): Promise<Attempt<null>>;
}

interface Waiting {
  commit: Commit;
  since: number;
  answer(attempt: Attempt<Verdict>): void;
}

interface Prepared {
  execute(values: Record<string, unknown>): { sync(): unknown };
}

function run([statement, values]: Bound<Prepared>): unknown {
  return statement.execute(values).sync();
}

export function createEngine(path: string, exclusive: boolean): Engine {
  const lock = exclusive ? claimFile(path) : undefined;
  const sqlite = openFile(path);
  const statements = createStatements<Prepared>(drizzle(sqlite), tables);
  const checkFile = watchFile(path);
  const sweeper = new Sweeper(path);
  let waiting: Waiting[] = [];

  // Inside the group's transaction this one is a savepoint, so a commit that fails takes no other with it.
  const write = sqlite.transaction((commit: Commit): Verdict => {
    const steps = stepsOf(statements, commit);
    let step = steps.next();
    while (!step.done) step = steps.next(run(step.value));
    return step.value;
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

  const writeGroup = sqlite.transaction((group: readonly Waiting[]) => group.map(({ commit }) => attemptWrite(commit)));

  function flush(): void {
    const group = waiting;
    waiting = [];
    try {
      checkFile();
      for (const [index, attempt] of writeGroup.immediate(group).entries()) group[index]!.answer(attempt);
      sweeper.noteWrite();
    } catch (error) {
      for (const entry of group) {
        if (isBusy(error) && Date.now() - entry.since < LOCK_PATIENCE_MS) waiting.push(entry);
        else entry.answer(failure(error));
      }
      if (waiting.length > 0) setTimeout(flush, LOCK_RETRY_MS);
    }
  }

  const snapshot = sqlite.transaction((queries: readonly Query[]) =>
    queries.map((query) => run(statements.select(query)) as unknown[]),
  );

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
    async close() {
      await sweeper.stop();
      sqlite.close();
      lock?.close();
      return { value: null };
    },
  };
}

function isPassing(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN|NOMEM)/.test(error.code);
}

function failure(error: unknown): Attempt<never> {
  return { error: (error as Error).message, passing: isPassing(error) };
}
