import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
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
