import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { player } from "./accounts.ts";

/** How a player stands towards another. A friendship is two rows, one each way. */
export const relations = sqliteTable(
  "relations",
  {
    playerId: player(),
    otherId: player("other_id"),
    kind: text({ enum: ["asked", "friend", "blocked"] }).notNull(),
    since: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.otherId] }), index("relations_other").on(table.otherId)],
);
