import { desc } from "drizzle-orm";
import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { player } from "./accounts.ts";
import { battles } from "./battles.ts";

/** How a player stands towards another. A friendship is two rows, one each way. */
export const relations = sqliteTable(
  "relations",
  {
    playerId: player(),
    otherId: player("other_id"),
    kind: text({ enum: ["asked", "friend", "blocked"] }).notNull(),
    since: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.otherId] }),
    index("relations_other").on(table.otherId, table.kind),
  ],
);

export const ratings = sqliteTable(
  "ratings",
  {
    playerId: player(),
    mode: text().notNull(),
    /** As the account's, so that a leaderboard is the start of one index. */
    test: integer({ mode: "boolean" }).notNull(),
    mu: real().notNull(),
    sigma: real().notNull(),
    rating: integer().notNull(),
    battles: integer().notNull(),
    wins: integer().notNull(),
    ratedAt: integer("rated_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.mode] }),
    index("ratings_board").on(table.mode, table.test, desc(table.rating), table.ratedAt),
  ],
);

export const history = sqliteTable(
  "history",
  {
    battleId: text("battle_id")
      .notNull()
      .references(() => battles.id, { onDelete: "cascade" }),
    playerId: player(),
    mode: text().notNull(),
    map: text().notNull(),
    endedAt: integer("ended_at").notNull(),
    team: integer().notNull(),
    bots: integer().notNull(),
    outcome: text({ enum: ["win", "loss", "draw"] }).notNull(),
    quit: integer({ mode: "boolean" }).notNull(),
    exp: integer().notNull(),
    ratingChange: integer("rating_change"),
  },
  (table) => [
    primaryKey({ columns: [table.battleId, table.playerId] }),
    index("history_player").on(table.playerId, table.endedAt),
  ],
);

/** Lines of chat that players have reported. */
export const reports = sqliteTable(
  "reports",
  {
    playerId: player(),
    lineId: text("line_id").notNull(),
    accusedId: player("accused_id"),
    channel: text().notNull(),
    /** As it was typed, before the word filter. */
    text: text().notNull(),
    reason: text().notNull(),
    /** JSON: `{ playerId, name, text, at }` for the lines around it that the reporter heard, itself included. */
    context: text().notNull(),
    /** Until an admin has dealt with it. */
    isOpen: integer("is_open", { mode: "boolean" }).notNull(),
    at: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.lineId] }),
    index("reports_accused").on(table.accusedId),
    index("reports_at").on(table.at),
  ],
);
