import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { arch, availableParallelism, cpus, loadavg, platform } from "node:os";
import { basename } from "node:path";
import { Command, Option } from "commander";
import { wholeUpTo } from "../loadtest/options.ts";
import { digits, type Figure, type Size } from "./benchmark.ts";
import { build } from "./built.ts";
import { chartOf } from "./chart.ts";

const NAMES = readdirSync(new URL("benchmarks/", import.meta.url)).map((file) => basename(file, ".ts"));

/**
 * For 2,000 clients in one heap. In one of the usual size they are collected whole every few seconds, for over 100 ms,
 * and that would be timed as the server's answers. The server gets none of these.
 */
const ROOMY = ["--min-semi-space-size=128", "--max-semi-space-size=128", "--heap-growing-percent=900"];
const NODE_OPTIONS: Record<string, string[]> = { economy: ROOMY, social: ROOMY };

async function measure(name: string, size: Size): Promise<Figure[]> {
  const execArgv = [...process.execArgv, ...(NODE_OPTIONS[name] ?? [])];
  const child = fork(new URL("apart.ts", import.meta.url), [name, JSON.stringify(size)], { execArgv });
  const ended = once(child, "exit").then(() => [{ failure: `${name} ended without its figures.` }]);
  const [{ figures, failure }] = await Promise.race([once(child, "message"), ended]);
  if (child.connected) child.disconnect();
  await ended;
  if (failure !== undefined) throw new Error(failure);
  return figures;
}

function describeMachine(): string {
  const load = loadavg()[0]!.toFixed(1);
  return `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${load}, ${platform()} ${arch()}, Node ${process.version}`;
}

function describeTarget({ value, atMost, atLeast }: Figure): string {
  if (atMost !== undefined) return `at most ${atMost}${value <= atMost ? "" : "  MISSED"}`;
  if (atLeast !== undefined) return `at least ${atLeast}${value >= atLeast ? "" : "  MISSED"}`;
  return "";
}

function describeFigure(figure: Figure): string {
  const { name, value, unit, range } = figure;
  const spread = range ? `(${range.map(digits).join(" to ")})` : "";
  const cells = [
    name.padEnd(42),
    digits(value).padStart(8),
    unit.padEnd(17),
    spread.padEnd(21),
    describeTarget(figure),
  ];
  return `  ${cells.join(" ")}`.trimEnd();
}

async function run({
  only = NAMES,
  json,
  chart,
  ...size
}: Size & { only?: string[]; json?: string; chart?: string }): Promise<void> {
  const report = { machine: describeMachine(), benchmarks: {} as Record<string, Figure[]> };
  const save = (): void => void (json && writeFileSync(json, `${JSON.stringify(report, null, 2)}\n`));
  save();
  console.log(report.machine);
  build();
  for (const name of only) {
    console.log(`\n${name}`);
    const figures = await measure(name, size);
    console.log(figures.map(describeFigure).join("\n"));
    report.benchmarks[name] = figures;
    save();
    if (chart) writeFileSync(chart, chartOf(report.benchmarks));
  }
}

const program = new Command("bench")
  .description("Builds the server and measures it")
  .addOption(new Option("--only <names...>", "run only these benchmarks").choices(NAMES))
  .option("--rooms <count>", "for benchmarks that load a server: how many battles at once", wholeUpTo(10_000))
  .option("--seconds <count>", "for the same: how long to measure", wholeUpTo(900))
  .option("--json <file>", "also write the figures to this file")
  .option("--chart <file>", "also draw the comparisons with stock Colyseus, as SVG")
  .action(run);

await program.parseAsync().catch((error: Error) => program.error(`bench: ${error.message}`));
