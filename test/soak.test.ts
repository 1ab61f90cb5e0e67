// Twenty minutes of players who come, fight, drop, watch and go. Only `npm run test:long` runs it.
import "../loadtest/sockets.ts";
import { expect, it, onTestFinished } from "vitest";
import { read } from "../bench/probed.ts";
import { startThrowaway } from "../loadtest/throwaway.ts";
import { createAdmin } from "../src/client/index.ts";
import { brisk, loadEveryMode } from "./support/brisk.ts";
import { LONG } from "./support/counts.ts";
import { connect } from "./support/players.ts";
import { createHome } from "./support/server.ts";

const SOAK_MS = 20 * 60_000;
const WAVE_SECONDS = 25;
/** Between the second quarter and the last lie some 200 battles, each of which holds 100 KB or more while it runs. */
const MOST_GROWTH_BYTES = 2e6;

/** Each bot's battle connection is cut now and then. */
function withDrops(scenario) {
  async function play(party, ...rest) {
    const timers = party.map((bot, index) =>
      setInterval(() => bot.session.battle && bot.drop(bot.session.battle), 9000 + 4000 * index),
    );
    const cutsLand = (error) => (error.code === "disconnected" ? undefined : Promise.reject(error));
    await scenario
      .play(party, ...rest)
      .catch(cutsLand)
      .finally(() => timers.forEach(clearInterval));
  }
  return { ...scenario, play };
}

/** Watches whatever is on, fetches its replay, and vanishes without a goodbye. */
async function visit({ endpoint, password }) {
  const [login] = await createAdmin(endpoint, password)("testAccounts", { count: 1 });
  const { salvo, session } = await connect(endpoint, login);
  const seen = async () => {
    const [{ id }] = await session.lobby.request("liveBattles");
    const link = await session.watch(id);
    await link.until(() => link.report);
    return salvo.replayFile(id);
  };
  const file = await seen().catch(() => undefined);
  session.close();
  return file ? 1 : 0;
}

it.runIf(LONG)(
  "keeps its memory flat through churn in every mode",
  async () => {
    const home = createHome();
    brisk(home);
    // Old code that is dropped between two readings would hide a leak.
    const options = ["--import", "tsx", "--expose-gc", "--no-flush-bytecode", "--import", "./bench/probe.js"];
    const target = await startThrowaway("src/cli/main.ts", options, { DATA_DIR: home.dataDir, MAX_LOAD: "100" });
    onTestFinished(() => void [target.stop(), home.remove()]);

    const readings = [];
    let [battles, replays] = [0, 0];
    for (const end = performance.now() + SOAK_MS; performance.now() < end; ) {
      const plan = { target, clients: 3, seconds: WAVE_SECONDS, seed: `wave ${readings.length}` };
      const tests = await loadEveryMode(plan, withDrops);
      const watching = new Promise((resolve) => setTimeout(resolve, 6000)).then(() => visit(target));
      const reports = await Promise.all(tests.map((test) => test.run()));
      expect(reports.flatMap(({ auditFaults }) => auditFaults)).toEqual([]);
      for (const report of reports) battles += report.battlesFinished + report.battlesConceded;
      replays += await watching;
      readings.push(await read(target, "memoryBytes"));
    }

    const quarter = Math.floor(readings.length / 4);
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const growth = mean(readings.slice(-quarter)) - mean(readings.slice(quarter, 2 * quarter));
    console.log({ battles, replays, growth, megabytes: readings.map((bytes) => (bytes / 1e6).toFixed(1)).join(" ") });
    expect(Math.min(battles / readings.length, replays)).toBeGreaterThan(3);
    expect(growth).toBeLessThan(MOST_GROWTH_BYTES);
  },
  SOAK_MS + 300_000,
);
