import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { player } from "./accounts.ts";

export const battles = sqliteTable(
  "battles",
  {
    id: text().primaryKey(),
    version: integer().notNull(),
    runId: text("run_id").notNull(),
    mode: text().notNull(),
    map: text().notNull(),
    contentHash: text("content_hash").notNull(),
    rated: integer({ mode: "boolean" }).notNull(),
    status: text({ enum: ["running", "settled", "called_off", "saved", "failed"] }).notNull(),
    startedAt: integer("started_at").notNull(),
    endedAt: integer("ended_at"),
  },
  (table) => [index("battles_status").on(table.status), index("battles_run").on(table.runId)],
);

function battle() {
  return text("battle_id")
    .notNull()
    .references(() => battles.id, { onDelete: "cascade" });
}

export const entrants = sqliteTable(
  "entrants",
  {
    battleId: battle(),
    playerId: player(),
    seat: integer().notNull(),
    petId: text("pet_id"),
    outcome: text({ enum: ["win", "loss", "draw"] }),
    exp: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.battleId, table.playerId] }), index("entrants_player").on(table.playerId)],
);

export const escrow = sqliteTable(
  "escrow",
  { battleId: battle(), playerId: player(), item: text().notNull(), count: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.battleId, table.playerId, table.item] }),
    index("escrow_player").on(table.playerId),
  ],
);

export const meetings = sqliteTable(
  "meetings",
  { playerId: player(), opponentId: player("opponent_id"), day: integer().notNull(), count: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.playerId, table.opponentId] }),
    index("meetings_opponent").on(table.opponentId),
  ],
);

/** Versions of the content that a save or a journal needs, as `Edition.archive` packs them. */
export const contents = sqliteTable("contents", {
  hash: text().primaryKey(),
  archive: blob({ mode: "buffer" }).$type<Uint8Array>().notNull(),
});

export const saves = sqliteTable(
  "saves",
  {
    playerId: player(),
    mode: text().notNull(),
    map: text().notNull(),
    runId: text("run_id").notNull(),
    contentHash: text("content_hash")
      .notNull()
      .references(() => contents.hash),
    rulesVersion: integer("rules_version").notNull(),
    /** JSON. */
    setup: text().notNull(),
    /** In the world codec. */
    world: blob({ mode: "buffer" }).$type<Uint8Array>().notNull(),
    savedAt: integer("saved_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.mode, table.map] }),
    index("saves_content").on(table.contentHash),
  ],
);
