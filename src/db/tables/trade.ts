import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { player, players } from "./accounts.ts";

export const letters = sqliteTable(
  "letters",
  {
    id: text().primaryKey(),
    playerId: player(),
    senderId: text("sender_id").references(() => players.id, { onDelete: "cascade" }),
    subject: text().notNull(),
    text: text().notNull(),
    gold: integer().notNull(),
    isRead: integer("is_read", { mode: "boolean" }).notNull(),
    sentAt: integer("sent_at").notNull(),
  },
  (table) => [index("letters_player").on(table.playerId, table.id), index("letters_sender").on(table.senderId)],
);

export const attachments = sqliteTable(
  "attachments",
  {
    letterId: text("letter_id")
      .notNull()
      .references(() => letters.id, { onDelete: "cascade" }),
    playerId: player(),
    item: text().notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.letterId, table.item] }), index("attachments_player").on(table.playerId)],
);
