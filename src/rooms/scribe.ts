// Takes the pages of all the battles of a process to the Store, many in each commit.
import type { Commit } from "../db/store.ts";
import type { Courier } from "./courier.ts";
import type { Journal } from "./journal.ts";
import type { Lease } from "./lease.ts";
import type { Scheduler, Task } from "./scheduler.ts";

/** The oldest that an unwritten tick gets. The rest of the second is for the disk. */
const PAGE_MS = 850;
/** Pages that are nearly due go along, so that there are a few commits a second however many battles run. */
const EARLY_MS = 200;
/** After this long the battles get their turn. */
const STINT_MS = 2;

export class Scribe implements Task {
  readonly name = "journals";
  /** When each is due, soonest first. */
  readonly #due = new Map<Journal, number>();
  #outbox: Commit["changes"] = [];
  #written: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly lease: Lease,
    private readonly scheduler: Scheduler,
    private readonly courier: Courier,
  ) {}

  /** Resolves when all that was taken so far is on disk. */
  get written(): Promise<unknown> {
    return this.#written;
  }

  expect(journal: Journal): void {
    const at = performance.now() + PAGE_MS;
    this.#due.set(journal, at);
    this.scheduler.wake(this, at);
  }

  run(now: number): void {
    for (const [journal, at] of this.#due) {
      if (at > now + EARLY_MS || performance.now() > now + STINT_MS) {
        this.scheduler.wake(this, Math.max(at, performance.now() + STINT_MS));
        return;
      }
      this.take(journal);
    }
  }

  take(journal: Journal): void {
    const isOnItsWay = this.#outbox.length > 0;
    this.#due.delete(journal);
    this.#outbox.push(...journal.turnPage());
    if (isOnItsWay) return;
    // One commit at a time, so that no page is ever on disk without those before it.
    const before = this.#written;
    let changes: Commit["changes"] | undefined;
    this.#written = this.courier.deliver("journals", async () => {
      await before;
      changes ??= this.#outbox.splice(0);
      await this.lease.commit(changes);
    });
  }
}
