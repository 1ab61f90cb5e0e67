// Turns queries and changes into Drizzle statements, for either database. Each shape of statement is prepared once.
import {
  and,
  asc,
  type Column,
  desc,
  eq,
  getTableColumns,
  gte,
  inArray,
  lte,
  type SQL,
  sql,
  type Table,
} from "drizzle-orm";
import { type BaseSQLiteDatabase, getTableConfig, type SQLiteColumn, type SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Change } from "../progress/records.ts";
import type { Expectation, Query, StoredRows, TableName } from "./store.ts";
import * as definitions from "./tables.ts";

/** The largest limit that PostgreSQL's integer holds. */
const MOST_ROWS = 2 ** 31 - 1;

type Values = Record<string, unknown>;

/** A prepared statement of the database's own kind, and the values for its placeholders. */
export type Bound<Prepared> = [Prepared, Values];

export interface Statements<Prepared> {
  select(query: Query): Bound<Prepared>;
  apply(change: Change<StoredRows>): Bound<Prepared>;
  raise(expectation: Expectation): Bound<Prepared>;
}

/** Drizzle's builders for PostgreSQL have the same methods as SQLite's, whose types stand for both here. */
export function createStatements<Prepared>(database: object, tables: Record<TableName, Table>): Statements<Prepared> {
  const db = database as BaseSQLiteDatabase<"sync", unknown>;
  const cache = new Map<string, Prepared>();
  const tableOf = (name: TableName): SQLiteTable => tables[name] as SQLiteTable;
  const columnOf = (name: TableName, key: string): SQLiteColumn => getTableColumns(tableOf(name))[key]!;

  function prepared(shape: string, build: () => { prepare(name: string): unknown }): Prepared {
    if (!cache.has(shape)) cache.set(shape, build().prepare(`s${cache.size}`) as Prepared);
    return cache.get(shape)!;
  }

  function put(name: TableName): { prepare(): unknown } {
    const keys = Object.keys(getTableColumns(tables[name]));
    const insert = db.insert(tableOf(name)).values(Object.fromEntries(keys.map((key) => [key, sql.placeholder(key)])));
    const target = keyOf(name).map((key) => columnOf(name, key));
    if (target.length === 0) return insert;
    const rest = keys.filter((key) => !keyOf(name).includes(key));
    const set = Object.fromEntries(rest.map((key) => [key, sql`excluded.${sql.identifier(columnOf(name, key).name)}`]));
    return insert.onConflictDoUpdate({ target, set });
  }

  function selection({ table, distinct, sum, by = [] }: Query): ReturnType<typeof db.select<never>> {
    const columns = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, columnOf(table, key)]));
    if (distinct) return db.selectDistinct(columns([distinct])) as never;
    if (!sum) return db.select() as never;
    return db.select({
      ...columns(by),
      [sum]: sql`coalesce(sum(${columnOf(table, sum)}), 0)`.mapWith(Number),
    }) as never;
  }

  return {
    select(query) {
      const { table, where = {}, distinct, sum, by = [], order = {}, limit = MOST_ROWS } = query;
      const filter = filterOf((key) => columnOf(table, key), where);
      const statement = prepared(
        `select ${table} ${distinct} ${sum} ${by} ${filter.shape} ${Object.entries(order)}`,
        () =>
          selection(query)
            .from(tableOf(table))
            .$dynamic()
            .where(filter.condition())
            .groupBy(...by.map((key) => columnOf(table, key)))
            .orderBy(...sortsOf(query).map(([key, way]) => (way === "up" ? asc : desc)(columnOf(table, key))))
            // SQLite compiles a statement again on every run if its limit is a bare parameter.
            .limit(sql`${sql.placeholder("limit")} + 0` as never),
      );
      return [statement, { limit, ...filter.values }];
    },
    apply(change) {
      const { table } = change;
      if ("put" in change) return [prepared(`put ${table}`, () => put(table)), change.put];
      const filter = filterOf((key) => columnOf(table, key), change.remove);
      if (filter.shape === "") throw new Error(`A change would remove every row of ${table}.`);
      const remove = (): { prepare(): unknown } => db.delete(tableOf(table)).where(filter.condition());
      return [prepared(`remove ${table} ${filter.shape}`, remove), filter.values];
    },
    raise({ table, id, version }) {
      const raise = (): { prepare(): unknown } =>
        db
          .update(tableOf(table))
          .set({ version: sql`${sql.placeholder("version")}` })
          .where(eq(columnOf(table, "id"), sql.placeholder("id")));
      return [prepared(`raise ${table}`, raise), { id, version: version + 1 }];
    },
  };
}

/** Without an order of its own a query gets the key's, so that both databases answer alike. */
function sortsOf({ table, order, distinct, sum }: Query): [string, unknown][] {
  return order ? Object.entries(order) : distinct || sum ? [] : keyOf(table).map((key) => [key, "up"]);
}

/** The names of the columns of a table's primary key. */
function keyOf(name: TableName): string[] {
  const table: SQLiteTable = definitions[name];
  const parts = getTableConfig(table).primaryKeys[0]?.columns.map((column) => column.name) ?? [];
  const columns = Object.entries(getTableColumns(table));
  return columns.filter(([, column]) => column.primary || parts.includes(column.name)).map(([key]) => key);
}

function filterOf(
  columnOf: (key: string) => Column,
  where: Values,
): { shape: string; values: Values; condition(): SQL | undefined } {
  const values: Values = {};
  const terms = Object.entries(where).flatMap(([key, wanted]): (() => SQL)[] => {
    const column = columnOf(key);
    const slot = (suffix: string | number, value: unknown): (() => SQL) => {
      values[`${key}.${suffix}`] = value === undefined ? null : column.mapToDriverValue(value);
      return () => sql`${sql.placeholder(`${key}.${suffix}`)}`;
    };
    if (typeof wanted === "object" && !Array.isArray(wanted)) {
      const ends = Object.entries(wanted!).filter(([, value]) => value !== undefined);
      return ends.map(([end, value]) => {
        const bound = slot(end, value);
        return () => (end === "from" ? gte : lte)(column, bound());
      });
    }
    // Filled up with nulls, which match nothing, to a power of two: lists of any length then share a few statements.
    const list = [wanted].flat();
    const length = 2 ** Math.ceil(Math.log2(Math.max(list.length, 1)));
    const slots = Array.from({ length }, (_, index) => slot(index, list[index]));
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
