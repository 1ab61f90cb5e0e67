// Bad messages, and the defaults of Colyseus that the server closes. These also pin src/rooms/internals.ts.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { matchMaker } from "@colyseus/core";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { LIMITS } from "../src/client/index.ts";
import { artilleryWire } from "../src/schema/artillery.ts";
import { BATTLE } from "../src/schema/battle.ts";
import { LOBBY } from "../src/schema/lobby.ts";
import { PVP } from "../src/schema/pvp.ts";
import { count } from "./support/counts.ts";
import { hostServer } from "./support/hosted.ts";
import { bareClient, eventually, fight, unhurried, VERSION, verdict } from "./support/players.ts";

const FRIENDLY = "https://friendly.example";
const server = hostServer({ edit: unhurried, allowedOrigins: [FRIENDLY] });

/** Why the link next loses its socket. */
function nextBreak(link) {
  return new Promise((resolve) => link.onChange(() => link.status !== "open" && resolve(link.reason?.code)));
}

async function expectUnharmed(link) {
  expect(await verdict(link.request("aim", { angle: 1 }))).toBe("ok");
  expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
}

describe("a bad message", () => {
  it("is refused by name, whichever request and field it is", async () => {
    const players = await server.players(2);
    const [battle, bystander] = await fight(players);
    const { lobby, room } = players[0].session;
    const protocols = [
      [lobby, LOBBY.requests],
      [room, PVP.requests],
      [battle, { ...BATTLE.requests, ...artilleryWire().commands }],
    ];
    for (const [link, requests] of protocols) {
      server.roomOf(link).maxMessagesPerSecond = Number.POSITIVE_INFINITY;
      for (const [name, { payload }] of Object.entries(requests)) {
        const fields = Object.keys(payload.shape);
        const spoil = (value) => Object.fromEntries(fields.map((field) => [field, value]));
        const bads = [
          7,
          { surprise: 1 },
          ...(fields.length > 0 ? [Number.NaN, Number.POSITIVE_INFINITY, [[]]].map(spoil) : []),
        ];
        for (const bad of bads) expect([name, await verdict(link.request(name, bad))]).toEqual([name, "bad_message"]);
      }
    }
    await expect(battle.request("fire", { angle: 45, power: 101 })).rejects.toThrow(/power/);
    await expectUnharmed(bystander);
  });

  it("that asked for no reply still gets its reason, and keeps its connection", async () => {
    const [battle] = await fight(await server.players(2));
    const codes = [];
    battle.on("refused", ({ code }) => codes.push(code));
    battle.room.send("__proto__", {});
    battle.room.send("aim", { angle: "up" });
    await eventually(() => codes).toEqual(["unknown_message", "bad_message"]);
    await expectUnharmed(battle);
  });

  it.each([
    ["bad_message", (link) => link.room.connection.send(Uint8Array.of(13, 0xa3, 97, 105, 109, 0x82, 0xa5))],
    ["too_large", (link) => link.room.send("chat", { text: "x".repeat(LIMITS.messageBytes) })],
    ["too_fast", (link) => Array.from({ length: 3 * LIMITS.messagesPerSecond }, () => link.room.send("clock"))],
  ])("that costs the socket says why, and keeps the seat: %s", async (code, offend) => {
    const [battle, bystander] = await fight(await server.players(2));
    const broken = nextBreak(battle);
    offend(battle);
    expect(await broken).toBe(code);
    await battle.until(() => true);
    await expectUnharmed(battle);
    await expectUnharmed(bystander);
  });

  it("of any bytes harms nobody else", async () => {
    const [battle, bystander] = await fight(await server.players(2));
    const room = server.roomOf(battle);
    const sender = room.clients.get(battle.room.sessionId);
    vi.spyOn(sender, "leave").mockImplementation(() => {});
    const printed = vi.spyOn(console, "error");
    room.maxMessagesPerSecond = Number.POSITIVE_INFINITY;
    const frames = fc.tuple(fc.constantFrom(10, 13, 14, 17, 19, 20, 21, 141, 149), fc.uint8Array({ maxLength: 12 }));
    for (const [code, rest] of fc.sample(frames, { seed: 3, numRuns: count(2000, 50_000) }))
      battle.room.connection.send(Uint8Array.of(code, ...rest));
    // Its own requests could get the reply to one of those frames.
    battle.room.send("chat", { text: "done" });
    await bystander.until(() => bystander.latest.chat);
    expect([sender.leave.mock.calls.length > 0, printed.mock.calls]).toEqual([true, []]);
    await expectUnharmed(bystander);
  });
});

describe("a connection", () => {
  it("may send at an honest rate for longer than the limit's window, in a room with no timer", async () => {
    const [{ session }] = await server.players(1);
    const room = await session.createRoom();
    const socket = room.room;
    for (let burst = 0; burst < 3; burst++) {
      await Promise.all(
        Array.from({ length: LIMITS.messagesPerSecond / 2 }, () => room.request("ready", { ready: true })),
      );
      await new Promise((resolve) => setTimeout(resolve, 600));
    }
    expect([room.status, room.room === socket]).toEqual(["open", true]);
  });

  it("that stops reading is closed at a cap, and can come back", async () => {
    const [battle, bystander] = await fight(await server.players(2));
    const client = server.roomOf(battle).clients.get(battle.room.sessionId);
    // The kernel's own buffers would take megabytes first.
    client.ref._socket.cork();
    let most = 0;
    while (client.ref.readyState === client.ref.OPEN && most < 4 * LIMITS.unsentBytes) {
      client.send("chat", { text: "x".repeat(1000) });
      most = Math.max(most, client.ref.bufferedAmount);
    }
    expect(most).toBeLessThan(LIMITS.unsentBytes + 2000);
    await nextBreak(battle);
    await battle.until(() => battle.state.fighters.every((fighter) => fighter.connected));
    await expectUnharmed(bystander);
  });

  it("that is slow still gets each patch as it was written", async () => {
    const [slow, mover] = await fight(await server.players(2));
    const room = server.roomOf(slow);
    const socket = room.clients.get(slow.room.sessionId).ref._socket;
    const seen = [];
    slow.room.onStateChange((state) => seen.push(state.fighters[mover.briefing.seat].angle));
    socket.cork();
    for (const angle of [10, 20, 30]) await mover.request("aim", { angle });
    socket.uncork();
    await eventually(() => seen).toEqual([100, 200, 300]);
  });

  it("that goes silent is pinged once and then dropped, and its seat is held", async () => {
    const [silent, other] = await fight(await server.players(2));
    const [socket, lively] = [silent, other].map((link) => server.roomOf(link).clients.get(link.room.sessionId).ref);
    const pings = [socket, lively].map((end) => vi.spyOn(end, "ping"));
    const talking = setInterval(() => other.room.ping(() => {}), 1000);
    vi.spyOn(silent, "probe").mockImplementation(() => {});
    pings[0].mockImplementation(() => {});
    await nextBreak(silent);
    clearInterval(talking);
    expect(pings.map(({ mock }) => mock.calls.length)).toEqual([1, 0]);
    await silent.until(() => silent.state.phase === "aim");
    await expectUnharmed(other);
  });
});

describe("the door", () => {
  it("lets no client make a battle, pass its own options, or speak another version", async () => {
    const [player, victim] = await server.players(2);
    const client = bareClient(server.address, player.salvo.login);
    for (const [method, name] of [
      ["create", "battle"],
      ["joinOrCreate", "battle"],
      ["join", "battle"],
      ["create", "lobby"],
      ["joinOrCreate", "pvp"],
    ]) {
      expect(await verdict(client[method](name, VERSION))).toBe("not_allowed");
    }
    for (const options of [{}, { protocol: 0 }])
      expect(await verdict(client.create("pvp", options))).toBe("wrong_version");
    expect(await verdict(client.create("pvp", { ...VERSION, map: "nowhere" }))).toBe("no_such_map");

    const impostor = { id: victim.id, login: 1, test: true, card: {} };
    const room = await client.create("pvp", { ...VERSION, owner: impostor, visitor: impostor, services: null });
    await room.request("ready", { ready: true });
    expect(room.state.ownerId).toBe(player.id);
    await room.leave();
  });

  it("lets no member fill a room with reservations", async () => {
    const [hog, other] = await server.players(2);
    const { roomId } = await other.session.createRoom();
    const { http } = bareClient(server.address, hog.salvo.login);
    const verdicts = await Promise.all(
      Array.from({ length: 100 }, () => verdict(http.post(`/matchmake/joinById/${roomId}`, { body: VERSION }))),
    );
    expect(verdicts.filter((code) => code === "ok")).toHaveLength(3);
    expect(await verdict(other.session.joinRoom(roomId))).toBe("ok");
  });

  it.each(["/api/guest", "/matchmake/create/pvp"])("refuses a large or broken body at %s", async (path) => {
    const post = async (body) => (await (await fetch(server.address + path, { method: "POST", body })).json()).code;
    expect(await post(JSON.stringify({ name: "x".repeat(100_000) }))).toBe("too_large");
    expect(await post("{ cut")).toBe("bad_message");
  });

  it.each(["/api/about", "/matchmake/joinOrCreate/lobby"])(
    "answers only our own and allowed sites at %s",
    async (path) => {
      const ask = (origin, method = "POST") => fetch(server.address + path, { method, headers: { origin } });
      for (const response of [
        await ask("https://other.example"),
        await ask("null"),
        await ask("https://other.example", "OPTIONS"),
      ]) {
        expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([403, null]);
      }
      expect((await ask(server.address)).status).not.toBe(403);
      expect((await ask(FRIENDLY, "OPTIONS")).headers.get("access-control-allow-origin")).toBe(FRIENDLY);
    },
  );

  it("has none of the stock routes for signing in", async () => {
    expect((await fetch(`${server.address}/auth/anonymous`, { method: "POST" })).status).toBe(404);
  });
});

it("starts no agent of PM2, which would handle the process's errors", () => {
  expect(process.listeners("uncaughtException").map(({ name }) => name)).not.toContain("bound onUncaughtException");
});

it("forgets rooms that have closed, and gives none a timer of its own", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const players = await server.players(20);
  const channels = async () => (await matchMaker.presence.channels()).toSorted();
  const before = await channels();
  const intervals = vi.spyOn(globalThis, "setInterval");
  const cleared = vi.spyOn(globalThis, "clearInterval");
  const closed = [];
  for (let round = 0; round < count(3, 50); round++) {
    const duels = Array.from({ length: 10 }, async (_, n) => {
      const pair = players.slice(2 * n, 2 * n + 2);
      const [battle] = await fight(pair);
      closed.push(new WeakRef(server.roomOf(battle)), new WeakRef(server.roomOf(pair[0].session.room)));
      const live = intervals.mock.results.filter(({ value }) => !cleared.mock.calls.some(([timer]) => timer === value));
      expect(live).toEqual([]);
      await battle.request("surrender");
      await battle.until(() => battle.report);
      await Promise.all(pair.map(({ session }) => session.leaveRoom()));
    });
    await Promise.all(duels);
  }
  for (const spy of [intervals, cleared]) spy.mockRestore();
  await eventually(async () => (await channels()).filter((channel) => !before.includes(channel))).toEqual([]);
  await eventually(() => collect() ?? closed.filter((room) => room.deref()).length).toBe(0);
});
