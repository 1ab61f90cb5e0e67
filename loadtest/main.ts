import "./sockets.ts";
import { writeFileSync } from "node:fs";
import { Command, InvalidArgumentError } from "commander";
import { createRandom } from "../src/sim/core/random.ts";
import { addLag, type Lag } from "./lag.ts";
import { LoadTest } from "./load-test.ts";
import { wholeUpTo } from "./options.ts";
import { verdictPage } from "./page.ts";
import { loadScenario, type Population, scenarioNames } from "./scenario.ts";
import { addThreshold, type Thresholds } from "./thresholds.ts";
import { startThrowaway, type Target } from "./throwaway.ts";
import { recordTimeline } from "./timeline.ts";
import { describeVerdict, judge } from "./verdict.ts";
import { ARRIVAL_GAP_MS, launchInView, launchPlainly } from "./view.ts";

interface Options extends Lag, Thresholds {
  scenario: string;
  clients: number;
  seconds: number;
  ramp?: number;
  battles?: number;
  endpoint?: string;
  seed: string;
  json?: string;
  html?: string;
}

function address(text: string): string {
  if (/^(http|ws)s?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("It must be an address such as http://127.0.0.1:2567.");
}

async function findTarget(endpoint: string | undefined): Promise<Target> {
  if (!endpoint) return startThrowaway();
  const password = process.env.ADMIN_PASSWORD;
  if (!password) throw new Error("Set ADMIN_PASSWORD to the admin password of the server at --endpoint.");
  return { endpoint, password };
}

async function run({ scenario, endpoint, json, html, latency, jitter, max, min, ...size }: Options): Promise<never> {
  const ramp = size.ramp ?? Math.min((size.clients * ARRIVAL_GAP_MS) / 1000, size.seconds / 2);
  if (ramp >= size.seconds) throw new Error("--ramp must be shorter than --seconds, which includes it.");
  if (jitter > latency / 2) throw new Error("--jitter must be at most half of --latency.");
  // A file that cannot be written should fail now, and an earlier run's report must not pass for this one's.
  for (const file of [json, html]) if (file) writeFileSync(file, "");
  const population = await loadScenario<Population>(scenario);
  const target = await findTarget(endpoint);
  const test = await LoadTest.prepare({ scenario: population, target, ...size, ramp });
  const stopRecording = await recordTimeline(test, target, size.seconds);
  if (latency > 0) addLag({ latency, jitter }, createRandom(size.seed, "lag"));
  const seen = await test.run(process.stdout.isTTY ? launchInView : launchPlainly);
  const report = judge({ scenario, ramp, latency, jitter, ...seen }, await stopRecording(), { max, min });
  if (json) writeFileSync(json, `${JSON.stringify(report, null, 2)}\n`);
  if (html) writeFileSync(html, verdictPage(report));
  // The live view gives the terminal back only as the process ends.
  process.on("exit", () => {
    process.stdout.write(describeVerdict(report));
    process.exitCode = report.passed ? 0 : 1;
  });
  process.exit();
}

const program = new Command("loadtest")
  .description("Plays bots against a Salvo server, and exits non-zero if anything goes wrong")
  .option("--scenario <name>", `what the bots play: ${scenarioNames().join(", ")}, or a scenario's file`, "artillery")
  .option("--clients <count>", "how many bots", wholeUpTo(100_000), 10)
  .option("--seconds <count>", "how long they play", wholeUpTo(604_800), 180)
  .option("--ramp <seconds>", "how long they take to arrive; by default 25 ms each", wholeUpTo(604_800, 0))
  .option("--latency <ms>", "is added to each round trip", wholeUpTo(2000, 0), 0)
  .option("--jitter <ms>", "each way takes up to this much more or less", wholeUpTo(1000, 0), 0)
  .option("--max <field=value>", "fail if a figure is higher, as in commandToPatchMs.p99=100", addThreshold, {})
  .option("--min <field=value>", "fail if a figure is lower, as in battlesFinished=10", addThreshold, {})
  .option("--battles <count>", "stop sooner, once this many battles have finished", wholeUpTo(1_000_000))
  .option("--endpoint <url>", "a running server, which needs ADMIN_PASSWORD; else a throwaway one is started", address)
  .option("--seed <text>", "decides the bots' choices", "1")
  .option("--json <file>", "also write the report to this file")
  .option("--html <file>", "also write it as one page with charts")
  .action(run);

await program.parseAsync().catch((error: Error) => program.error(`loadtest: ${error.message}`));
