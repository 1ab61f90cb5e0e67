// Moves a SQLite database into an empty PostgreSQL one, in one transaction that commits only if the copy reads the same.
import { createHash } from "node:crypto";
import { getTableColumns, getTableName, type Table } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { getTableConfig, type SQLiteTable } from "drizzle-orm/sqlite-core";
import { pack } from "msgpackr";
import pg from "pg";
import { claimFile, openFile } from "../sqlite/open.ts";
import type { TableName } from "../store.ts";
import * as definitions from "../tables.ts";
import { openPostgresStore } from "./store.ts";
import { tables } from "./tables.ts";

const ROWS_AT_ONCE = 250;

type Row = Record<string, unknown>;

/** Counts rows and sums their hashes, so that their order does not matter. */
class Tally {
  rows = 0;
  sum = 0n;

  add(row: Row): void {
    this.rows++;
    this.sum += createHash("sha256").update(pack(row)).digest().readBigUInt64LE();
  }
}

/** Answers with the number of rows of each table. */
export async function copyToPostgres(file: string, url: string): Promise<Record<string, number>> {
  const lock = claimFile(file);
  const sqlite = openFile(file);
  const client = new pg.Client(url);
  try {
    await (await openPostgresStore(url)).close();
    await client.connect();
    await client.query("BEGIN");
    const db = drizzle(client);
    const counts: Record<string, number> = {};
    for (const name of parentsFirst()) {
      const table = client.escapeIdentifier(getTableName(tables[name]));
      await client.query(`LOCK TABLE ${table}`);
      if ((await db.$count(tables[name])) > 0) throw new Error(`The target is not empty: ${name} has rows.`);

      const [written, batch] = [new Tally(), [] as Row[]];
      for (const raw of sqlite.prepare<[], Row>(`SELECT * FROM ${table} ORDER BY rowid`).iterate()) {
        const row = decode(definitions[name], raw);
        written.add(row);
        if (batch.push(row) === ROWS_AT_ONCE) await db.insert(tables[name]).values(batch.splice(0));
      }
      if (batch.length > 0) await db.insert(tables[name]).values(batch);

      const found = new Tally();
      await client.query(`DECLARE copied CURSOR FOR SELECT * FROM ${table}`);
      for (let rows: Row[] | undefined; rows?.length !== 0; ) {
        ({ rows } = await client.query<Row>(`FETCH ${ROWS_AT_ONCE} FROM copied`));
        for (const raw of rows) found.add(decode(tables[name], raw));
      }
      await client.query("CLOSE copied");
      if (found.rows !== written.rows || found.sum !== written.sum) throw new Error(`The copy of ${name} differs.`);
      counts[name] = found.rows;
    }
    await client.query("COMMIT");
    return counts;
  } catch (error) {
    // Drizzle's own error would print the rows.
    throw (error as Error).cause ?? error;
  } finally {
    await client.end();
    sqlite.close();
    lock.close();
  }
}

function decode(table: Table, raw: Row): Row {
  const columns = Object.entries(getTableColumns(table));
  return Object.fromEntries(
    columns.map(([key, column]) => [
      key,
      raw[column.name] === null ? null : column.mapFromDriverValue(raw[column.name]),
    ]),
  );
}

function parentsFirst(): TableName[] {
  const sorted = new Set<SQLiteTable>();
  const visit = (table: SQLiteTable): void => {
    for (const key of getTableConfig(table).foreignKeys) visit(key.reference().foreignTable);
    sorted.add(table);
  };
  for (const table of Object.values(definitions)) visit(table);
  const names = Object.keys(definitions) as TableName[];
  return [...sorted].map((table) => names.find((name) => definitions[name] === table)!);
}
