import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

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
