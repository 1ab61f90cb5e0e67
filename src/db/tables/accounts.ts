import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const accounts = sqliteTable("accounts", {
  id: text().primaryKey(),
  version: integer().notNull(),
  nameKey: text("name_key").notNull().unique(),
  /** Null for a guest. */
  passwordHash: text("password_hash"),
  /** Counts logins. Only a token of the latest one opens rooms. */
  login: integer().notNull(),
  /** Tokens of logins before this one are revoked. */
  validFrom: integer("valid_from").notNull(),
  test: integer({ mode: "boolean" }).notNull(),
  createdAt: integer("created_at").notNull(),
});

export const players = sqliteTable("players", {
  id: text()
    .primaryKey()
    .references(() => accounts.id, { onDelete: "cascade" }),
  version: integer().notNull(),
  name: text().notNull(),
  exp: integer().notNull(),
  gold: integer().notNull(),
  fightingPet: text("fighting_pet").notNull(),
});

/** A column that names a player, and whose rows go when the player does. */
export function player(column = "player_id") {
  return text(column)
    .notNull()
    .references(() => players.id, { onDelete: "cascade" });
}
