import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { player } from "./accounts.ts";

export const sanctions = sqliteTable(
  "sanctions",
  {
    playerId: player(),
    kind: text({ enum: ["ban", "mute"] }).notNull(),
    /** The player is told it. */
    reason: text().notNull(),
    /** Null for good. */
    until: integer(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.kind] })],
);

/** At most one row. */
export const announcements = sqliteTable("announcements", {
  id: text().primaryKey(),
  text: text().notNull(),
  until: integer().notNull(),
});

/** The admins' own record, which outlives the players that it names. */
export const adminLog = sqliteTable("admin_log", {
  /** Later ones sort after earlier ones. */
  id: text().primaryKey(),
  at: integer().notNull(),
  address: text().notNull(),
  action: text().notNull(),
  /** What was asked for. Never the answer, which may hold a password or tokens. */
  details: text({ mode: "json" }).$type<Record<string, unknown>>().notNull(),
  /** `done`, a refusal's code, or `begun` if its end was not stored. */
  outcome: text().notNull(),
});
