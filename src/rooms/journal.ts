// One battle's journal: what it has to write, until the scribe comes for it.
import type { Commit, StoredRows } from "../db/store.ts";
import { type Beginning, type Opening, type Page, write } from "../schema/journal.ts";
import { encodeWorld } from "../sim/core/codec.ts";
import type { World } from "../sim/core/mode.ts";
import type { Order } from "../sim/core/play.ts";
import type { Place, Roster } from "./roster.ts";
import type { Scribe } from "./scribe.ts";

/** Bounds what a recovery must play again. Ticks that a battle sleeps through do not count. */
const STEPS_BETWEEN_CHECKPOINTS = 450;

/** All that is fixed when a battle begins. */
export interface Head extends Beginning {
  format: number;
  runId: string;
  /** The room to tell when it is over. */
  home: string;
  /** Whether strangers may watch. */
  isPublic: boolean;
  test: boolean;
}

export interface Checkpoint {
  /** Without one, the battle starts over from its head. */
  world?: Uint8Array;
  places: Place[];
}

/** How far a journal has come: its next page, the bytes of those before, and how often it was resumed from here. */
export type Bookmark = Pick<StoredRows["checkpoints"], "page" | "size" | "tries">;

export function openJournal({ head, places }: { head: Head; places: Place[] }, host: string): Commit["changes"] {
  const { id } = head;
  return [
    { table: "custodies", put: { id, version: 1, host } },
    { table: "journals", put: { id, contentHash: head.content, head: write(head) } },
    { table: "checkpoints", put: { id, page: 0, size: 0, tries: 0, data: write({ places } satisfies Checkpoint) } },
  ];
}

export class Journal {
  #orders: Page["orders"] = [];
  #scenes: Page["scenes"] = [];
  #opening: Opening | undefined;
  #stepsLeft = STEPS_BETWEEN_CHECKPOINTS;
  #hasNews = false;

  constructor(
    private readonly id: string,
    private readonly scribe: Scribe,
    private readonly world: World,
    private readonly roster: Roster,
    readonly bookmark: Bookmark,
  ) {}

  open(opening: Omit<Opening, "tick">): void {
    this.#opening = { tick: this.world.tick, ...opening };
  }

  /** Before a recovered battle goes on. Its next page takes the try off again. */
  async countTry(): Promise<void> {
    this.bookmark.tries++;
    this.handIn({ checkpoint: true });
    this.#stepsLeft = 1;
    await this.scribe.written;
  }

  played(orders: readonly Order[]): void {
    this.bookmark.tries = 0;
    this.#stepsLeft--;
    for (const order of orders) {
      this.#orders.push([this.world.tick, order.seat, order.command as Page["orders"][number][2]]);
      // Pages do not say whose a seat is.
      if (this.roster.hear(order)) this.#stepsLeft = 0;
    }
    if (this.#hasNews) return;
    this.#hasNews = true;
    this.scribe.expect(this);
  }

  saw(patch: Uint8Array, events: unknown[]): void {
    if (patch.length > 0 || events.length > 0) this.#scenes.push([this.world.tick, patch, events]);
  }

  /** Writes now. A checkpoint is for a battle that will go on, and never of a world that broke. */
  handIn({ checkpoint }: { checkpoint: boolean }): void {
    this.#stepsLeft = checkpoint ? 0 : Number.POSITIVE_INFINITY;
    this.scribe.take(this);
  }

  turnPage(): Commit["changes"] {
    const { id, world, bookmark } = this;
    const page: Page = { tick: world.tick, orders: this.#orders, opening: this.#opening, scenes: this.#scenes };
    const data = write(page);
    const changes: Commit["changes"] = [{ table: "pages", put: { id, page: bookmark.page++, data } }];
    bookmark.size += data.length;
    this.#orders = [];
    this.#scenes = [];
    this.#opening = undefined;
    this.#hasNews = false;
    if (this.#stepsLeft > 0) return changes;

    this.#stepsLeft = STEPS_BETWEEN_CHECKPOINTS;
    const checkpoint: Checkpoint = { world: encodeWorld(world), places: this.roster.known };
    return [...changes, { table: "checkpoints", put: { id, ...bookmark, data: write(checkpoint) } }];
  }
}
