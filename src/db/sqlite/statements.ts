// Turns queries and changes into Drizzle statements. Each shape of statement is built and prepared once.
import type Database from "better-sqlite3";
import { and, asc, desc, eq, getTableColumns, gte, inArray, lt, lte, type SQL, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { getTableConfig, type SQLiteColumn, type SQLiteSelectBuilder, type SQLiteTable } from "drizzle-orm/sqlite-core";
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

  function selection(
    table: TableName,
    distinct?: string,
    sum?: string,
    by: string[] = [],
  ): SQLiteSelectBuilder<undefined, "sync", unknown> {
    if (distinct) return db.selectDistinct({ [distinct]: columnOf(table, distinct) }) as never;
    const groups = Object.fromEntries(by.map((key) => [key, columnOf(table, key)]));
    return (
      sum
        ? db.select({ ...groups, [sum]: sql`coalesce(sum(${columnOf(table, sum)}), 0)`.mapWith(Number) })
        : db.select()
    ) as never;
  }

  return {
    select({ table, where = {}, distinct, sum, by = [], order = {}, limit = -1 }) {
      const filter = filterOf(table, where);
      const sorts = Object.entries(order);
      return prepared(`select ${table} ${distinct} ${sum} ${by} ${filter.shape} ${sorts}`, () =>
        selection(table, distinct, sum, by)
          .from(tables[table] as SQLiteTable)
          .where(filter.condition())
          .groupBy(...by.map((key) => columnOf(table, key)))
          .orderBy(...sorts.map(([key, way]) => (way === "up" ? asc : desc)(columnOf(table, key))))
          // SQLite compiles a statement again on every run if its limit is a bare parameter.
          .limit(sql`${sql.placeholder("limit")} + 0` as never),
      ).all({ ...filter.values, limit });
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
  const terms = Object.entries(where).flatMap(([key, wanted]): (() => SQL)[] => {
    const column = columnOf(table, key);
    const slot = (suffix: string | number, value: unknown): (() => SQL) => {
      values[`${key}.${suffix}`] = column.mapToDriverValue(value);
      return () => sql`${sql.placeholder(`${key}.${suffix}`)}`;
    };
    if (typeof wanted === "object" && !Array.isArray(wanted)) {
      const ends = Object.entries(wanted!).filter(([, value]) => value !== undefined);
      return ends.map(([end, value]) => {
        const bound = slot(end, value);
        return () => (end === "from" ? gte : lte)(column, bound());
      });
    }
    const slots = [wanted].flat().map((value, index) => slot(index, value));
    // An empty list has no slot by which its statement could be told from one without it.
    if (slots.length === 0) slot("none", 0);
    return [
      () =>
        inArray(
          column,
          slots.map((place) => place()),
        ),
    ];
  });
  return { shape: Object.keys(values).join(), values, condition: () => and(...terms.map((term) => term())) };
}
