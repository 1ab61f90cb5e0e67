import "./sockets.ts";
import { writeFileSync } from "node:fs";
import { Command, InvalidArgumentError } from "commander";
import { LoadTest } from "./load-test.ts";
import { wholeUpTo } from "./options.ts";
import { describeReport } from "./report.ts";
import { loadScenario, scenarioNames } from "./scenario.ts";
import { startThrowaway, type Target } from "./throwaway.ts";
import { launchInView, launchPlainly } from "./view.ts";

interface Options {
  scenario: string;
  clients: number;
  seconds: number;
  battles?: number;
  endpoint?: string;
  seed: string;
  json?: string;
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

async function run({ scenario, endpoint, json, ...size }: Options): Promise<never> {
  // A file that cannot be written should fail now, and an earlier run's report must not pass for this one's.
  if (json) writeFileSync(json, "");
  const test = await LoadTest.prepare({
    scenario: await loadScenario(scenario),
    target: await findTarget(endpoint),
    ...size,
  });
  const report = { scenario, ...(await test.run(process.stdout.isTTY ? launchInView : launchPlainly)) };
  if (json) writeFileSync(json, `${JSON.stringify(report, null, 2)}\n`);
  // The live view gives the terminal back only as the process ends.
  process.on("exit", () => {
    process.stdout.write(describeReport(report));
    process.exitCode = report.passed ? 0 : 1;
  });
  process.exit();
}

const program = new Command("loadtest")
  .description("Plays bots against a Salvo server, and exits non-zero if anything goes wrong")
  .option("--scenario <name>", `what the bots play: ${scenarioNames().join(", ")}, or a scenario's file`, "artillery")
  .option("--clients <count>", "how many bots", wholeUpTo(100_000), 10)
  .option("--seconds <count>", "how long they play", wholeUpTo(604_800), 180)
  .option("--battles <count>", "stop sooner, once this many battles have finished", wholeUpTo(1_000_000))
  .option("--endpoint <url>", "a running server, which needs ADMIN_PASSWORD; else a throwaway one is started", address)
  .option("--seed <text>", "decides the bots' choices", "1")
  .option("--json <file>", "also write the report to this file")
  .action(run);

await program.parseAsync().catch((error: Error) => program.error(`loadtest: ${error.message}`));
