// Opens the database file and brings it up to date, or says in one line why not.
import { existsSync, statSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { MIGRATIONS } from "../../paths.ts";

const migrationsFolder = `${MIGRATIONS}/sqlite`;

export function openFile(path: string): Database.Database {
  // It holds password hashes and the signing secret.
  if (!existsSync(path)) writeFileSync(path, "", { mode: 0o600, flag: "a" });
  const sqlite = new Database(path);
  const known = readMigrationFiles({ migrationsFolder }).length;
  const format = sqlite.pragma("user_version", { simple: true }) as number;
  if (format > known) throw new Error(`it is in format ${format}, and this version of Salvo reads up to ${known}`);
  sqlite.pragma("journal_mode = WAL");
  sqlite.pragma("synchronous = FULL");
  // The sweeper comes first. This catches up with it when writes never pause, so that the log can start over.
  sqlite.pragma("wal_autocheckpoint = 4000");
  // A migration that rebuilds a table would otherwise cascade into the rows that refer to it.
  sqlite.pragma("foreign_keys = OFF");
  migrate(drizzle(sqlite), { migrationsFolder });
  // Written every time, since that also proves that the file can be written.
  sqlite.pragma(`user_version = ${known}`);
  sqlite.pragma("foreign_keys = ON");
  // The thread waits for a lock by itself, so that it can answer reads meanwhile.
  sqlite.pragma("busy_timeout = 0");
  return sqlite;
}

/**
 * A second server would take the first one's running battles for the remains of a crash.
 * The operating system lets go of this lock however the process ends.
 */
export function claimFile(path: string): Database.Database {
  const lock = new Database(`${path}-lock`, { timeout: 1000 });
  try {
    lock.pragma("journal_mode = MEMORY");
    return lock.exec("BEGIN EXCLUSIVE");
  } catch (error) {
    throw isBusy(error) ? new Error("another Salvo server is using it") : error;
  }
}

/** SQLite would go on writing to a file that was deleted or replaced, and all of that would be lost with the process. */
export function watchFile(path: string): () => void {
  const identity = (): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const opened = identity();
  return () => {
    if (identity() !== opened) throw new Database.SqliteError("the database file is gone", "SQLITE_CANTOPEN");
  };
}

export function isBusy(error: unknown): boolean {
  return error instanceof Database.SqliteError && error.code.startsWith("SQLITE_BUSY");
}
