// PostgreSQL's tables, derived from the one definition in ../tables/, so that no table is written twice.
import { type Column, getTableColumns, getTableName, is, SQL } from "drizzle-orm";
import * as pg from "drizzle-orm/pg-core";
import { getTableConfig, type SQLiteTable } from "drizzle-orm/sqlite-core";
import type { TableName } from "../store.ts";
import * as definitions from "../tables.ts";

/** Sorted by bytes, as in SQLite. PostgreSQL's text cannot hold a NUL, which a client may put into any id. */
const text = pg.customType<{ data: string }>({
  dataType: () => 'text COLLATE "C"',
  toDriver: (value) => value?.replaceAll("\0", "\ufffd"),
});
const json = pg.customType<{ data: unknown; driverData: string }>({
  dataType: () => "text",
  toDriver: JSON.stringify,
  fromDriver: JSON.parse,
});
const bytea = pg.customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

const KINDS: Record<string, (name: string) => pg.PgColumnBuilderBase> = {
  SQLiteText: text,
  SQLiteTextJson: json,
  SQLiteInteger: (name) => pg.bigint(name, { mode: "number" }),
  SQLiteReal: pg.doublePrecision,
  SQLiteBoolean: pg.boolean,
  SQLiteBlobBuffer: bytea,
};

function builderOf({ name, columnType, notNull, primary, isUnique }: Column): pg.PgColumnBuilderBase {
  const builder = KINDS[columnType]!(name) as pg.PgColumnBuilder;
  if (notNull) builder.notNull();
  if (primary) builder.primaryKey();
  if (isUnique) builder.unique();
  return builder;
}

function twinOf<Twin extends { name: string }>(column: Column, twins: Record<string, Twin>): Twin {
  return Object.values(twins).find(({ name }) => name === column.name)!;
}

function derive(table: SQLiteTable): pg.PgTable {
  const { name, indexes, primaryKeys, foreignKeys } = getTableConfig(table);
  const builders = Object.entries(getTableColumns(table)).map(([key, column]) => [key, builderOf(column)]);
  return pg.pgTable(name, Object.fromEntries(builders), (own: Record<string, pg.ExtraConfigColumn>) => {
    const twins = (columns: Column[], of = own) =>
      columns.map((column) => twinOf(column, of)) as [pg.ExtraConfigColumn];
    return [
      ...primaryKeys.map(({ columns }) => pg.primaryKey({ columns: twins(columns) })),
      ...indexes.map(({ config }) => {
        // The only expression that an index here has is `desc(column)`.
        const parts = config.columns.map((part) =>
          is(part, SQL)
            ? twinOf(part.queryChunks[1] as Column, own)
                .desc()
                .nullsFirst()
            : twinOf(part, own),
        );
        return (config.unique ? pg.uniqueIndex : pg.index)(config.name).on(...(parts as [pg.ExtraConfigColumn]));
      }),
      ...foreignKeys.map((key) => {
        const { columns, foreignTable, foreignColumns } = key.reference();
        const target = Object.values(tables).find((other) => getTableName(other) === getTableName(foreignTable))!;
        const far = twins(foreignColumns, getTableColumns(target) as typeof own);
        return pg.foreignKey({ columns: twins(columns), foreignColumns: far }).onDelete(key.onDelete ?? "no action");
      }),
    ];
  });
}

export const tables = Object.fromEntries(
  Object.entries(definitions).map(([name, table]) => [name, derive(table)]),
) as Record<TableName, pg.PgTable>;
