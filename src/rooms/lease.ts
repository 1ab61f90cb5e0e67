// This process's right to run battles, and its watch over the others'. No clock is compared across machines: a process
// is dead when its row has stood still through several of another's beats in a row.
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import type { Logger } from "pino";
import { commitAsHost, endLease, readHosts, takeLease } from "../db/leases.ts";
import type { Commit, Store } from "../db/store.ts";

const BEAT_MS = 1000;
const BEATS_TO_DEATH = 6;

export interface Watch {
  /** Another process has ended, or was declared dead. */
  gone(host: string): Promise<void>;
  /** After each beat that reached the database. */
  beat(): Promise<void>;
}

export class Lease {
  /** Resolves if the others have declared this process dead. Its battles are then theirs. */
  readonly lost: Promise<void>;
  isLost = false;
  /** The other processes: the version of each one's row, and for how many beats it has been so. */
  readonly others = new Map<string, { version: number; beats: number }>();
  #state: "none" | "held" | "given_up" = "none";
  #lose = (): void => {};
  readonly #life = new AbortController();

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {
    this.lost = new Promise((resolve) => {
      this.#lose = resolve;
    });
  }

  get isHeld(): boolean {
    return this.#state === "held" && !this.isLost;
  }

  /** A process that has the database `alone` knows that all others are dead. */
  async take({ alone = false } = {}): Promise<void> {
    if (alone) for (const [host, version] of await readHosts(this.store)) await endLease(this.store, host, version);
    await takeLease(this.store, matchMaker.processId);
    this.#state = "held";
  }

  /** The battles that it still has in the Store go to whichever process claims them. */
  async giveUp(): Promise<void> {
    if (!this.isHeld) return;
    this.#state = "given_up";
    await this.store.commit({ expect: [], changes: [{ table: "hosts", remove: { id: matchMaker.processId } }] });
  }

  /** Never resolves once the lease is lost, so that nothing which waits for this write goes on. */
  async commit(changes: Commit["changes"]): Promise<void> {
    if (await commitAsHost(this.store, matchMaker.processId, changes)) return;
    this.#noteLoss();
    await new Promise(() => {});
  }

  async watch({ gone, beat }: Watch): Promise<void> {
    while (!this.#life.signal.aborted && !this.isLost) {
      try {
        if (this.isHeld && !(await commitAsHost(this.store, matchMaker.processId, []))) this.#noteLoss();
        for (const host of await this.#look()) void gone(host);
        if (this.isHeld) await beat();
      } catch (err) {
        // While the database is away, nobody can show a sign of life.
        for (const other of this.others.values()) other.beats = 0;
        this.log.debug({ err }, "a beat was missed");
      }
      await sleep(BEAT_MS, undefined, { signal: this.#life.signal }).catch(() => {});
    }
  }

  stopWatching(): void {
    this.#life.abort();
  }

  #noteLoss(): void {
    if (this.#state !== "held") return;
    this.isLost = true;
    this.#lose();
  }

  /** Answers with those that have gone since the last look. */
  async #look(): Promise<string[]> {
    const hosts = await readHosts(this.store);
    hosts.delete(matchMaker.processId);
    for (const [host, version] of hosts) {
      const known = this.others.get(host);
      const beats = known?.version === version ? known.beats + 1 : 0;
      this.others.set(host, { version, beats });
      if (beats < BEATS_TO_DEATH || !this.isHeld || !(await endLease(this.store, host, version))) continue;
      this.log.warn({ host }, "another process has stopped answering, and loses its battles");
      hosts.delete(host);
    }
    return [...this.others.keys()].filter((host) => !hosts.has(host) && this.others.delete(host));
  }
}
