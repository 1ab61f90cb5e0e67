// A player's right to their data: a copy of it, and its end. Both follow from the tables, so a new one is covered.
import { randomUUID } from "node:crypto";
import { getTableColumns } from "drizzle-orm";
import { getTableConfig, type SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Content } from "../progress/content.ts";
import { leaveAuction } from "./auction.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";
import type { Query, Store, StoredRows, TableName } from "./store.ts";
import * as tables from "./tables.ts";

/** A save's setup and world hold its seed, which would foretell the battle. */
const WITHHELD: { [Name in TableName]?: (keyof StoredRows[Name])[] } = {
  accounts: ["passwordHash"],
  saves: ["setup", "world"],
};

/** A row is the data of the first player that it names. To any other it is a secret, such as who has blocked them. */
function ownerOf(table: SQLiteTable): string | undefined {
  if (table === tables.accounts || table === tables.players) return "id";
  const naming = getTableConfig(table)
    .foreignKeys.map((key) => key.reference())
    .filter(({ foreignTable }) => foreignTable === tables.accounts || foreignTable === tables.players)
    .map(({ columns }) => columns[0]!.name);
  return Object.entries(getTableColumns(table)).find(([, column]) => naming.includes(column.name))?.[0];
}

/** By table, from one snapshot. */
export async function readOwnData(store: Store, playerId: string): Promise<Record<string, Record<string, unknown>[]>> {
  const queries = Object.entries(tables).flatMap(([name, table]) => {
    const owner = ownerOf(table);
    return owner ? [{ table: name, where: { [owner]: playerId } } as Query] : [];
  });
  const answers = await store.read(...queries);
  return Object.fromEntries(
    queries.map(({ table }, index) => {
      const withheld: string[] = WITHHELD[table] ?? [];
      const shown = (row: object) => Object.fromEntries(Object.entries(row).filter(([key]) => !withheld.includes(key)));
      return [table, answers[index]!.map(shown)];
    }),
  );
}

/** Those who notice a deletion: their friend list has changed, or their bid has come back. */
export interface Bereft {
  friends: string[];
  bidders: string[];
}

/** Every row that names the player goes with the account. */
export function deleteAccount(keeper: Keeper, content: Content, id: string): Promise<Outcome<Bereft, "in_battle">> {
  return keeper.change<Bereft, "in_battle">(`delete:${randomUUID()}`, [id], async (reading) => {
    await reading.record("players", id);
    const [fought, running, own, askers] = await reading.store.read(
      { table: "entrants", where: { playerId: id }, distinct: "battleId" },
      { table: "battles", where: { status: "running" }, distinct: "id" },
      { table: "relations", where: { playerId: id, kind: ["asked", "friend"] } },
      { table: "relations", where: { otherId: id, kind: "asked" } },
    );
    const isRunning = new Set(running.map((battle) => battle.id));
    if (fought.some(({ battleId }) => isRunning.has(battleId))) return { refusal: "in_battle" };
    const friends = [...own.map(({ otherId }) => otherId), ...askers.map(({ playerId }) => playerId)];
    const refunds = await leaveAuction(reading, id, occasion(content, "lotEnded"));
    const bidders = refunds.flatMap((change) => (change.table === "players" && "put" in change ? [change.put.id] : []));
    return { changes: [...refunds, { table: "accounts", remove: { id } }], reply: { friends, bidders } };
  });
}
