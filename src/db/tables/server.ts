import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { battles } from "./battles.ts";

/** The reply to each recent commit, as JSON, by its key. */
export const receipts = sqliteTable(
  "receipts",
  { key: text().primaryKey(), reply: text().notNull(), at: integer().notNull() },
  (table) => [index("receipts_at").on(table.at)],
);

/** The server's own secrets. */
export const secrets = sqliteTable("secrets", {
  id: text().primaryKey(),
  version: integer().notNull(),
  value: text().notNull(),
});

/** The server's processes, while they live. */
export const hosts = sqliteTable("hosts", {
  id: text().primaryKey(),
  version: integer().notNull(),
  since: integer().notNull(),
});

/** The process that runs each running battle. `id` is the battle's. */
export const custodies = sqliteTable(
  "custodies",
  {
    id: text()
      .primaryKey()
      .references(() => battles.id, { onDelete: "cascade" }),
    version: integer().notNull(),
    host: text().notNull(),
  },
  (table) => [index("custodies_host").on(table.host)],
);
