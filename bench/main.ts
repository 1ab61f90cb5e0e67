import "../loadtest/sockets.ts";
import { readdirSync, writeFileSync } from "node:fs";
import { arch, availableParallelism, cpus, loadavg, platform } from "node:os";
import { basename } from "node:path";
import { Command, Option } from "commander";
import { wholeUpTo } from "../loadtest/options.ts";
import { type Benchmark, digits, type Figure, type Size } from "./benchmark.ts";
import { build } from "./built.ts";
import { chartOf } from "./chart.ts";

// Each server that is started has its own way to be cleared away.
process.setMaxListeners(0);

const FOLDER = new URL("benchmarks/", import.meta.url);
const NAMES = readdirSync(FOLDER).map((file) => basename(file, ".ts"));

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
    const benchmark: Benchmark = (await import(new URL(`${name}.ts`, FOLDER).href)).default;
    console.log(`\n${name}`);
    const figures = await benchmark(size);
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
// Bots that were abandoned may still have timers.
process.exit();
