import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { partiesOf } from "../loadtest/scenario.ts";
import mixed from "../loadtest/scenarios/mixed.ts";
import { addThreshold } from "../loadtest/thresholds.ts";
import { judge } from "../loadtest/verdict.ts";
import { shippedModes } from "../src/index.ts";
import { hostServer } from "./support/hosted.ts";
import { march } from "./support/load-realtime.ts";
import { ADMIN_PASSWORD } from "./support/server.ts";

const BINARY_FRAME = 0x82;

const server = hostServer({
  modes: [...shippedModes(), march],
  edit(home) {
    const timers = { aimMs: 3000, chargeMs: 2000, pauseMs: 100 };
    // The flood ends a battle in which both sides keep missing.
    const rules = { ...timers, "water.afterTurns": 2, "water.risePerTurn": 2048, "bots.normal.thinkMs": 50 };
    const paths = Object.entries(rules).map(([path, value]) => [`artillery.rules.${path}`, value]);
    home.set("artillery.yaml", Object.fromEntries(paths));
    home.set("progress.yaml", { "progress.player.base.hp": 1 });
  },
});

function loadtest(args: string, env = {}, ...more: string[]) {
  const command = ["--import", "tsx", "loadtest/main.ts", ...args.split(" "), ...more];
  const options = { env: { ADMIN_PASSWORD, ...env }, timeout: 55_000 };
  let child!: ReturnType<typeof execFile>;
  const ended = new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    child = execFile(process.execPath, command, options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}

async function withReport(name: string, args: string) {
  const file = join(server.home.dir, `${name}.json`);
  return { ...(await loadtest(args, {}, "--json", file)), report: JSON.parse(readFileSync(file, "utf8")) };
}

/** Stands before the server, and cuts the first battle's connection whose client speaks after its briefing. */
async function startFlakyProxy() {
  let hasCut = false;
  const proxy = createServer((client) => {
    const upstream = connect(Number(new URL(server.address).port), "127.0.0.1");
    for (const socket of [client, upstream]) socket.on("error", () => {});
    client.pipe(upstream).pipe(client);
    let isBriefed = false;
    upstream.on("data", (bytes) => {
      isBriefed ||= bytes.includes("briefing");
    });
    client.on("data", ([opcode]) => {
      if (hasCut || !isBriefed || opcode !== BINARY_FRAME) return;
      hasCut = true;
      upstream.end();
      client.destroy();
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${(proxy.address() as { port: number }).port}`, close: () => proxy.close() };
}

describe.concurrent("a run", () => {
  test("passes, with every finished battle paid once; the odd client plays a server bot", async () => {
    const { code, stdout, stderr, report } = await withReport(
      "clean",
      `--scenario artillery --clients 5 --battles 1 --endpoint ${server.address}`,
    );
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(report).toMatchObject({ passed: true, joined: 5, errors: 0, battlesResumed: 0, auditFaults: [] });
    expect(report.battlesFinished).toBeGreaterThan(0);
    expect(report.battlesPaidOnce).toBe(report.battlesFinished);
    const { battleSeconds, commandToPatchMs, bytesPerSecond, figures } = report;
    for (const figure of [battleSeconds.median, commandToPatchMs.p99, bytesPerSecond.inBattles, figures.shots])
      expect(figure).toBeGreaterThan(0);
    expect(stdout).toMatch(/^joined +5$.*^PASSED$/ms);
    expect(stdout).not.toContain("\x1b");
  });

  test("fails on a drop, and counts the battle that the bot got back into", async () => {
    const proxy = await startFlakyProxy();
    const { code, report } = await withReport("flaky", `--clients 2 --battles 1 --endpoint ${proxy.address}`);
    proxy.close();
    expect(code).toBe(1);
    expect(report).toMatchObject({ passed: false, battlesResumed: 1, errorsByCode: { dropped: 1 }, auditFaults: [] });
  });

  test("plays real-time rooms of 8, reports their own figure, and walks out at the deadline", async () => {
    const args = `--scenario test/support/load-realtime.ts --clients 9 --battles 1 --endpoint ${server.address}`;
    const { code, stderr, report } = await withReport("realtime", args);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(report).toMatchObject({ battlesFinished: 1, battlesPaidOnce: 1, figures: { marchers: 8 } });
    expect(report.battlesConceded).toBeGreaterThan(0);
    expect(report.figures.inputs).toBeGreaterThanOrEqual(100);
    for (const figure of [report.bytesPerSecond.inBattles, report.commandToPatchMs.median])
      expect(figure).toBeGreaterThan(0);
  });

  test("plays without battles, forgives the drops that it makes, and fails on its own audit", async () => {
    const args = `--scenario test/support/load-lobby.ts --clients 3 --endpoint ${server.address}`;
    const { code, report } = await withReport("lobby", args);
    expect(code).toBe(1);
    expect(report).toMatchObject({ errors: 0, figures: { changes: 3 }, auditFaults: ["3 balances are off"] });
  });

  test("of the economy ends with books that balance", async () => {
    const args = `--scenario economy --clients 6 --seconds 4 --endpoint ${server.address}`;
    const { code, report } = await withReport("economy", args);
    expect([code, report]).toMatchObject([0, { joined: 6, errors: 0, auditFaults: [] }]);
  });

  test("adds latency to a churning crowd, fails on a missed threshold alone, and draws its page", async () => {
    const page = join(server.home.dir, "churn.html");
    const args = `--scenario churn --clients 3 --seconds 6 --ramp 0 --latency 200 --jitter 20 --endpoint ${server.address}`;
    const bounds = "--max commandToPatchMs.median=150 --min figures.rooms=1";
    const { code, stdout } = await loadtest(`${args} ${bounds}`, {}, "--html", page);
    expect(code).toBe(1);
    expect(stdout).toMatch(/^errors +0$.*^serverCpuPercent +mean \d/ms);
    expect(stdout).toMatch(/(^|Warning: .*)\ncommandToPatchMs.median is [\d.]+, and must be at most 150.\nFAILED\n$/m);
    expect(readFileSync(page, "utf8")).toMatch(/churn: failed.*Join time.*<path class="series0" d="M\d.*missed/s);
  });

  test("fails in one line when the password is wrong", async () => {
    const { code, stdout, stderr } = await loadtest(`--endpoint ${server.address}`, { ADMIN_PASSWORD: "wrong" });
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(/admin password/)]);
  });

  test("fails in one line when the server is absent", async () => {
    const { address, close } = await startFlakyProxy();
    close();
    const stderr = `loadtest: The server at ${address} does not answer.\n`;
    expect(await loadtest(`--endpoint ${address}`)).toEqual({ code: 1, stdout: "", stderr });
  });

  test("removes its throwaway server when it is interrupted", async ({ expect }) => {
    const { dir } = server.home;
    const leftovers = () => readdirSync(dir, { recursive: true }).filter((path) => path.includes("salvo-load-"));
    const run = loadtest("--clients 1 --seconds 30", { TMPDIR: dir });
    await expect.poll(() => leftovers().join(), { timeout: 45_000 }).toContain("salvo.db");
    run.child.kill("SIGINT");
    expect((await run).code).toBe(130);
    expect(leftovers()).toEqual([]);
  });
});

test("a mix gives each scenario a party first, and then its share", () => {
  const sizes = (clients) =>
    mixed.map(({ scenario }) =>
      partiesOf(mixed, clients).reduce((sum, party) => sum + (party.scenario === scenario ? party.size : 0), 0),
    );
  expect(sizes(34)).toEqual(mixed.map(({ scenario }) => scenario.partySize));
  expect(sizes(1000).reduce((sum, size) => sum + size)).toBe(1000);
  for (const [index, size] of sizes(1000).entries()) expect(Math.abs(size - 10 * mixed[index].weight)).toBeLessThan(13);
});

describe("the verdict", () => {
  const run = {
    clients: 2,
    joined: 2,
    errors: 1,
    battlesFinished: 0,
    battlesPaidOnce: 0,
    auditFaults: [],
    joinMs: null,
  };
  const calm = { serverCpuPercent: 40, generatorBusyPercent: 30, generatorLagMs: 2 };

  test.each([
    [{}, {}, ["errors is 1, and must be at most 0."]],
    [{ errors: 1, "serverCpuPercent.mean": 40 }, {}, []],
    [{ errors: 1, "joinMs.p99": 9 }, {}, ["joinMs.p99 was not measured, and must be at most 9."]],
    [{ errors: 1 }, { battlesFinished: 1 }, ["battlesFinished is 0, and must be at least 1."]],
  ])("with --max %o and --min %o", (max, min, failures) => {
    expect(judge(run, [calm], { max, min })).toMatchObject({ failures, passed: failures.length === 0, warnings: [] });
  });

  test.each([{ generatorBusyPercent: 95 }, { generatorLagMs: 80 }])("warns of a generator with %o", (strain) => {
    const warningsOf = (calmMoments) =>
      judge(run, [{ ...calm, ...strain }, ...Array(calmMoments).fill(calm)], { max: {}, min: {} }).warnings;
    expect([warningsOf(3), warningsOf(19)]).toEqual([[expect.stringContaining("bottleneck for 25%")], []]);
  });

  test.each(["joinMs=5", "errors", "errors=-1", "errors=many"])("takes no threshold %s", (text) => {
    expect(() => addThreshold(text, {})).toThrow("FIELD=NUMBER");
  });
});
