// What the bots of one run have seen, all together.
import { createHistogram } from "node:perf_hooks";
import { Refusal, type Report } from "../src/client/index.ts";

/** Bytes that clients received, and the seconds in which they did, each summed over the clients. */
export class Traffic {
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

export class Tally {
  joined = 0;
  /** Once set, it takes no more errors. */
  isClosed = false;
  readonly errorsByCode: Record<string, number> = {};
  /** A scenario's own counts. */
  readonly figures: Record<string, number> = {};
  /** The ids of the battles that are on now, and of those that a bot got back into. */
  readonly running = new Set<string>();
  readonly resumed = new Set<string>();
  /** By battle id. */
  readonly reports = new Map<string, Report>();
  readonly traffic = { overall: new Traffic(), inFinishedBattles: new Traffic() };
  readonly commandMicroseconds = createHistogram();

  count(figure: string): void {
    this.figures[figure] = (this.figures[figure] ?? 0) + 1;
  }

  /** The first error of each code is also printed. */
  fail(error: unknown): void {
    if (this.isClosed) return;
    const code = error instanceof Refusal ? error.code : "exception";
    const before = this.errorsByCode[code] ?? 0;
    this.errorsByCode[code] = before + 1;
    if (before === 0) console.error(`${code}:`, error instanceof Refusal ? error.message : error);
  }
}

/** Whether it was played to its end, with nobody conceding. */
export function isFinished({ seats }: Report): boolean {
  return !seats.some(({ quit }) => quit);
}
