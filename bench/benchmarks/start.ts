// The start of a built server, what the first page weighs, and how long each command takes.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, startThrowaway, temporaryFolder } from "../../loadtest/throwaway.ts";
import { launchChromium } from "../../test/support/browser.ts";
import { type Figure, summarise } from "../benchmark.ts";
import { buildPages } from "../built.ts";

const SALVO = "dist/cli/main.js";
const RUNS = 5;

async function timed(name: string, work: (run: number) => unknown): Promise<Figure> {
  const times: number[] = [];
  while (times.length < RUNS) {
    const start = performance.now();
    await work(times.length);
    times.push((performance.now() - start) / 1000);
  }
  return summarise(name, "s", times);
}

/** All that a new visitor fetches until they are in the lobby, as it comes over the network. */
async function weighPage(endpoint: string): Promise<Figure> {
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(endpoint);
  await page.locator("button.plain").click();
  await page.locator(".lobby").waitFor();
  await page.waitForLoadState("networkidle");
  const sizes = await page.evaluate<number[]>("performance.getEntries().map((entry) => entry.transferSize ?? 0)");
  await browser.close();
  return { name: "first page and lobby", value: sizes.reduce((a, b) => a + b) / 1000, unit: "KB", atMost: 400 };
}

export default async function start(): Promise<Figure[]> {
  buildPages();
  const starting = await timed("start, with a new database", async () => (await startThrowaway(SALVO, [])).stop());
  const server = await startThrowaway(SALVO, []);
  const figures = [{ ...starting, atMost: 2 }, await weighPage(server.endpoint)];
  const folder = temporaryFolder();
  const commands: Record<string, (run: number) => string[]> = {
    "--help": () => [],
    init: (run) => [join(folder, `content ${run}`)],
    check: () => [],
    simulate: () => ["--mode", "artillery", "--battles", "100", "--seed", "1", "--json"],
    audit: () => [],
    backup: (run) => [join(folder, `${run}.db`)],
  };
  for (const [name, argumentsOf] of Object.entries(commands)) {
    const options = { cwd: ROOT, env: { DATABASE_URL: server.database }, stdio: "pipe" } as const;
    figures.push(
      await timed(`salvo ${name}`, (run) =>
        execFileSync(process.execPath, [SALVO, name, ...argumentsOf(run)], options),
      ),
    );
  }
  server.stop();
  return figures;
}
