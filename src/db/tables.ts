// After a change here, `npm run db:generate` writes the migration.
import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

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

export const battles = sqliteTable(
  "battles",
  {
    id: text().primaryKey(),
    version: integer().notNull(),
    runId: text("run_id").notNull(),
    mode: text().notNull(),
    map: text().notNull(),
    contentHash: text("content_hash").notNull(),
    status: text({ enum: ["running", "settled", "called_off", "saved"] }).notNull(),
    startedAt: integer("started_at").notNull(),
    endedAt: integer("ended_at"),
  },
  (table) => [index("battles_status").on(table.status), index("battles_run").on(table.runId)],
);

function player(column = "player_id") {
  return text(column)
    .notNull()
    .references(() => players.id, { onDelete: "cascade" });
}

function battle() {
  return text("battle_id")
    .notNull()
    .references(() => battles.id, { onDelete: "cascade" });
}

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

export const meetings = sqliteTable(
  "meetings",
  { playerId: player(), opponentId: player("opponent_id"), day: integer().notNull(), count: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.playerId, table.opponentId] }),
    index("meetings_opponent").on(table.opponentId),
  ],
);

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
  (table) => [primaryKey({ columns: [table.battleId, table.playerId, table.item] })],
);

/** Versions of the content that a save needs, as `Edition.archive` packs them. */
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
