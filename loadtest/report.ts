// What the bots saw in a run, and what the audit found.
import { createHistogram, type Histogram } from "node:perf_hooks";
import { TICKS_PER_SECOND } from "../src/sim/core/time.ts";
import { isFinished, type Tally } from "./tally.ts";

export interface Audit {
  paidOnce: number;
  faults: string[];
}

interface Size {
  clients: number;
  seconds: number;
  seed: string;
}

export interface Spread {
  median: number;
  p99: number;
  max: number;
}

/** docs/loadtest.md explains each field. A figure is null where there was nothing to measure. */
export interface LoadReport extends Size {
  joined: number;
  errors: number;
  errorsByCode: Record<string, number>;
  battlesFinished: number;
  battlesPaidOnce: number;
  battlesConceded: number;
  battlesResumed: number;
  restarts: number;
  auditFaults: string[];
  battleSeconds: Spread | null;
  joinMs: Spread | null;
  commandToPatchMs: Spread | null;
  bytesPerSecond: { overall: number | null; inBattles: number | null };
  figures: Record<string, number>;
}

export function createReport({ clients, seconds, seed }: Size, tally: Tally, audit: Audit): LoadReport {
  const { joined, errors, errorsByCode, ended, traffic, figures } = tally;
  const finished = [...ended.values()].filter(isFinished);
  const lengths = createHistogram();
  for (const { ticks } of finished) lengths.record(Math.max(ticks, 1));
  return {
    clients,
    seconds,
    seed,
    joined,
    errors,
    errorsByCode,
    battlesFinished: finished.length,
    battlesPaidOnce: audit.paidOnce,
    battlesConceded: ended.size - finished.length,
    battlesResumed: tally.resumed.size,
    restarts: tally.processesLost.size,
    auditFaults: audit.faults,
    battleSeconds: spreadOf(lengths, TICKS_PER_SECOND),
    joinMs: spreadOf(tally.joins.overall, 1000),
    commandToPatchMs: spreadOf(tally.commands.overall, 1000),
    bytesPerSecond: {
      overall: traffic.overall.bytesPerSecond,
      inBattles: traffic.inBattles.bytesPerSecond,
    },
    figures: Object.fromEntries(figures.map(({ name, value }) => [name, Math.round(value * 10) / 10])),
  };
}

export function spreadOf(histogram: Histogram, perUnit: number): Spread | null {
  if (histogram.count === 0) return null;
  const at = (percentile: number): number => Math.round((histogram.percentile(percentile) / perUnit) * 10) / 10;
  return { median: at(50), p99: at(99), max: at(100) };
}
