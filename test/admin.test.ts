import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createAdmin, Salvo } from "../src/client/index.ts";
import { ADMIN_API } from "../src/schema/admin.ts";
import { hostServer } from "./support/hosted.ts";
import { connect, countOf, eventually, fight, fighterOf, unhurried, verdict } from "./support/players.ts";
import { ADMIN_PASSWORD, salvo } from "./support/server.ts";

const FRIENDLY = "https://friendly.example";
const server = hostServer({ edit: unhurried, allowedOrigins: [FRIENDLY], trustedProxies: ["127.0.0.1"] });

const basic = (login) => ({ authorization: `Basic ${Buffer.from(login).toString("base64")}` });
const admin = basic(`admin:${ADMIN_PASSWORD}`);
const ownPage = () => ({ ...admin, referer: `${server.address}/monitor/` });
const ask = (path, headers) => fetch(server.address + path, { headers });
const status = async (path, headers) => (await ask(path, headers)).status;
const call = ({ roomId }, method) => `/monitor/api/room/call?roomId=${roomId}&method=${method}&args=[]`;

describe("the admin's routes", () => {
  // Each with its status for an admin. An empty list is no request's payload, so nothing is done.
  const routes = [
    ...["/metrics", "/monitor/", "/monitor/api"].map((path) => ["GET", path, 200]),
    ...["/admin/missing.js", "/monitor/missing"].map((path) => ["GET", path, 404]),
    ...Object.keys(ADMIN_API).map((name) => ["POST", `/admin/${name}`, 400]),
  ];
  it.each(routes)("need the login, and refuse other sites: %s %s", async (method, path, expected) => {
    // Each from an address of its own, since guesses are throttled.
    const from = { "x-forwarded-for": `192.0.2.${routes.findIndex((route) => route[1] === path)}` };
    const body = method === "POST" ? "[]" : undefined;
    const answer = async (headers) =>
      (await fetch(server.address + path, { method, body, headers: { ...from, ...headers } })).status;
    for (const wrong of [{}, basic("admin:guess"), basic(`root:${ADMIN_PASSWORD}`)])
      expect(await answer(wrong)).toBe(401);
    const foreign = [
      { "sec-fetch-site": "cross-site" },
      { "sec-fetch-site": "same-site" },
      { origin: FRIENDLY },
      { referer: `${FRIENDLY}/` },
    ];
    for (const sign of foreign) expect(await answer({ ...admin, ...sign })).toBe(403);
    expect(await answer(admin)).toBe(expected);
  });

  it("show a live battle in the monitor, which may close it and do nothing else", async () => {
    const players = await server.players(2);
    const before = await players[0].profile();
    const [battle] = await fight(players);
    const { rooms } = await (await ask("/monitor/api", ownPage())).json();
    expect(rooms).toContainEqual(
      expect.objectContaining({ roomId: battle.roomId, metadata: expect.objectContaining({ mode: "artillery" }) }),
    );
    expect((await (await ask(`/monitor/api/room?roomId=${battle.roomId}`, ownPage())).json()).state.phase).toBe("aim");

    for (const method of ["_editStateProperty", "broadcast", "admit", "services", "disconnect&method=lock"]) {
      expect(await status(call(battle, method), ownPage())).toBe(403);
    }
    // This is all that a page on another site needs to send, over plain HTTP.
    expect(await status(call(battle, "disconnect"), admin)).toBe(403);
    expect(battle.status).toBe("open");

    expect(await status(call(battle, "disconnect"), ownPage())).toBe(200);
    await eventually(() => battle.reason?.code).toBe("room_closed");
    await eventually(() => players[0].profile()).toEqual(before);
  });
});

it("counts players, battles, steps and bytes for Prometheus, and they fall back to 0", async () => {
  const scrape = async () => {
    const lines = (await (await ask("/metrics", admin)).text()).matchAll(/^(\w+) (\S+)$/gm);
    return Object.fromEntries([...lines].map(([, name, value]) => [name.replace("salvo_", ""), Number(value)]));
  };
  await eventually(scrape).toMatchObject({ players: 0, sockets: 0, battles: 0 });
  const before = await scrape();
  const players = await server.players(2);
  const [battle] = await fight(players);
  const during = await scrape();
  expect(during).toMatchObject({ players: 2, sockets: 6, battles: 1, takes_battles: 1 });
  const counters = ["steps", "step_seconds", "sent_bytes", "received_bytes", "process_cpu_seconds"];
  for (const name of counters) expect(during[`${name}_total`]).toBeGreaterThan(before[`${name}_total`]);

  await battle.request("surrender");
  await Promise.all(players.map(({ session }) => session.leaveRoom().then(() => session.lobby.leave())));
  await eventually(scrape).toMatchObject({ players: 0, sockets: 0, battles: 0 });
  const after = await scrape();
  expect(after.sent_bytes_total).toBeGreaterThan(during.sent_bytes_total);
  expect(after.rooms).toBeLessThan(during.rooms);
});

describe("a reload of the content", () => {
  const file = (name) => join(server.home.dataDir, name);

  it("gives new battles the new content, and leaves running ones theirs", async () => {
    const [early, late] = [await server.players(2), await server.players(2)];
    const [running] = await fight(early);
    const old = running.briefing.content;
    appendFileSync(file("world.yaml"), "\r\n# only a comment\r\n");
    expect(await server.admin("reloadContent")).toEqual({ hash: old, changed: false });

    server.home.set("progress.yaml", { "progress.player.base.hp": 9000, "progress.rewards.goldPerExp": 10 });
    const { stdout } = await salvo(server.home, ["reload", "--endpoint", server.address]);
    await eventually(() => late[0].session.lobby.latest.content.hash).not.toBe(old);
    const { hash } = late[0].session.lobby.latest.content;
    expect(stdout).toContain(hash);

    const [fresh] = await fight(late);
    expect([fresh.briefing.content, fighterOf(fresh).health > 9000, fighterOf(running).health > 9000]).toEqual([
      hash,
      true,
      false,
    ]);
    const contents = await Promise.all([old, hash].map((each) => new Salvo(server.address).content(each)));
    expect(contents.map((content) => content.progress.player.base.hp === 9000)).toEqual([false, true]);
    const picture = await fetch(
      late[0].salvo.fileAddress(contents[0], contents[0].modes.artillery.maps.meadow.image.file),
    );
    expect(Buffer.from(await picture.arrayBuffer()).equals(readFileSync(file("maps/meadow.png")))).toBe(true);

    await Promise.all(early.map(({ session }) => session.leaveRoom()));
    await eventually(() => server.services.library.find(old)).toBeUndefined();
  });

  it("is refused, and the old content stays, if it has mistakes or drops what players own", async () => {
    const cinder = readFileSync(file("pets/cinder.yaml"), "utf8");
    const extra = `items:\n  trophy: { name: Trophy }\npets:\n  rare: { name: Rare, starter: true, look: { body: blob, crest: none, colour: "#ffffff", accent: "#000000" }, base: {}, skills: ${/skills: (\[.*\])/.exec(cinder)[1]} }\n`;
    writeFileSync(file("extra.yaml"), extra);
    const start = readFileSync(file("progress.yaml"));
    server.home.set("progress.yaml", { "progress.start.items": [{ item: "trophy", count: 1 }] });
    const { hash } = await server.admin("reloadContent");
    const owner = await connect(server.address, await new Salvo(server.address).guest({ pet: "rare" }));
    expect(countOf(await owner.profile(), "trophy")).toBe(1);
    writeFileSync(file("progress.yaml"), start);

    writeFileSync(file("extra.yaml"), extra.replace("starter", "strater"));
    await expect(server.admin("reloadContent")).rejects.toThrow(/extra\.yaml:4:\d+: .*starter/);
    writeFileSync(file("extra.yaml"), "");
    await expect(server.admin("reloadContent")).rejects.toThrow(/the pet "rare", the item "trophy"/);
    expect((await owner.salvo.about()).content).toBe(hash);
  });
});

it("purges test accounts, with all that they left, and nobody else", async () => {
  const real = await connect(server.address);
  const [tester] = await server.admin("testAccounts", { count: 1 });
  expect((await salvo(server.home, ["purge-test-accounts"])).stdout).toMatch(/^Removed [1-9]\d* test accounts/);
  const [accounts, battles, ledger] = await server.services.keeper.store.read(
    { table: "accounts" },
    { table: "battles" },
    { table: "ledger" },
  );
  expect([accounts.some(({ test }) => test), battles]).toEqual([false, []]);
  expect(new Set(ledger.map(({ playerId }) => playerId))).toEqual(new Set(accounts.map(({ id }) => id)));
  expect(await verdict(real.profile())).toBe("ok");
  expect(await verdict(new Salvo(server.address).resume(tester.token))).toBe("signed_out");
});

it("throttles guesses at the admin's password, after which even the right one waits", async () => {
  const guesses = await Promise.all(
    Array.from({ length: 25 }, (_, n) => verdict(createAdmin(server.address, `guess ${n}`)("reloadContent"))),
  );
  expect(guesses).toContain("too_fast");
  expect(await status("/monitor/", admin)).toBe(429);
});
