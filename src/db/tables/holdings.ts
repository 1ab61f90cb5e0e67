import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { player } from "./accounts.ts";

export const pets = sqliteTable(
  "pets",
  {
    id: text().primaryKey(),
    playerId: player(),
    species: text().notNull(),
    exp: integer().notNull(),
    hatchedAt: integer("hatched_at").notNull(),
  },
  (table) => [index("pets_player").on(table.playerId), index("pets_species").on(table.species)],
);

export const items = sqliteTable(
  "items",
  { playerId: player(), item: text().notNull(), count: integer().notNull() },
  (table) => [primaryKey({ columns: [table.playerId, table.item] }), index("items_item").on(table.item)],
);

/** Only ever added to, in the order of its rowid. */
export const ledger = sqliteTable(
  "ledger",
  {
    playerId: player(),
    asset: text().notNull(),
    amount: integer().notNull(),
    cause: text().notNull(),
    at: integer().notNull(),
  },
  (table) => [index("ledger_player").on(table.playerId)],
);
