import "../loadtest/sockets.ts";
import { readdirSync, writeFileSync } from "node:fs";
import { arch, availableParallelism, cpus, loadavg, platform } from "node:os";
import { basename } from "node:path";
import { Command, Option } from "commander";
import type { Benchmark, Figure } from "./benchmark.ts";
import { build } from "./built.ts";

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

function printRow(benchmark: string, figure: string, value: string, unit: string, target: string): void {
  console.log(`${benchmark.padEnd(11)}${figure.padEnd(40)}${value.padStart(8)}  ${unit.padEnd(18)}${target}`.trimEnd());
}

async function run({ only, json }: { only?: string; json?: string }): Promise<void> {
  const report = { machine: describeMachine(), benchmarks: {} as Record<string, Figure[]> };
  const save = (): void => void (json && writeFileSync(json, `${JSON.stringify(report, null, 2)}\n`));
  save();
  console.log(`${report.machine}\n`);
  build();
  printRow("Benchmark", "Figure", "Value", "Unit", "Target");
  for (const name of only ? [only] : NAMES) {
    const benchmark: Benchmark = (await import(new URL(`${name}.ts`, FOLDER).href)).default;
    const figures = await benchmark();
    for (const figure of figures) {
      const value = figure.value.toLocaleString("en", { maximumSignificantDigits: 3 });
      printRow(name, figure.name, value, figure.unit, describeTarget(figure));
    }
    report.benchmarks[name] = figures;
    save();
  }
}

const program = new Command("bench")
  .description("Builds the server and measures it")
  .addOption(new Option("--only <name>", "run one benchmark").choices(NAMES))
  .option("--json <file>", "also write the figures to this file")
  .action(run);

await program.parseAsync().catch((error: Error) => program.error(`bench: ${error.message}`));
