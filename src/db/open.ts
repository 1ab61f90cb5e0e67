import type { Store } from "./store.ts";

export function isPostgres(database: string): boolean {
  return /^postgres(ql)?:\/\//.test(database);
}

/** `database` is a PostgreSQL address or a SQLite file. A server has the file `exclusive`, and commands only visit. */
export async function openStore(database: string, options?: { exclusive: boolean }): Promise<Store> {
  if (isPostgres(database)) return (await import("./postgres/store.ts")).openPostgresStore(database);
  return (await import("./sqlite/store.ts")).openSqliteStore(database, options);
}
