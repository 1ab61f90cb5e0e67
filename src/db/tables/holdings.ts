import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Mains } from "../../progress/care-tables.ts";
import { player } from "./accounts.ts";

export const pets = sqliteTable(
  "pets",
  {
    id: text().primaryKey(),
    playerId: player(),
    species: text().notNull(),
    quality: integer().notNull(),
    exp: integer().notNull(),
    stars: integer().notNull(),
    iq: integer().notNull(),
    happy: integer().notNull(),
    magic: integer().notNull(),
    physique: integer().notNull(),
    agility: integer().notNull(),
    luck: integer().notNull(),
    offer: text({ mode: "json" }).$type<Mains>(),
    talents: text({ mode: "json" }).$type<string[]>().notNull(),
    assists: integer({ mode: "boolean" }).notNull(),
    hatchedAt: integer("hatched_at").notNull(),
  },
  (table) => [index("pets_player").on(table.playerId), index("pets_species").on(table.species)],
);

export const items = sqliteTable(
  "items",
  {
    playerId: player(),
    item: text().notNull(),
    count: integer().notNull(),
    worn: integer({ mode: "boolean" }).notNull(),
    expiresAt: integer("expires_at"),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.item] }), index("items_item").on(table.item)],
);

export const tasks = sqliteTable(
  "tasks",
  {
    playerId: player(),
    task: text().notNull(),
    day: integer().notNull(),
    counts: text({ mode: "json" }).$type<number[]>().notNull(),
    claimed: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.task] })],
);

/** Only ever added to. */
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
