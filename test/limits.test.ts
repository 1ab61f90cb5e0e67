// A server at its limits, without its database, or without its players.
import { renameSync } from "node:fs";
import { matchMaker } from "@colyseus/core";
import { expect, it, onTestFinished, vi } from "vitest";
import { LIMITS } from "../src/client/index.ts";
import { recoverBattles } from "../src/rooms/recovery.ts";
import { hostServer } from "./support/hosted.ts";
import { byTurn, connect, eventually, fight, meet, unhurried, verdict } from "./support/players.ts";

const MAX_ROOMS = 40;
const server = hostServer({ edit: unhurried, holdMs: 3000, maxRooms: MAX_ROOMS });

async function health() {
  const response = await fetch(`${server.address}/healthz`);
  return [response.status, (await response.json()).status];
}

it("reports a lost database, plays on, and stores the results when it returns", async () => {
  const players = await server.players(2);
  const [mover, waiter] = byTurn(await fight(players));
  expect(await health()).toEqual([200, "ok"]);
  renameSync(server.home.database, `${server.home.database}.away`);
  await eventually(health).toEqual([503, "store_unavailable"]);
  await mover.request("pass");
  await waiter.request("surrender");
  await eventually(() => server.services.courier.held).toBeGreaterThan(0);
  await mover.until(() => mover.state.phase === "over");
  expect(mover.report).toBeUndefined();

  renameSync(`${server.home.database}.away`, server.home.database);
  await mover.until(() => mover.report);
  expect(await server.admin("testAudit", { battles: [mover.roomId] })).toEqual({ paidOnce: 1, faults: [] });
  await eventually(health).toEqual([200, "ok"]);
});

it("calls off a battle when a side does not come back after a restart; nobody loses anything, and all get a letter", async () => {
  const players = await server.players(2);
  const before = await Promise.all(players.map(({ profile }) => profile()));
  const links = await fight(players);
  await byTurn(links)[0].request("use", { item: "potion" });
  players[1].session.battle.close();
  server.roomOf(links[0]).onBeforeShutdown();
  await server.services.courier.idle();
  await eventually(() => server.roomOf(links[0])).toBeUndefined();
  expect(await recoverBattles(server.services, [links[0].roomId])).toBe(1);

  await eventually(() => links[0].reason?.code).toBe("battle_abandoned");
  await server.services.courier.idle();
  const { store } = server.services.keeper;
  for (const [index, { id, profile }] of players.entries()) {
    expect(await profile()).toMatchObject({ exp: 0, gold: before[index].gold, items: before[index].items });
    expect((await store.read({ table: "letters", where: { playerId: id } }))[0]).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining("too few of its players came back") }),
    );
  }
});

it("refuses new battles while its thread is busy, and goes on with those that it has", async () => {
  const players = await server.players(4);
  const [mover] = byTurn(await fight(players.slice(0, 2)));
  const room = await meet(players.slice(2));
  const load = vi.spyOn(performance, "eventLoopUtilization").mockReturnValue({ utilization: 1.01 });
  onTestFinished(() => load.mockRestore());
  await eventually(() => server.services.capacity.load).toBeGreaterThan(100);
  await expect(room.request("start")).rejects.toThrow("too busy for another battle");
  expect(await verdict(mover.request("pass"))).toBe("ok");
  load.mockRestore();
  await eventually(() => verdict(room.request("start"))).toBe("ok");
});

it("refuses a socket past the limit of its address, but not a test account's, and takes one again when one closes", async () => {
  const { capacity } = server.services;
  const others = Array.from({ length: LIMITS.socketsPerAddress - 2 }, () => capacity.connect("127.0.0.1"));
  onTestFinished(() => others.forEach((release) => void release()));
  const [first, second] = [await connect(server.address), await connect(server.address)];
  expect(await verdict(second.session.createRoom())).toBe("too_many_connections");
  expect(await verdict(server.players(1))).toBe("ok");
  first.session.close();
  await eventually(() => verdict(second.session.createRoom())).toBe("ok");
});

it("opens no more rooms than it may", async () => {
  const players = await server.players(MAX_ROOMS);
  const verdicts = [];
  for (const { session } of players) verdicts.push(await verdict(session.createRoom()));
  expect([verdicts[0], verdicts.at(-1)]).toEqual(["ok", "overloaded"]);
  expect(matchMaker.stats.local.roomCount).toBeLessThanOrEqual(MAX_ROOMS);
});
