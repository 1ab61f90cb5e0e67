// The process's one timer. It runs whatever is due, earliest first, and sleeps until the next thing is.
import FlatQueue from "flatqueue";
import type { Logger } from "pino";
import { msOf, NEVER } from "../sim/core/time.ts";
import { Phases } from "./phases.ts";

const LOG_EVERY_MS = 5000;

export interface Cost {
  runs: number;
  ms: number;
}

export interface Task {
  /** What the log calls it when it is the slowest of a pass that overran. */
  readonly name: string;
  /** If it has one, the scheduler adds each run to it. */
  readonly cost?: Cost;
  /** Must not throw. Call `wake` to be run again. */
  run(now: number): void;
}

/** A heap cannot remove from its middle. A ticket that is no longer wanted stays there, and lets go of its task. */
interface Ticket {
  task: Task | undefined;
  at: number;
}

export class Scheduler {
  readonly phases = new Phases();
  /** Passes that took longer than a tick. */
  overflows = 0;
  /** Of all passes. */
  readonly cost: Cost = { runs: 0, ms: 0 };
  /** The longest pass since its reader last set this to 0. */
  longestMs = 0;
  readonly #queue = new FlatQueue<Ticket>();
  readonly #tickets = new WeakMap<Task, Ticket>();
  readonly #log: Logger;
  #timer: NodeJS.Timeout | undefined;
  #armedFor = NEVER;
  #isStopped = false;
  #loggedAt = -NEVER;

  constructor(log: Logger) {
    this.#log = log;
  }

  /** Runs the task at `at` on the clock of `performance.now`, unless it is due sooner. */
  wake(task: Task, at: number): void {
    const held = this.#tickets.get(task);
    if (held?.task && held.at <= at) return;
    this.cancel(task);
    if (at === NEVER) return;
    const ticket = { task, at };
    this.#tickets.set(task, ticket);
    this.#queue.push(ticket, at);
    this.#arm(at);
  }

  cancel(task: Task): void {
    const ticket = this.#tickets.get(task);
    if (ticket) ticket.task = undefined;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#queue.clear();
    this.#isStopped = true;
  }

  #arm(at: number): void {
    if (at >= this.#armedFor || this.#isStopped) return;
    this.#armedFor = at;
    clearTimeout(this.#timer);
    const ms = Math.ceil(at - performance.now());
    // A timer would let the process fall asleep for a millisecond first.
    if (ms > 0) this.#timer = setTimeout(this.#pass, ms);
    else {
      this.#armedFor = -NEVER;
      setImmediate(this.#pass);
    }
  }

  readonly #pass = (): void => {
    const start = performance.now();
    let now = start;
    const slowest = { job: "", ms: 0 };
    this.#armedFor = -NEVER;
    // Only what was due at the start, so that sockets get their turn however much there is to do.
    while ((this.#queue.peekValue() ?? NEVER) <= start) {
      const { task } = this.#queue.pop()!;
      if (!task) continue;
      this.cancel(task);
      task.run(now);
      const ms = performance.now() - now;
      now += ms;
      if (task.cost) charge(task.cost, ms);
      if (ms > slowest.ms) Object.assign(slowest, { job: task.name, ms });
    }
    charge(this.cost, now - start);
    this.longestMs = Math.max(this.longestMs, now - start);
    if (now - start > msOf(1)) this.#overflow(now, now - start, slowest);
    this.#armedFor = NEVER;
    this.#arm(this.#queue.peekValue() ?? NEVER);
  };

  #overflow(now: number, ms: number, slowest: object): void {
    this.overflows++;
    if (now - this.#loggedAt < LOG_EVERY_MS) return;
    this.#loggedAt = now;
    this.#log.warn({ ms, slowest, overflows: this.overflows }, "a tick overran");
  }
}

function charge(cost: Cost, ms: number): void {
  cost.runs++;
  cost.ms += ms;
}
