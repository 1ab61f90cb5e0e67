// Whether a run passed, and how far its figures can be trusted.
import type { Lag } from "./lag.ts";
import type { LoadReport } from "./report.ts";
import { type Check, checkThresholds, type Thresholds } from "./thresholds.ts";
import type { Moment } from "./timeline.ts";

/** A generator that is this busy or this late, for more than this share of a run, spoils its figures. */
const STRAIN = { busyPercent: 85, lagMs: 50, share: 0.1 };

interface Usage {
  mean: number;
  max: number;
}

interface Run extends LoadReport, Lag {
  scenario: string;
  ramp: number;
}

export interface Verdict extends Run {
  passed: boolean;
  serverCpuPercent: Usage | null;
  generatorBusyPercent: Usage | null;
  thresholds: Check[];
  /** A sentence for each reason why it did not pass. */
  failures: string[];
  warnings: string[];
  timeline: Moment[];
}

export function judge(run: Run, timeline: Moment[], bounds: Thresholds): Verdict {
  const measured = {
    ...run,
    serverCpuPercent: usageOf(timeline.map((moment) => moment.serverCpuPercent)),
    generatorBusyPercent: usageOf(timeline.map((moment) => moment.generatorBusyPercent)),
  };
  const thresholds = checkThresholds(measured, bounds);
  const failures = [...faultsOf(run), ...thresholds.filter(({ met }) => !met).map(describeMiss)];
  return { ...measured, passed: failures.length === 0, thresholds, failures, warnings: warningsOf(timeline), timeline };
}

/** What no threshold can allow. */
export function faultsOf({ clients, joined, battlesFinished, battlesPaidOnce, auditFaults }: LoadReport): string[] {
  return [
    ...(joined === clients ? [] : [`Only ${joined} of ${clients} clients joined.`]),
    ...(battlesPaidOnce === battlesFinished
      ? []
      : [`${battlesPaidOnce} of ${battlesFinished} battles were paid once.`]),
    ...auditFaults,
  ];
}

function describeMiss({ field, kind, bound, value }: Check): string {
  return `${field} ${value === null ? "was not measured" : `is ${value}`}, and must be at ${kind === "max" ? "most" : "least"} ${bound}.`;
}

function usageOf(samples: (number | null)[]): Usage | null {
  const known = samples.filter((sample) => sample !== null);
  if (known.length === 0) return null;
  return { mean: Math.round(known.reduce((sum, sample) => sum + sample) / known.length), max: Math.max(...known) };
}

function warningsOf(timeline: Moment[]): string[] {
  const strained = timeline.filter(
    ({ generatorBusyPercent, generatorLagMs }) =>
      generatorBusyPercent > STRAIN.busyPercent || generatorLagMs > STRAIN.lagMs,
  );
  const share = strained.length / timeline.length;
  const warnings: string[] = [];
  if (share > STRAIN.share)
    warnings.push(
      `The load generator was the bottleneck for ${Math.round(100 * share)}% of the run: its thread was over ` +
        `${STRAIN.busyPercent}% busy, or over ${STRAIN.lagMs} ms late. The times include its own delay, and the server ` +
        "may have had less load than was asked. Use fewer clients, or several generators on other cores.",
    );
  if (timeline.length > 0 && timeline.every(({ serverCpuPercent }) => serverCpuPercent === null))
    warnings.push("The server's CPU is unknown, since its /metrics could not be read.");
  return warnings;
}

/** The same fields under the same names, one to a line. */
export function describeVerdict({ passed, failures, warnings, thresholds, timeline, ...fields }: Verdict): string {
  const lines = Object.entries(fields).map(([name, value]) => `${name.padEnd(22)}${describe(value)}`);
  const remarks = [...warnings.map((warning) => `Warning: ${warning}`), ...failures];
  return `${[...lines, "", ...remarks, passed ? "PASSED" : "FAILED"].join("\n")}\n`;
}

function describe(value: unknown): string {
  if (value === null) return "-";
  if (Array.isArray(value)) return value.join("; ") || "none";
  if (typeof value !== "object") return String(value);
  const parts = Object.entries(value).map(([name, part]) => `${name} ${describe(part)}`);
  return parts.join(", ") || "none";
}
