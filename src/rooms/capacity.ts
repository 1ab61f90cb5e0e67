// What one process takes on. When it is full it says so, and the battles that it has keep their pace.
import { matchMaker } from "@colyseus/core";
import { LIMITS } from "../schema/protocol.ts";
import { Refusal, type RefusalCode } from "../schema/refusals.ts";
import type { Commons } from "./commons.ts";
import type { Lease } from "./lease.ts";
import type { Scheduler, Task } from "./scheduler.ts";

const SAMPLE_MS = 1000;
/** A burst of sign-ins or a reload is over sooner. */
const SAMPLES = 5;

export interface CapacityLimits {
  maxRooms: number;
  /** The percent of its time that the game's thread may be busy. */
  maxLoad: number;
}

export class Capacity implements Task {
  readonly name = "load";
  /** Set while the process takes no new battles, whatever its load. */
  closedFor: "draining" | "shutting_down" | undefined;
  /** The percent of the last seconds that the game's thread was busy. */
  load = 0;
  readonly #samples = [performance.eventLoopUtilization()];
  readonly #sockets = new Map<string, number>();

  constructor(
    private readonly scheduler: Scheduler,
    private readonly commons: Commons,
    private readonly lease: Lease,
    private readonly limits: CapacityLimits,
  ) {
    scheduler.wake(this, performance.now() + SAMPLE_MS);
  }

  run(now: number): void {
    if (this.#samples.push(performance.eventLoopUtilization()) > SAMPLES) {
      this.load = 100 * performance.eventLoopUtilization(this.#samples.shift()).utilization;
    }
    this.scheduler.wake(this, now + SAMPLE_MS);
  }

  get takesBattles(): boolean {
    return !this.#refusal("battle");
  }

  check(newcomer: "room" | "battle"): void {
    const refusal = this.#refusal(newcomer);
    if (refusal) throw new Refusal(refusal);
  }

  async checkAddress(address: string): Promise<void> {
    const shared = Object.entries(await this.commons.socketsOf(address));
    const elsewhere = shared.reduce((sum, [host, count]) => sum + (this.lease.others.has(host) ? Number(count) : 0), 0);
    if ((this.#sockets.get(address) ?? 0) + elsewhere >= LIMITS.socketsPerAddress)
      throw new Refusal("too_many_connections");
  }

  /** Counts a socket against its address. Answers with the way to stop. */
  connect(address: string): () => void {
    const count = (change: number): void => {
      const sockets = (this.#sockets.get(address) ?? 0) + change;
      if (sockets > 0) this.#sockets.set(address, sockets);
      else this.#sockets.delete(address);
      this.commons.shareSockets(address, sockets);
    };
    count(1);
    return () => count(-1);
  }

  shareAgain(): void {
    for (const [address, sockets] of this.#sockets) this.commons.shareSockets(address, sockets);
  }

  #refusal(newcomer: "room" | "battle"): RefusalCode | undefined {
    const isBusy = newcomer === "battle" && this.load > this.limits.maxLoad;
    return (
      this.closedFor ?? (isBusy || matchMaker.stats.local.roomCount >= this.limits.maxRooms ? "overloaded" : undefined)
    );
  }
}
