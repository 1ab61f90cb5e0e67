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

export const purchases = sqliteTable(
  "purchases",
  {
    playerId: player(),
    ware: text().notNull(),
    count: integer().notNull(),
    restocksAt: integer("restocks_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.ware] })],
);

export const sales = sqliteTable(
  "sales",
  {
    id: text().primaryKey(),
    playerId: player(),
    item: text().notNull(),
    count: integer().notNull(),
    gold: integer().notNull(),
  },
  (table) => [index("sales_player").on(table.playerId)],
);

/** A lot holds what belongs to two players, so it does not go with either: `leaveAuction` must come first. */
export const lots = sqliteTable(
  "lots",
  {
    id: text().primaryKey(),
    version: integer().notNull(),
    test: integer({ mode: "boolean" }).notNull(),
    place: integer().notNull(),
    sellerId: text("seller_id")
      .notNull()
      .unique()
      .references(() => players.id),
    item: text().notNull(),
    count: integer().notNull(),
    price: integer().notNull(),
    bidderId: text("bidder_id").references(() => players.id),
    bid: integer().notNull(),
    calls: integer().notNull(),
    rounds: integer().notNull(),
  },
  (table) => [index("lots_queue").on(table.test, table.place, table.id), index("lots_bidder").on(table.bidderId)],
);
