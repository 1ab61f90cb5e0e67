// Leaderboards and history.
import { readHistory, readLeaders, readTally } from "../db/standings.ts";
import { Refusal } from "../schema/refusals.ts";
import { STANDINGS } from "../schema/social.ts";
import type { Desk } from "./desk.ts";

export function serveStandings({ services: { keeper, library, wires }, serve }: Desk<typeof STANDINGS>): void {
  serve(STANDINGS.requests, {
    async leaderboard({ id, test }, { mode }) {
      if (!wires.has(mode)) throw new Refusal("no_such_mode");
      const [leaders, own] = await Promise.all([
        readLeaders(keeper.store, library.content(), mode, test),
        readTally(keeper.store, id, mode),
      ]);
      return { leaders, own };
    },
    history: ({ id }, { before }) => readHistory(keeper.store, library.content(), id, before),
  });
}
