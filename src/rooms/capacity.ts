// What one process takes on. When it is full it says so, and the battles that it has keep their pace.
import { matchMaker } from "@colyseus/core";
import { LIMITS } from "../schema/protocol.ts";
import { Refusal } from "../schema/refusals.ts";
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
  closedFor: "shutting_down" | undefined;
  /** The percent of the last seconds that the game's thread was busy. */
  load = 0;
  readonly #samples = [performance.eventLoopUtilization()];
  readonly #sockets = new Map<string, number>();

  constructor(
    private readonly scheduler: Scheduler,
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

  checkRoom(): void {
    if (this.closedFor) throw new Refusal(this.closedFor);
    if (matchMaker.stats.local.roomCount >= this.limits.maxRooms) throw new Refusal("overloaded");
  }

  checkBattle(): void {
    this.checkRoom();
    if (this.load > this.limits.maxLoad) throw new Refusal("overloaded");
  }

  checkAddress(address: string): void {
    if ((this.#sockets.get(address) ?? 0) >= LIMITS.socketsPerAddress) throw new Refusal("too_many_connections");
  }

  /** Counts a socket against its address. Answers with the way to stop. */
  connect(address: string): () => void {
    this.#sockets.set(address, (this.#sockets.get(address) ?? 0) + 1);
    return () => {
      const left = this.#sockets.get(address)! - 1;
      if (left > 0) this.#sockets.set(address, left);
      else this.#sockets.delete(address);
    };
  }
}
