// The list of PVP rooms, kept once for all the lobbies of a process and cut into pages.
import { matchMaker, subscribeLobby } from "@colyseus/core";
import type { Listing, RoomPage } from "../schema/lobby.ts";
import { LIMITS } from "../schema/protocol.ts";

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
  /** Goes up with every change. */
  version = 0;
  readonly #postings = new Map<string, Posting>();
  readonly #lists = new Map<string, Listing[]>();

  /** Answers with the way to stop. */
  async watch(): Promise<() => void> {
    const stop = await subscribeLobby((roomId, room) => this.#post(roomId, room?.metadata));
    // Other processes may have opened rooms before this one started.
    for (const { roomId, metadata } of await matchMaker.query({ name: "pvp" })) this.#post(roomId, metadata);
    return stop;
  }

  /** A page past the end gives the last one. */
  page(view: View): RoomPage {
    const list = this.#list(view);
    const pages = Math.max(Math.ceil(list.length / LIMITS.roomsPerPage), 1);
    const page = Math.min(view.page, pages - 1);
    return { rooms: list.slice(page * LIMITS.roomsPerPage, (page + 1) * LIMITS.roomsPerPage), page, pages };
  }

  #post(roomId: string, posting: Posting | undefined): void {
    if (posting) this.#postings.set(roomId, posting);
    else this.#postings.delete(roomId);
    this.#lists.clear();
    this.version++;
  }

  /** Rooms that can be joined come first, and among them the oldest. */
  #list({ test, mode }: View): Listing[] {
    const key = `${test}:${mode}`;
    if (!this.#lists.has(key)) {
      const list = [...this.#postings.values()]
        .filter((posting) => posting.test === test && (mode === undefined || posting.mode === mode))
        .map(({ test: _test, ownerId: _ownerId, ...listing }) => listing)
        .sort((a, b) => Number(b.joinable) - Number(a.joinable));
      this.#lists.set(key, list);
    }
    return this.#lists.get(key)!;
  }
}
