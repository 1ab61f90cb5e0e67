// Battles that outlive their process.
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, afterEach, expect, it } from "vitest";
import { createAdmin } from "../src/client/index.ts";
import { MAX_TRIES } from "../src/rooms/recovery.ts";
import { read, write } from "../src/schema/journal.ts";
import {
  byTurn,
  closeSessions,
  connect,
  countOf,
  eventually,
  fight,
  isActive,
  unhurried,
  verdict,
} from "./support/players.ts";
import { ADMIN_PASSWORD, salvo, startServer } from "./support/server.ts";

let server;
afterEach(closeSessions);
afterAll(() => server?.stop());

const admin = (...request) => createAdmin(server.address, ADMIN_PASSWORD)(...request);

function sql(statement, ...values) {
  const database = new Database(server.home.database);
  try {
    const prepared = database.prepare(statement);
    return prepared.reader ? prepared.pluck().get(...values) : prepared.run(...values);
  } finally {
    database.close();
  }
}

async function duel() {
  server ??= await startServer({ edit: unhurried });
  const logins = await admin("testAccounts", { count: 2 });
  const players = await Promise.all(logins.map((login) => connect(server.address, login)));
  const before = await players[0].profile();
  const links = await fight(players);
  return { players, links, before, id: links[0].briefing.battleId };
}

/** All but who is connected. */
function standing({ state }) {
  const { fighters, ...rest } = state.toJSON();
  return { ...rest, fighters: fighters.map(({ connected: _connected, ...fighter }) => fighter) };
}

it("brings a battle back after kill -9 and after SIGTERM, with its own content, and pays it once", async () => {
  const { players, links, id } = await duel();
  const [mover, waiter] = byTurn(links);
  await mover.request("use", { item: "potion" });
  await mover.request("fire", { angle: 80, power: 40 });
  await waiter.until(() => isActive(waiter) && waiter.state.phase === "aim");
  const shown = standing(waiter);
  expect(shown.craters.length).toBeGreaterThan(0);
  const lastTick = () => read(sql("SELECT data FROM pages WHERE id = ? ORDER BY page DESC", id) ?? write({})).tick;
  await eventually(lastTick).toBeGreaterThanOrEqual(waiter.state.deadline - 60 * 30);

  const pauses = [];
  waiter.on("pause", ({ resumesInMs }) => pauses.push(resumesInMs));
  server = await server.restart("SIGKILL", async () =>
    server.home.set("artillery.yaml", { "artillery.rules.pauseMs": 200 }),
  );
  await waiter.until(() => waiter.pause?.resumesAt);
  expect(pauses.at(-1)).toSatisfy((ms) => ms > 0 && ms <= 3000);
  expect(standing(waiter)).toEqual(shown);
  expect(await verdict(waiter.room.request("pass").catch((error) => Promise.reject(error.reason)))).toBe(
    "battle_paused",
  );
  await eventually(() => players[0].session.lobby.latest.content.hash).not.toBe(waiter.briefing.content);
  expect((await players[0].salvo.content(waiter.briefing.content)).modes.artillery.rules.pauseMs).toBe(100);

  // No page has had the time to be written, so this one is kept only by the stop.
  await waiter.request("aim", { angle: 33 });
  const stopped = standing(waiter);
  server = await server.restart("SIGTERM");
  await waiter.until(() => waiter.pause?.resumesAt);
  expect(standing(waiter)).toEqual(stopped);

  await waiter.request("surrender");
  const { seats } = await mover.until(() => mover.report);
  const winner = await players[links.indexOf(mover)].profile();
  expect([winner.exp, seats[mover.briefing.seat].outcome]).toEqual([seats[mover.briefing.seat].reward.exp, "win"]);
  expect(await admin("testAudit", { battles: [id] })).toEqual({ paidOnce: 1, faults: [] });
  const file = join(server.home.dir, "battle.salvo");
  await salvo(server.home, ["replay", "export", id, file]);
  expect(await salvo(server.home, ["replay", "verify", file])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Confirmed/),
  });
}, 120_000);

it("calls off what cannot go on, gives everything back, and keeps the journals of those that may be at fault", async () => {
  const [outdated, poisonous, torn, sound] = await Promise.all([duel(), duel(), duel(), duel()]);
  for (const { players, before } of [outdated, poisonous, torn]) {
    expect(countOf(await players[0].profile(), "potion")).toBeLessThan(countOf(before, "potion"));
  }
  const latecomer = await connect(server.address);
  server = await server.restart("SIGTERM", async () => {
    // One who dropped in stands only in the checkpoint.
    const checkpoint = read(sql("SELECT data FROM checkpoints WHERE id = ?", outdated.id));
    checkpoint.places.push({ ...checkpoint.places[0], visitor: { id: latecomer.id } });
    sql("UPDATE checkpoints SET data = ? WHERE id = ?", write(checkpoint), outdated.id);
    const head = read(sql("SELECT head FROM journals WHERE id = ?", outdated.id));
    sql("UPDATE journals SET head = ? WHERE id = ?", write({ ...head, rules: head.rules - 1 }), outdated.id);
    sql("UPDATE checkpoints SET tries = ? WHERE id = ?", MAX_TRIES, poisonous.id);
    sql("UPDATE checkpoints SET data = substr(data, 1, 40) WHERE id = ?", torn.id);
  });

  const fate = ({ id }) => [
    sql("SELECT status FROM battles WHERE id = ?", id),
    sql("SELECT count(*) FROM journals WHERE id = ?", id),
  ];
  expect([outdated, poisonous, torn, sound].map(fate)).toEqual([
    ["called_off", 0],
    ["failed", 1],
    ["failed", 1],
    ["running", 1],
  ]);
  for (const { players, links, before } of [outdated, poisonous, torn]) {
    await eventually(() => links[0].status).toBe("closed");
    expect(links[0].reason.code).toBe(links === outdated.links ? "battle_called_off" : "battle_failed");
    await players[0].session.lobby.until(() => true);
    expect((await players[0].profile()).items).toEqual(before.items);
  }
  expect(sql("SELECT subject FROM letters WHERE player_id = ?", latecomer.id)).toBe("A battle was called off");
  await sound.links[0].until(() => sound.links[0].pause);
  await byTurn(sound.links)[0].request("pass");
  await eventually(() => sql("SELECT tries FROM checkpoints WHERE id = ?", sound.id)).toBe(0);
}, 120_000);
