// The server is killed again and again, while the load tester's bots play every mode.
import "../loadtest/sockets.ts";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { faultsOf } from "../loadtest/verdict.ts";
import { verifyReplay } from "../src/cli/replay/verify.ts";
import { auditLedger } from "../src/db/audit.ts";
import { openStore } from "../src/db/open.ts";
import { auditBattle } from "../src/db/test-accounts.ts";
import { exportReplay } from "../src/rooms/replays.ts";
import { shippedModes } from "../src/schema/modes.ts";
import { readReplay } from "../src/schema/replay.ts";
import { between, createRandom } from "../src/sim/core/random.ts";
import { brisk, loadEveryMode, MODE_IDS } from "./support/brisk.ts";
import { count } from "./support/counts.ts";
import { eventually } from "./support/players.ts";
import { ADMIN_PASSWORD, startServer } from "./support/server.ts";

const KILLS = count(2, 20);
/** Long enough for a kill to meet the way back, the countdown, the play, the payment or the next start. */
const LONGEST_LIFE_MS = count(7000, 14_000);

it(`ends, pays once and can verify every battle, through ${KILLS} kills at random moments`, async () => {
  let server = await startServer({ edit: (home) => brisk(home, 5000) });
  onTestFinished(() => server.stop());
  const { database } = server.home;
  const battles = () => {
    const connection = new Database(database);
    const rows = connection.prepare("SELECT id, mode, status FROM battles").all();
    connection.close();
    return rows;
  };

  const target = { endpoint: server.address, password: ADMIN_PASSWORD };
  const tests = await loadEveryMode({ target, clients: 2, seconds: 800, seed: "kills" });
  const runs = Promise.all(tests.map((test) => test.run()));
  onTestFinished(() => tests.forEach((test) => void test.abandon()));
  await eventually(() => tests.every(({ tally }) => tally.running.size + tally.ended.size > 0)).toBe(true);
  const random = createRandom("kills", "moments");
  for (let kill = 0; kill < KILLS; kill++) {
    await sleep(between(random, 0, kill === 0 ? 1500 : LONGEST_LIFE_MS));
    server = await server.restart();
  }
  const interrupted = battles().map(({ id }) => id);
  const stillOn = () => battles().filter(({ id, status }) => status === "running" && interrupted.includes(id));
  await expect.poll(stillOn, { timeout: 120_000, interval: 200 }).toEqual([]);
  for (const test of tests) test.finish();

  const reports = await runs;
  for (const report of reports) expect([report.errorsByCode, faultsOf(report)]).toEqual([{}, []]);
  const total = (field) => reports.reduce((sum, report) => sum + report[field], 0);
  expect(Math.min(total("battlesResumed"), total("restarts"))).toBeGreaterThanOrEqual(KILLS / 2);
  await eventually(() => battles().filter(({ status }) => status !== "settled")).toEqual([]);
  await server.kill("SIGKILL");

  const store = await openStore(database);
  onTestFinished(() => store.close());
  const modes = new Set();
  for (const { id, mode } of battles()) {
    const verdict = verifyReplay(await readReplay(await exportReplay(store, id)), shippedModes());
    expect([mode, await auditBattle(store, id), verdict]).toEqual([
      mode,
      undefined,
      { kind: "confirmed", tick: expect.any(Number) },
    ]);
    modes.add(mode);
  }
  expect([...modes].sort()).toEqual(MODE_IDS.toSorted());
  expect(await auditLedger(store)).toEqual({ players: 2 * MODE_IDS.length, faulty: 0, faults: [] });
}, 900_000);
