// What the bots of one run have seen, all together.
import { createHistogram } from "node:perf_hooks";
import { Refusal, type Report } from "../src/client/index.ts";

/** Bytes that clients received, and the seconds in which they did, each summed over the clients. */
class Traffic {
  #bytes = 0;
  #seconds = 0;

  /** To each client. */
  get bytesPerSecond(): number | null {
    return this.#seconds > 0 ? Math.round(this.#bytes / this.#seconds) : null;
  }

  add(bytes: number, ms: number): void {
    this.#bytes += bytes;
    this.#seconds += ms / 1000;
  }
}

/** How long something took, in microseconds: over the whole run, and since `lately` was last reset. */
export class Waits {
  readonly overall = createHistogram();
  readonly lately = createHistogram();

  add(since: number): void {
    const microseconds = Math.max(Math.round((performance.now() - since) * 1000), 1);
    this.overall.record(microseconds);
    this.lately.record(microseconds);
  }
}

/** What a scenario counted or sampled. */
export interface OwnFigure {
  name: string;
  value: number;
  isMean: boolean;
}

export class Tally {
  joined = 0;
  /** Once set, it takes no more errors. */
  isClosed = false;
  readonly errorsByCode: Record<string, number> = {};
  /** The ids of the battles that are on now, and of those that a bot got back into. */
  readonly running = new Set<string>();
  readonly resumed = new Set<string>();
  /** The ids of the server processes that went away under a bot. */
  readonly processesLost = new Set<string>();
  /** The battles that ended just as their process did, so that a bot never saw the report. */
  readonly unreported = new Set<string>();
  /** By battle id. One that every bot walked out of has no report. */
  readonly ended = new Map<string, Report | undefined>();
  readonly traffic = { overall: new Traffic(), inBattles: new Traffic() };
  readonly joins = new Waits();
  readonly commands = new Waits();
  /** A count has no samples. */
  readonly #figures = new Map<string, { sum: number; samples: number }>();

  get errors(): number {
    return Object.values(this.errorsByCode).reduce((sum, count) => sum + count, 0);
  }

  get figures(): OwnFigure[] {
    return [...this.#figures].map(([name, { sum, samples }]) => ({
      name,
      value: sum / Math.max(samples, 1),
      isMean: samples > 0,
    }));
  }

  /** Starts the figures and the times of commands again. */
  forgetFigures(): void {
    this.#figures.clear();
    this.commands.overall.reset();
  }

  /** The report gives the total. */
  count(figure: string, amount = 1): void {
    this.#figure(figure).sum += amount;
  }

  /** The report gives the mean. */
  sample(figure: string, value: number): void {
    this.count(figure, value);
    this.#figure(figure).samples++;
  }

  timeCommand(sentAt: number): void {
    this.commands.add(sentAt);
  }

  /** The first error of each code is also printed. */
  fail(error: unknown): void {
    if (this.isClosed) return;
    const code = error instanceof Refusal ? error.code : "exception";
    const before = this.errorsByCode[code] ?? 0;
    this.errorsByCode[code] = before + 1;
    if (before === 0) console.error(`${code}:`, error instanceof Refusal ? error.message : error);
  }

  #figure(name: string): { sum: number; samples: number } {
    if (!this.#figures.has(name)) this.#figures.set(name, { sum: 0, samples: 0 });
    return this.#figures.get(name)!;
  }
}

/** Whether it was played to its end, with nobody conceding. */
export function isFinished(report: Report | undefined): report is Report {
  return report?.seats.every(({ quit }) => !quit) ?? false;
}
