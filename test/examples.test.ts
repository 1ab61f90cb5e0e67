// The examples that run in Node, as their readers run them. test/browser/package.test.ts has the page.
import { execFile } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import modes from "../examples/tug/modes.js";
import { contentOf } from "../src/progress/content.ts";
import { hashWorld, playOn, playTick, rerun } from "../src/sim/index.ts";
import { hostServer } from "./support/hosted.ts";

// Vite's own resolver would send the examples to dist/, which may be missing or stale.
vi.mock("salvo-server", () => import("../src/index.ts"));
vi.mock("salvo-server/sim", () => import("../src/sim/index.ts"));

const server = hostServer({
  modes,
  edit(home) {
    copyFileSync("examples/tug/tug.yaml", join(home.dataDir, "tug.yaml"));
    // A new room takes the first map by id.
    home.set("tug.yaml", { "tug.maps.brook": { name: "Brook", goal: 1000, ms: 6000 } });
    const rules = { pauseMs: 100, "water.afterTurns": 2, "water.risePerTurn": 2048, "bots.easy.thinkMs": 50 };
    home.set("artillery.yaml", Object.fromEntries(Object.entries(rules).map(([k, v]) => [`artillery.rules.${k}`, v])));
  },
});

function run(file, ...args) {
  const options = ["--conditions=salvo-source", "--import=tsx"];
  return promisify(execFile)(process.execPath, [...options, file, server.address, ...args], { timeout: 55_000 });
}

function tugOf(...bots) {
  const { mode } = modes.at(-1);
  const rules = mode.rules(contentOf(server.services.library.content(), mode));
  const entrants = bots.map((bot, team) => ({ name: "Puller", team, level: 1, bot }));
  return { rules, setup: { map: "ditch", format: "duel", seed: "1", wind: 0, entrants } };
}

const move = (seat, skill) => ({ seat, command: { type: "move", skill } });

test("tug's own action moves the rope, and a slack spoils a heave", () => {
  const { rules, setup } = tugOf(undefined, undefined);
  const heave = { tick: 1, ...move(0, "heave") };
  expect(playOn(rules, rules.create(setup), [heave], 60).rope).toBe(-22);
  const spoilt = playOn(rules, rules.create(setup), [heave, { tick: 20, ...move(1, "slack") }], 21);
  const refused = [move(0, "tug"), move(1, "tug"), move(1, "constructor")];
  expect(playTick(rules, spoilt, 22, refused)).toEqual(["stumbling", "cooling_down", "unknown_skill"]);
  expect(playOn(rules, spoilt, [], 60).rope).toBe(-3);
});

test("tug's bots finish, in the same way each time", () => {
  const { rules, setup } = tugOf("hard", "easy");
  const world = rerun(rules, setup);
  expect(rules.result(world).seats.map(({ outcome }) => outcome)).toEqual(["win", "loss"]);
  expect(hashWorld(rerun(rules, setup))).toBe(hashWorld(world));
});

test.concurrent("a player plays tug in a terminal", async () => {
  const playing = run("examples/tug/play.js");
  // The second of two moves at once is too soon.
  playing.child.stdin.write("33");
  const { stdout } = await playing;
  expect(stdout).toMatch(/^3 {2}Tug: .*you \|-*O-*\| bot.*(not ready yet|getting up).*^A \w+, for \d+ exp\.\n$/ms);
});

test.concurrent("the bot has under 50 lines, and plays a duel to its end", async () => {
  expect(readFileSync("examples/bot/bot.js", "utf8").split("\n").length).toBeLessThan(50);
  const { stdout, stderr } = await run("examples/bot/bot.js");
  expect(stdout).toMatch(/^(Firing at [\d.]+° with power [\d.]+\n)+A (win|loss|draw), for \d+ exp\.\n$/);
  expect(stderr).toBe("");
});
