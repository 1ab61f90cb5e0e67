// A run as one HTML page.
import { lineChart, type Series } from "../src/report/charts.ts";
import { html, type Markup } from "../src/report/markup.ts";
import { pageOf, sectionMarkup } from "../src/report/page.ts";
import type { Section } from "../src/report/section.ts";
import type { Spread } from "./report.ts";
import type { Moment } from "./timeline.ts";
import type { Verdict } from "./verdict.ts";

type Reading = (moment: Moment) => number | null;

function spreadIn(field: "joinMs" | "commandToPatchMs"): Record<string, Reading> {
  return { median: (moment) => moment[field]?.median ?? null, p99: (moment) => moment[field]?.p99 ?? null };
}

const CHARTS: Record<string, Record<string, Reading>> = {
  Population: { "clients online": ({ online }) => online, battles: ({ battles }) => battles },
  "Join time, ms": spreadIn("joinMs"),
  "Command to patch, ms": spreadIn("commandToPatchMs"),
  "Traffic, kB/s": { "to all clients": ({ kilobytesPerSecond }) => kilobytesPerSecond },
  "Load, % of a core": {
    "server CPU": ({ serverCpuPercent }) => serverCpuPercent,
    "generator busy": ({ generatorBusyPercent }) => generatorBusyPercent,
  },
  "Generator's own delay, ms": { p99: ({ generatorLagMs }) => generatorLagMs },
  Errors: { new: ({ errors }) => errors },
};

export function verdictPage(verdict: Verdict): string {
  const { scenario, passed, clients, joined, seconds, ramp, latency, jitter, seed, failures, warnings } = verdict;
  const body = html`<p>${joined} of ${clients} clients joined over ${ramp} s, in a run of ${seconds} s with seed ${seed}.
${latency > 0 ? `Added latency: ${latency} ms, with ${jitter} ms of jitter.` : ""}</p>
${[...failures, ...warnings].map((remark) => html`<p class="alarm">${remark}</p>`)}
<h2>Over time</h2><p>From the first arrival until all have left.</p>
<div class="charts">${chartsOf(verdict.timeline)}</div>
${sectionsOf(verdict).map((section) => sectionMarkup(section))}`;
  return pageOf(`Load test of ${scenario}: ${passed ? "passed" : "failed"}`, body);
}

function chartsOf(timeline: Moment[]): Markup[] {
  const seconds = timeline.map(({ second }) => second);
  const seriesOf = ([name, reading]: [string, Reading]): Series => ({ name, values: timeline.map(reading) });
  return Object.entries(CHARTS).map(([title, lines]) => lineChart(title, seconds, Object.entries(lines).map(seriesOf)));
}

function sectionsOf(verdict: Verdict): Section[] {
  const { bytesPerSecond: bytes, serverCpuPercent: cpu } = verdict;
  const shown = (...values: (number | null | undefined)[]): string[] => values.map((value) => String(value ?? "-"));
  const spread = (of: Spread | null): string[] => shown(of?.median, of?.p99, of?.max);
  const bars = (amounts: Record<string, number>): Section["rows"] =>
    Object.entries(amounts)
      .sort(([, a], [, b]) => b - a)
      .map(([name, amount]) => [name, { amount, text: String(amount) }]);
  const sections: Section[] = [
    {
      title: "Thresholds",
      note: "One that is missed fails the run.",
      head: ["field", "bound", "measured", ""],
      rows: verdict.thresholds.map(({ field, kind, bound, value, met }) => [
        field,
        `${kind === "max" ? "≤" : "≥"} ${bound}`,
        ...shown(value),
        met ? "met" : "missed",
      ]),
    },
    { title: "Errors by code", note: "", head: ["code", "count"], rows: bars(verdict.errorsByCode) },
    {
      title: "Times",
      note: "Over the whole run, as the bots saw them.",
      head: ["", "median", "p99", "max"],
      rows: [
        ["join, ms", ...spread(verdict.joinMs)],
        ["command to patch, ms", ...spread(verdict.commandToPatchMs)],
        ["battle, s", ...spread(verdict.battleSeconds)],
      ],
    },
    {
      title: "Cost",
      note: "Bytes are those that one client receives. CPU is in percent of one core.",
      head: ["bytes/s overall", "bytes/s in battles", "server CPU, mean", "server CPU, max"],
      rows: [shown(bytes.overall, bytes.inBattles, cpu?.mean, cpu?.max)],
    },
    {
      title: "Battles",
      note: "Those that are still on at the deadline are conceded.",
      head: ["finished", "paid once", "conceded", "resumed"],
      rows: [shown(verdict.battlesFinished, verdict.battlesPaidOnce, verdict.battlesConceded, verdict.battlesResumed)],
    },
    {
      title: "What the bots did",
      note: "The scenario's own counts and means.",
      head: ["figure", "value"],
      rows: Object.entries(verdict.figures).map(([name, value]) => [name, String(value)]),
    },
  ];
  return sections.filter(({ rows }) => rows.length > 0);
}
