// A list that every process holds whole, and to which each posts its own rooms. Colyseus's lobby channel would read
// every listing from Redis on every change.
import { matchMaker } from "@colyseus/core";
import { onMuster } from "./muster.ts";

type Notice<Entry> = { host: string } & ({ post: Entry } | { remove: string } | { all: Entry[] });

export class Board<Entry extends { id: string }> {
  /** Goes up with every change. */
  version = 0;
  readonly #own = new Map<string, Entry>();
  readonly #all = new Map<string, { entry: Entry; host: string }>();

  constructor(private readonly topic: string) {}

  async watch(): Promise<void> {
    await matchMaker.presence.subscribe(this.topic, (notice: Notice<Entry>) => this.#hear(notice));
    await onMuster(() => this.#publish({ all: [...this.#own.values()] }));
  }

  /** The oldest first. */
  get entries(): Entry[] {
    return Array.from(this.#all.values(), ({ entry }) => entry);
  }

  post(entry: Entry): void {
    this.#own.set(entry.id, entry);
    this.#publish({ post: entry });
  }

  remove(id: string): void {
    if (this.#own.delete(id)) this.#publish({ remove: id });
  }

  /** For a process that has died. */
  forget(host: string): void {
    this.#hear({ host, all: [] });
  }

  #publish(change: object): void {
    matchMaker.presence.publish(this.topic, { host: matchMaker.processId, ...change });
  }

  #hear(notice: Notice<Entry>): void {
    const { host } = notice;
    const posted = "all" in notice ? notice.all : "post" in notice ? [notice.post] : [];
    const kept = new Set(posted.map(({ id }) => id));
    for (const id of "all" in notice ? this.#all.keys() : "remove" in notice ? [notice.remove] : []) {
      // A battle that has moved belongs to its new process.
      if (!kept.has(id) && this.#all.get(id)?.host === host) this.#all.delete(id);
    }
    for (const entry of posted) this.#all.set(entry.id, { entry, host });
    this.version++;
  }
}
