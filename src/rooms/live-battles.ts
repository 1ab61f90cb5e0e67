// The running battles, and among them those that anyone may watch.
import type { LiveBattle } from "../schema/lobby.ts";
import { LIMITS } from "../schema/protocol.ts";
import { Board } from "./board.ts";
import type { Head } from "./journal.ts";

export class LiveBattles {
  readonly board = new Board<LiveBattle & { test: boolean }>("battles");
  /** The ids of all that run in this process. */
  readonly local = new Set<string>();

  begin({ id, mode, setup, isPublic, test }: Head): void {
    const entrants = setup.entrants.map(({ name, team, level }) => ({ name, team, level }));
    this.local.add(id);
    if (isPublic) this.board.post({ id, mode, map: setup.map, entrants, test });
  }

  end(id: string): void {
    this.local.delete(id);
    this.board.remove(id);
  }

  /** The newest. */
  list(test: boolean, mode: string | undefined): LiveBattle[] {
    return this.board.entries
      .filter((battle) => battle.test === test && (mode === undefined || battle.mode === mode))
      .slice(-LIMITS.roomsPerPage)
      .map(({ test: _test, ...battle }) => battle)
      .reverse();
  }
}
