// The clock of the world outside battles. A pulse's number comes from the real time, so it never drifts.
import type { Logger } from "pino";
import type { Content } from "../progress/content.ts";
import { WORLD_JOBS, type WorldJob } from "../progress/tables.ts";
import { createCadence } from "../sim/core/cadence.ts";
import type { Scheduler, Task } from "./scheduler.ts";

const PULSE_MS = 250;
/** Its multiples fall evenly between whole numbers, however many are taken. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** When a job next runs, in milliseconds since 1970. Every process works out the same. */
export function nextRunOf({ world }: Content, job: WorldJob, now: number): number {
  return createCadence([job], world.cadence, 1000 / PULSE_MS).next(Math.floor(now / PULSE_MS)) * PULSE_MS;
}

export class Pulse implements Task {
  name = "pulse";
  readonly #workers = new Map(WORLD_JOBS.map((job) => [job, new Set<() => void>()]));
  #spread = 0;
  #last = Math.floor(Date.now() / PULSE_MS);

  constructor(
    private readonly scheduler: Scheduler,
    private readonly content: () => Content,
    private readonly log: Logger,
  ) {
    scheduler.wake(this, performance.now());
  }

  /** Answers with the way to stop. */
  on(job: WorldJob, work: () => void): () => void {
    const workers = this.#workers.get(job)!.add(work);
    return () => workers.delete(work);
  }

  /** For work that many do and that sends to many. Each gets its own moment of the pulse, so no tick waits for all. */
  onSpread(job: WorldJob, work: () => void): () => void {
    const delay = ((this.#spread++ * GOLDEN_RATIO) % 1) * PULSE_MS;
    const task: Task = { name: job, run: () => this.#attempt(job, work) };
    const stop = this.on(job, () => this.scheduler.wake(task, performance.now() + delay));
    return () => {
      stop();
      this.scheduler.cancel(task);
    };
  }

  run(now: number): void {
    const pulse = Math.floor(Date.now() / PULSE_MS);
    const content = this.content();
    // However many pulses a stall swallowed, each job that they held runs once.
    const isDue = (job: WorldJob): boolean => nextRunOf(content, job, this.#last * PULSE_MS) <= pulse * PULSE_MS;
    let slowest = 0;
    for (const job of WORLD_JOBS.filter(isDue)) {
      const start = performance.now();
      for (const work of this.#workers.get(job)!) this.#attempt(job, work);
      const ms = performance.now() - start;
      if (ms > slowest) [slowest, this.name] = [ms, job];
    }
    this.#last = pulse;
    this.scheduler.wake(this, now + PULSE_MS - (Date.now() % PULSE_MS));
  }

  #attempt(job: WorldJob, work: () => void): void {
    try {
      work();
    } catch (err) {
      this.log.error({ err, job }, "a job failed");
    }
  }
}
