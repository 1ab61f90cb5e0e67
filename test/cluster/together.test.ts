// Two processes that are one game.
import { expect, it } from "vitest";
import { Salvo } from "../../src/client/index.ts";
import { hostCluster } from "../support/cluster.ts";
import { freePort } from "../support/daemons.ts";
import { byTurn, connect, eventually, fight, unhurried, verdict } from "../support/players.ts";
import { ADMIN_PASSWORD, salvo } from "../support/server.ts";

const cluster = hostCluster({ edit: unhurried });

it("lets players of different processes chat, befriend, find each other's rooms and fight", async () => {
  const [[a], [b]] = await Promise.all([cluster.players(1, 0), cluster.players(1, 1)]);
  expect([a, b].map(({ session }) => cluster.hostOf(session.lobby))).toEqual([0, 1]);
  await b.session.lobby.request("listen");
  await a.session.lobby.request("sayToWorld", { text: "Anyone there?" });
  await eventually(() => b.session.lobby.latest.world?.at(-1).text).toBe("Anyone there?");
  await b.session.lobby.request("whisper", { playerId: a.id, text: "Here" });
  await eventually(() => a.session.lobby.latest.whisper?.text).toBe("Here");
  await a.session.change("befriend", { playerId: b.id });
  await b.session.change("befriend", { playerId: a.id });
  expect((await a.session.lobby.request("friends")).friends).toMatchObject([{ playerId: b.id, online: true }]);

  const [winner, loser] = await fight([a, b]);
  const listed = async () => (await b.session.lobby.request("browse")).rooms;
  await eventually(listed).toMatchObject([{ id: a.session.room.roomId, playing: true }]);
  await eventually(() => b.session.lobby.request("liveBattles")).toMatchObject([{ id: winner.roomId }]);
  await loser.request("surrender");
  await winner.until(() => winner.report);
  expect(await cluster.admin("testAudit", { battles: [winner.roomId] })).toEqual({ paidOnce: 1, faults: [] });
  await Promise.all([a, b].map(({ session }) => session.leaveRoom()));
  await eventually(listed).toEqual([]);
  b.session.close();
  await eventually(async () => (await a.session.lobby.request("friends")).friends[0].online).toBe(false);
});

it("pairs players who asked different processes for a quick match, and spreads the battles", async () => {
  const players = [...(await cluster.players(8, 0)), ...(await cluster.players(8, 1))];
  const hosts = [];
  for (let pair = 0; pair < 8; pair++) {
    const two = [players[pair], players[8 + pair]];
    for (const { session } of two) await session.quickMatch({ mode: "artillery" });
    const [mine, theirs] = await Promise.all(two.map(({ session }) => session.nextBattle()));
    expect(mine.roomId).toBe(theirs.roomId);
    hosts.push(cluster.hostOf(mine));
  }
  expect(new Set(hosts)).toEqual(new Set([0, 1]));

  const monitor = await fetch(`${cluster.servers[0].address}/monitor/api`, {
    headers: { authorization: `Basic ${Buffer.from(`admin:${ADMIN_PASSWORD}`).toString("base64")}` },
  });
  const watched = (await monitor.json()).rooms.map(({ roomId }) => roomId);
  expect(watched).toEqual(expect.arrayContaining(players.map(({ session }) => session.battle.roomId)));
});

it("keeps one live login, and counts guesses, across processes", async () => {
  const [a, b] = cluster.servers.map(({ address }) => address);
  const account = { name: "Wanderer", password: "correct horse" };
  const first = await connect(a, await new Salvo(a).register(account));
  const room = await first.session.createRoom();
  const second = await connect(b, await new Salvo(b).signIn(account));
  await eventually(() => first.session.lobby.reason?.code).toBe("signed_in_elsewhere");
  expect(second.session.room.roomId).toBe(room.roomId);

  const verdicts = [];
  for (let guess = 0; guess < 12; guess++)
    verdicts.push(await verdict(new Salvo([a, b][guess % 2]).signIn({ ...account, password: "wrong horse" })));
  expect([verdicts[0], verdicts.at(-1)]).toEqual(["wrong_login", "too_fast"]);
});

it("bans, announces, drains and charts across processes", async () => {
  const [player] = await cluster.players(1, 1);
  const admin = cluster.adminOf(0);
  await admin("announce", { text: "To all" });
  await eventually(() => player.session.lobby.latest.announcement.text).toBe("To all");
  await admin("ban", { playerId: player.id, reason: "Cheating" });
  await eventually(() => player.session.lobby.reason?.code).toBe("banned");
  expect(await verdict(player.salvo.connect())).toBe("banned");

  const statuses = async () => (await admin("figures")).map(({ status }) => status);
  await eventually(statuses).toEqual(["ok", "ok"]);
  const [, { id }] = await admin("figures");
  await admin("drain", { process: id });
  await eventually(statuses).toEqual(["ok", "draining"]);
  expect((await fetch(`${cluster.servers[1].address}/healthz`)).status).toBe(503);
  await admin("drain", { process: id, on: false });
  await eventually(statuses).toEqual(["ok", "ok"]);
});

it("reloads the content of all, while a running battle keeps its own and any process serves that", async () => {
  const [running] = byTurn(await fight(await cluster.players(2, 0)));
  cluster.home.set("artillery.yaml", { "artillery.rules.pauseMs": 200 });
  const { hash } = await cluster.adminOf(0)("reloadContent");
  const other = new Salvo(cluster.servers[1].address);
  await eventually(async () => (await other.about()).content).toBe(hash);
  expect((await fight(await cluster.players(2, 1)))[0].briefing.content).toBe(hash);
  expect((await other.content(running.briefing.content)).modes.artillery.rules.pauseMs).toBe(100);
});

it("stops a start that cannot work with one clear line, which holds no password", async () => {
  const working = {
    DATABASE_URL: `${cluster.postgres.url}/postgres`,
    REDIS_URL: cluster.redis.url,
    PUBLIC_ADDRESS: "a.example",
  };
  const { port } = new URL(cluster.postgres.url);
  for (const [env, line] of [
    [
      { DATABASE_URL: `postgres://salvo:secret@127.0.0.1:${port}/missing` },
      /Cannot use the database .*"missing" does not exist/,
    ],
    [{ PUBLIC_ADDRESS: "" }, /REDIS_URL needs PUBLIC_ADDRESS/],
    [{ DATABASE_URL: "salvo.db" }, /REDIS_URL needs a postgres/],
    [
      { REDIS_URL: `redis://:secret@127.0.0.1:${await freePort()}` },
      /Cannot reach Redis at 127.0.0.1:\d+: .*ECONNREFUSED/,
    ],
    [
      { DATABASE_URL: `postgres://salvo:secret@127.0.0.1:${await freePort()}/salvo` },
      /Cannot use the database .*ECONNREFUSED/,
    ],
  ]) {
    const { code, stderr } = await salvo(cluster.home, ["serve"], { ...working, ...env });
    expect([code, stderr.trim().split("\n"), stderr.includes("secret")]).toEqual([
      1,
      [expect.stringMatching(line)],
      false,
    ]);
  }
});
