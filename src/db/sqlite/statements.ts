// Turns queries and changes into Drizzle statements. Each shape of statement is built and prepared once.
import type Database from "better-sqlite3";
import { and, eq, getTableColumns, inArray, lt, type SQL, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { getTableConfig, type SQLiteColumn, type SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Change } from "../../progress/records.ts";
import type { Expectation, Query, StoredRows, TableName } from "../store.ts";
import * as tables from "../tables.ts";

type Values = Record<string, unknown>;

interface Prepared {
  all(values: Values): unknown[];
  run(values: Values): unknown;
}

export interface Statements {
  select(query: Query): unknown[];
  apply(change: Change<StoredRows>): void;
  raise(expectation: Expectation): void;
  forgetReceipts(before: number): void;
}

export function createStatements(sqlite: Database.Database): Statements {
  const db = drizzle(sqlite);
  const cache = new Map<string, Prepared>();

  function prepared(shape: string, build: () => { prepare(): unknown }): Prepared {
    if (!cache.has(shape)) cache.set(shape, build().prepare() as Prepared);
    return cache.get(shape)!;
  }

  function put(name: TableName): { prepare(): unknown } {
    const table: SQLiteTable = tables[name];
    const columns = Object.entries(getTableColumns(table));
    const insert = db.insert(table).values(Object.fromEntries(columns.map(([key]) => [key, sql.placeholder(key)])));
    const config = getTableConfig(table);
    const target = config.primaryKeys[0]?.columns ?? config.columns.filter((column) => column.primary);
    if (target.length === 0) return insert;
    const rest = columns.filter(([, column]) => !target.some((part) => part.name === column.name));
    const set = Object.fromEntries(rest.map(([key, column]) => [key, sql`excluded.${sql.identifier(column.name)}`]));
    return insert.onConflictDoUpdate({ target, set });
  }

  return {
    select({ table, where = {}, distinct }) {
      const filter = filterOf(table, where);
      return prepared(`select ${table} ${distinct} ${filter.shape}`, () => {
        const select = distinct ? db.selectDistinct({ [distinct]: columnOf(table, distinct) }) : db.select();
        return select.from(tables[table] as SQLiteTable).where(filter.condition());
      }).all(filter.values);
    },
    apply(change) {
      const { table } = change;
      if ("put" in change) {
        prepared(`put ${table}`, () => put(table)).run(change.put);
        return;
      }
      const filter = filterOf(table, change.remove);
      if (filter.shape === "") throw new Error(`A change would remove every row of ${table}.`);
      prepared(`remove ${table} ${filter.shape}`, () => db.delete(tables[table]).where(filter.condition())).run(
        filter.values,
      );
    },
    raise({ table, id, version }) {
      prepared(`raise ${table}`, () =>
        db
          .update(tables[table])
          .set({ version: sql`${sql.placeholder("version")}` })
          .where(eq(tables[table].id, sql.placeholder("id"))),
      ).run({ id, version: version + 1 });
    },
    forgetReceipts(before) {
      db.delete(tables.receipts).where(lt(tables.receipts.at, before)).run();
    },
  };
}

function columnOf(table: TableName, key: string): SQLiteColumn {
  return getTableColumns(tables[table] as SQLiteTable)[key]!;
}

function filterOf(table: TableName, where: Values): { shape: string; values: Values; condition(): SQL | undefined } {
  const values: Values = {};
  const terms = Object.entries(where).map(([key, wanted]) => {
    const column = columnOf(table, key);
    const slots = [wanted].flat().map((value, index) => {
      values[key + index] = column.mapToDriverValue(value);
      return key + index;
    });
    return { key, column, slots };
  });
  return {
    shape: terms.map(({ key, slots }) => key + slots.length).join(),
    values,
    condition: () =>
      and(
        ...terms.map(({ column, slots }) =>
          inArray(
            column,
            slots.map((slot) => sql`${sql.placeholder(slot)}`),
          ),
        ),
      ),
  };
}
