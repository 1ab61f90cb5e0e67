// Sees through the writes that must not be lost. It waits out a database in trouble, and outlives the rooms.
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { StoreUnavailable } from "../db/store.ts";

const RETRY_MS = 1000;

export class Courier {
  /** Writes that the database has turned away, and that will be tried again. */
  held = 0;
  readonly #pending = new Set<Promise<unknown>>();

  constructor(private readonly log: Logger) {}

  /** Undefined if the write failed for good. */
  deliver<Reply>(what: string, write: () => Promise<Reply>): Promise<Reply | undefined> {
    return this.track(this.#insist(what, write));
  }

  /** Makes `idle` wait for work that will write. */
  track<Value>(work: Promise<Value>): Promise<Value> {
    const pending: Promise<unknown> = Promise.allSettled([work]).then(() => this.#pending.delete(pending));
    this.#pending.add(pending);
    return work;
  }

  /** Resolves when nothing is left to write. */
  async idle(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }

  async #insist<Reply>(what: string, write: () => Promise<Reply>): Promise<Reply | undefined> {
    let isHeld = false;
    try {
      for (;;) {
        try {
          return await write();
        } catch (err) {
          if (!(err instanceof StoreUnavailable)) return void this.log.error({ err, what }, "a write was lost");
          if (!isHeld) this.log.error({ err, what, held: ++this.held }, "a write waits for the database");
          isHeld = true;
          await sleep(RETRY_MS, undefined, { ref: false });
        }
      }
    } finally {
      if (isHeld) this.held--;
    }
  }
}
