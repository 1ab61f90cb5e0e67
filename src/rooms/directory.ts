// The list of PVP rooms, kept once for all the lobbies of a process and cut into pages.
import type { Listing, RoomPage } from "../schema/lobby.ts";
import { LIMITS } from "../schema/protocol.ts";
import { Board } from "./board.ts";

/** A PVP room's metadata. */
export interface Posting extends Listing {
  test: boolean;
  ownerId: string;
}

export interface View {
  test: boolean;
  mode?: string;
  page: number;
}

export class Directory {
  readonly board = new Board<Posting>("rooms");
  readonly #lists = new Map<string, Listing[]>();
  #listed = 0;

  /** A page past the end gives the last one. */
  page(view: View): RoomPage {
    const list = this.#list(view);
    const pages = Math.max(Math.ceil(list.length / LIMITS.roomsPerPage), 1);
    const page = Math.min(view.page, pages - 1);
    return { rooms: list.slice(page * LIMITS.roomsPerPage, (page + 1) * LIMITS.roomsPerPage), page, pages };
  }

  /** Rooms that can be joined come first, and among them the oldest. */
  #list({ test, mode }: View): Listing[] {
    if (this.#listed !== this.board.version) this.#lists.clear();
    this.#listed = this.board.version;
    const key = `${test}:${mode}`;
    if (!this.#lists.has(key)) {
      const list = this.board.entries
        .filter((posting) => posting.test === test && (mode === undefined || posting.mode === mode))
        .map(({ test: _test, ownerId: _ownerId, ...listing }) => listing)
        .sort((a, b) => Number(b.joinable) - Number(a.joinable));
      this.#lists.set(key, list);
    }
    return this.#lists.get(key)!;
  }
}
