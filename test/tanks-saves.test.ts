import Database from "better-sqlite3";
import { afterEach, expect, it, onTestFinished } from "vitest";
import { contentOf } from "../src/client/index.ts";
import { tanksWire } from "../src/schema/tanks.ts";
import { decodeWorld } from "../src/sim/core/codec.ts";
import { playOn } from "../src/sim/core/play.ts";
import { closeSessions, connect, verdict } from "./support/players.ts";
import { startServer } from "./support/server.ts";
import { addMaps, holdUntil, startTanks, tankOf, tickOf } from "./support/tanks-server.ts";

afterEach(closeSessions);

const RIGHT = 2;
// The robot patrols a lane across the water, so the player's shells find it sooner or later.
const MAP = "1.#~... @@@@@.r";

it("resumes a save after a crash and an edit of its map as if it had never stopped, and pays it once", async () => {
  let server = await startServer({
    edit(home) {
      addMaps(home, { lane: MAP });
      home.set("tanks/robots.yaml", { "tanks.robots.guard.reactionMs": 600_000, "tanks.robots.guard.worth": 1 });
    },
  });
  onTestFinished(() => server.stop());
  const before = await connect(server.address);
  const [battle] = await startTanks([before], "lane", "solo");
  await holdUntil(battle, { drive: RIGHT }, () => tankOf(battle).x > 20);
  const input = battle.room.input();
  Object.assign(input.data, { drive: 0, fire: true });
  input.send();
  await battle.until(() => battle.state.broken > 0);
  const content = contentOf(await before.salvo.content(battle.briefing.content), { id: "tanks" });
  await battle.request("save");
  closeSessions();
  await server.kill("SIGKILL");

  const database = new Database(server.home.database);
  const saved = database.prepare("select world from saves").pluck().get();
  database.close();
  server = await startServer({ home: server.home, edit: (home) => addMaps(home, { lane: "1@@r" }, { lives: 1 }) });
  const player = await connect(server.address, before.salvo.login);

  const pay = [];
  for (const load of [1, 2]) {
    const [resumed] = await startTanks([player], "lane", "solo", true);
    await resumed.until(() => tickOf(resumed) > resumed.state.startsAt + 30);
    const { mode, State, project } = tanksWire();
    const unsaved = Object.assign(decodeWorld(saved), {
      tick: resumed.state.startsAt,
      startsAt: resumed.state.startsAt,
    });
    unsaved.field.actors[0].connected = true;
    const expected = new State();
    project(playOn(mode.rules(content), unsaved, [], tickOf(resumed)), expected);
    expect(resumed.state.toJSON(), `load ${load}`).toEqual(expected.toJSON());

    await holdUntil(resumed, { drive: RIGHT, fire: true }, () => resumed.state.isOver);
    const [{ outcome, reward }] = (await resumed.until(() => resumed.report)).seats;
    pay.push([outcome, reward.exp]);
  }
  expect([...pay, (await player.profile()).exp]).toEqual([["win", 13], ["win", 0], 13]);

  const vandal = new Database(server.home.database);
  vandal.prepare("update saves set world = ?").run(Buffer.from(saved.with(40, saved[40] ^ 1)));
  vandal.close();
  expect(await verdict(startTanks([player], "lane", "solo", true))).toBe("save_damaged");
}, 120_000);
