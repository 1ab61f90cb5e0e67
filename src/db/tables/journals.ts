// No foreign key leads here: one commit holds the pages of many battles, and must not fail for one that was removed.
import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

function bytes() {
  return blob({ mode: "buffer" }).$type<Uint8Array>().notNull();
}

/** How each battle began. `id` is the battle's, here and below. */
export const journals = sqliteTable(
  "journals",
  { id: text().primaryKey(), contentHash: text("content_hash").notNull(), head: bytes() },
  (table) => [index("journals_content").on(table.contentHash)],
);

/** A battle's commands and what its spectators saw, most of a second in each. */
export const pages = sqliteTable(
  "pages",
  { id: text().notNull(), page: integer().notNull(), data: bytes() },
  (table) => [primaryKey({ columns: [table.id, table.page] })],
);

/** From where a running battle can go on. */
export const checkpoints = sqliteTable("checkpoints", {
  id: text().primaryKey(),
  /** The first page that came after it, and the size of those before. */
  page: integer().notNull(),
  size: integer().notNull(),
  /** How often the battle was resumed from here. */
  tries: integer().notNull(),
  data: bytes(),
});

/** The journals of battles that were played to their end. */
export const replays = sqliteTable(
  "replays",
  { id: text().primaryKey(), endedAt: integer("ended_at").notNull(), size: integer().notNull(), ending: bytes() },
  (table) => [index("replays_age").on(table.endedAt, table.size)],
);
