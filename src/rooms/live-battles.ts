// The battles that anyone may watch. Their list is read from the matchmaker when somebody asks, and kept for a moment.
import { matchMaker } from "@colyseus/core";
import type { LiveBattle } from "../schema/lobby.ts";
import { LIMITS } from "../schema/protocol.ts";
import type { Head } from "./journal.ts";

const FRESH_MS = 1000;

/** A battle room's metadata. */
export interface Bill extends LiveBattle {
  isOpen: boolean;
  test: boolean;
}

export function billOf({ id, mode, setup, isPublic, test }: Head): Bill {
  const entrants = setup.entrants.map(({ name, team, level }) => ({ name, team, level }));
  return { id, mode, map: setup.map, entrants, isOpen: isPublic, test };
}

export class LiveBattles {
  #bills: Promise<Bill[]> | undefined;

  /** The newest. */
  async list(test: boolean, mode: string | undefined): Promise<LiveBattle[]> {
    this.#bills ??= matchMaker
      .query({ name: "battle" }, { createdAt: -1 })
      .then((rooms) => rooms.map(({ metadata }) => metadata as Bill))
      .finally(() => setTimeout(() => (this.#bills = undefined), FRESH_MS).unref());
    return (await this.#bills)
      .filter((bill) => bill.isOpen && bill.test === test && (mode === undefined || bill.mode === mode))
      .slice(0, LIMITS.roomsPerPage)
      .map(({ id, mode, map, entrants }) => ({ id, mode, map, entrants }));
  }
}
