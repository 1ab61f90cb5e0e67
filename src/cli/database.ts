import { existsSync } from "node:fs";
import type { Keeper } from "../db/keeper.ts";
import { isPostgres, openStore } from "../db/open.ts";
import { readSettings } from "./settings.ts";

export function existingDatabase(): string {
  const database = readSettings().DATABASE_URL;
  if (!isPostgres(database) && !existsSync(database))
    throw new Error(`There is no database at ${database}. Set DATABASE_URL as for the server.`);
  return database;
}

/** Opens the database of DATABASE_URL beside any server that runs on it. */
export async function withDatabase<Value>(work: (keeper: Keeper) => Promise<Value>): Promise<Value> {
  const file = existingDatabase();
  const [{ Keeper }, store] = await Promise.all([import("../db/keeper.ts"), openStore(file)]);
  return work(new Keeper(store)).finally(() => store.close());
}
