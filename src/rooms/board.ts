// A list that every process holds whole, and to which each posts its own rooms. Colyseus's lobby channel would read
// every listing from Redis on every change.
import { matchMaker } from "@colyseus/core";
import { onMuster } from "./muster.ts";

type Notice<Entry> = { host: string } & ({ post: Entry } | { remove: string } | { all: Entry[] });

export class Board<Entry extends { id: string }> {
  /** Goes up with every change. */
  version = 0;
  readonly #own = new Map<string, Entry>();
  /** By process and id: a battle that has moved may for a moment be posted by two. */
  readonly #all = new Map<string, Entry>();

  constructor(private readonly topic: string) {}

  async watch(): Promise<void> {
    await matchMaker.presence.subscribe(this.topic, (notice: Notice<Entry>) => this.#hear(notice));
    await onMuster(() => this.#publish({ all: [...this.#own.values()] }));
  }

  /** The oldest first. */
  get entries(): Entry[] {
    return [...this.#all.values()];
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
    const keyOf = (id: string): string => `${host} ${id}`;
    const posted = "all" in notice ? notice.all : "post" in notice ? [notice.post] : [];
    if ("remove" in notice) this.#all.delete(keyOf(notice.remove));
    if ("all" in notice) {
      const kept = new Set(posted.map(({ id }) => keyOf(id)));
      for (const key of this.#all.keys()) if (key.startsWith(keyOf("")) && !kept.has(key)) this.#all.delete(key);
    }
    for (const entry of posted) this.#all.set(keyOf(entry.id), entry);
    this.version++;
  }
}
