// What a cluster lives through.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { verifyReplay } from "../../src/cli/replay/verify.ts";
import { shippedModes } from "../../src/schema/modes.ts";
import { readReplay } from "../../src/schema/replay.ts";
import { hostCluster } from "../support/cluster.ts";
import { byTurn, eventually, fight, isActive, unhurried, verdict } from "../support/players.ts";

const cluster = hostCluster({ edit: unhurried });

/** A duel on each process, with a shot fired and journalled. By the index of the process. */
async function duels() {
  const found = [];
  while (!found[0] || !found[1]) {
    const players = await cluster.players(2);
    const [mover, waiter] = byTurn(await fight(players));
    await mover.request("fire", { angle: 85, power: 35 });
    await waiter.until(() => isActive(waiter) && waiter.state.phase === "aim");
    found[cluster.hostOf(mover)] ??= {
      players,
      mover,
      waiter,
      id: mover.roomId,
      room: players[0].session.room.roomId,
      craters: waiter.state.craters.toJSON(),
    };
  }
  // A page is at most a second behind.
  await sleep(1500);
  return found;
}

async function finish({ players, mover, waiter, id, craters }) {
  await waiter.until(() => !waiter.pause);
  expect(waiter.state.craters.toJSON()).toEqual(craters);
  await waiter.request("surrender");
  const { seats } = await mover.until(() => mover.report);
  expect(seats[mover.briefing.seat].outcome).toBe("win");
  expect(await cluster.admin("testAudit", { battles: [id] })).toEqual({ paidOnce: 1, faults: [] });
  expect(verifyReplay(await readReplay(await players[0].salvo.replayFile(id)), shippedModes()).kind).toBe("confirmed");
}

function moved({ mover, waiter }, to) {
  return Promise.all([mover, waiter].map((link) => link.until(() => cluster.hostOf(link) === to)));
}

/** What a newcomer's lobby lists of these duels: their rooms, and their battles. */
async function listing(of) {
  const [{ session }] = await cluster.players(1);
  return async () => {
    const [{ rooms }, battles] = await Promise.all([
      session.lobby.request("browse"),
      session.lobby.request("liveBattles"),
    ]);
    return [
      of.map(({ room }) => rooms.some(({ id }) => id === room)),
      of.map((duel) => battles.some(({ id }) => id === duel.id)),
    ];
  };
}

it("finishes a killed process's battles on the other, and its rooms leave the lists", async () => {
  const [lost, spared] = await duels();
  await cluster.servers[0].kill("SIGKILL");
  await moved(lost, 1);
  await eventually(await listing([lost, spared])).toEqual([
    [false, true],
    [true, true],
  ]);
  await Promise.all([finish(lost), finish(spared)]);
  // No seat in a dead room keeps them from playing again.
  await Promise.all(lost.players.map(({ session }) => session.leaveRoom()));
  expect(await verdict(fight(lost.players))).toBe("ok");
});

it("takes the battles of a process that is paused for 30 s, which wakes, changes nothing and ends", async () => {
  const [lost, spared] = await duels();
  const [paused] = cluster.servers;
  paused.signal("SIGSTOP");
  await Promise.all([sleep(30_000), moved(lost, 1)]);
  paused.signal("SIGCONT");
  expect([await paused.exited, paused.output()]).toEqual([1, expect.stringContaining("others have its battles")]);

  await eventually(await listing([lost, spared])).toEqual([
    [false, true],
    [true, true],
  ]);
  const [{ session }] = lost.players;
  await session.lobby.until(() => true);
  await eventually(async () => (await session.lobby.request("whereabouts")).battle).toBe(lost.id);
  const [fan] = await cluster.players(1);
  expect(await verdict(fan.session.watch(lost.id))).toBe("ok");
  await Promise.all([finish(lost), finish(spared)]);
});

it("plays on while Redis is away, and has its lists and seats again when an empty one returns", async () => {
  const both = await duels();
  await cluster.redis.halt();
  await eventually(async () => (await (await fetch(`${cluster.address}/healthz`)).json()).status).toBe(
    "redis_unavailable",
  );
  for (const { waiter } of both) expect(await verdict(waiter.request("aim", { angle: 20 }))).toBe("ok");
  await cluster.redis.start();
  await eventually(async () => (await fetch(`${cluster.address}/healthz`)).status).toBe(200);
  for (const { players, id, room } of both) {
    await eventually(() => players[0].session.lobby.request("whereabouts")).toMatchObject({ pvp: room, battle: id });
  }
  await eventually(await listing(both)).toEqual([
    [true, true],
    [true, true],
  ]);
  await Promise.all(both.map(finish));
});

it("plays on while PostgreSQL is away for longer than a lease, declares nobody dead, and pays when it returns", async () => {
  const both = await duels();
  await cluster.postgres.halt();
  await Promise.all(both.map(({ waiter }) => waiter.request("surrender")));
  await sleep(9000);
  expect(both.map(({ mover }) => [mover.state.phase, mover.report])).toEqual([
    ["over", undefined],
    ["over", undefined],
  ]);
  await cluster.postgres.start();
  await Promise.all(both.map(({ mover }) => mover.until(() => mover.report)));
  expect(await cluster.admin("testAudit", { battles: both.map(({ id }) => id) })).toEqual({ paidOnce: 2, faults: [] });
  expect(cluster.servers.map((server) => server.isRunning())).toEqual([true, true]);
});

it("ends no battle in a rolling restart, drained or only stopped", async () => {
  const both = await duels();
  await cluster.adminOf(0)("drain");
  await moved(both[0], 1);
  const [late] = await cluster.players(1);
  for (let tries = 0; tries < 4; tries++) expect(cluster.hostOf(await late.session.createRoom())).toBe(1);
  expect(await cluster.servers[0].kill("SIGTERM")).toBe(0);
  await cluster.start(0);
  expect(await cluster.servers[1].kill("SIGTERM")).toBe(0);
  await Promise.all(both.map((duel) => moved(duel, 0)));
  await Promise.all(both.map(finish));
});
