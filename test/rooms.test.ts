import { matchMaker } from "@colyseus/core";
import { describe, expect, it } from "vitest";
import { LIMITS } from "../src/client/index.ts";
import { between, createRandom, oneOf } from "../src/sim/core/random.ts";
import { count } from "./support/counts.ts";
import { hostServer } from "./support/hosted.ts";
import {
  bareClient,
  closeSessions,
  connect,
  cut,
  eventually,
  fight,
  meet,
  unhurried,
  VERSION,
  verdict,
} from "./support/players.ts";

const server = hostServer({
  edit(home) {
    unhurried(home);
    home.set("world.yaml", { "world.cadence.freeIdleSeats": 250 });
  },
  holdMs: 2000,
  reservationMs: 5000,
});

const holders = (room) => room.state.seats.map((seat) => seat.playerId || seat.holder);
const listed = async (player, view = {}) => (await player.session.lobby.request("browse", view)).rooms;
const listingOf = async (player, { roomId }) => (await listed(player)).find(({ id }) => id === roomId);
const pvpRooms = () => matchMaker.query({ name: "pvp" });

async function allGone() {
  closeSessions();
  await eventually(async () => (await pvpRooms()).length).toBe(0);
}

describe("seats", () => {
  it("go to the smaller team, and anyone may move to a free one", async () => {
    const [a, b, c] = await server.players(3);
    const room = await meet([a, b, c]);
    await eventually(() => holders(room)).toEqual([a.id, c.id, "nobody", "nobody", b.id, "nobody", "nobody", "nobody"]);
    expect(await verdict(c.session.room.request("sit", { seat: 4 }))).toBe("seat_taken");
    expect(await verdict(c.session.room.request("sit", { seat: 8 }))).toBe("no_such_seat");
    await c.session.room.request("sit", { seat: 7 });
    expect(c.session.room.state.seats[7]).toMatchObject({ playerId: c.id, team: 1, ready: false, level: 1 });
  });

  it("are freed after five idle hours, and the room goes to one who stays", async () => {
    const [owner, guest] = await server.players(2);
    const room = await meet([owner, guest]);
    const { hourMs } = server.services.library.content().world;
    const { members } = server.roomOf(room);
    members.get(owner.id).activeAt -= 5 * hourMs;
    members.get(guest.id).activeAt -= 4 * hourMs;
    await eventually(() => room.reason?.code).toBe("idle");
    await eventually(() => guest.session.room.state.ownerId).toBe(guest.id);
    expect([...members.keys()]).toEqual([guest.id]);
  });

  it("are the owner's to arrange", async () => {
    const [owner, guest] = await server.players(2);
    const room = await meet([owner, guest]);
    const orders = {
      configure: { name: "Mine" },
      setSeat: { seat: 1, holder: "bot" },
      kick: { playerId: owner.id },
      start: {},
    };
    for (const [name, payload] of Object.entries(orders))
      expect(await verdict(guest.session.room.request(name, payload))).toBe("not_owner");

    expect(await verdict(room.request("setSeat", { seat: 4, holder: "locked" }))).toBe("seat_taken");
    expect(await verdict(room.request("configure", { name: "Lost", map: "constructor" }))).toBe("no_such_map");
    expect(await verdict(room.request("configure", { mode: "chess" }))).toBe("no_such_mode");
    await room.request("configure", { name: " Our\nroom ", map: "dunes", botLevel: "hard" });
    expect(room.state).toMatchObject({ name: "Our room", map: "dunes", botLevel: "hard" });
    expect(await verdict(room.request("start"))).toBe("not_ready");

    await room.request("kick", { playerId: guest.id });
    await eventually(() => guest.session.room.reason?.code).toBe("kicked");
    expect(await verdict(guest.session.joinRoom(room.roomId))).toBe("kicked");
    expect(await verdict(room.request("start"))).toBe("no_opponents");
    await room.request("setSeat", { seat: 5, holder: "bot" });
    await room.request("start");
    expect((await owner.session.nextBattle()).briefing).toMatchObject({
      map: "dunes",
      entrants: [{ team: 0 }, { team: 1, bot: "hard", level: 1 }],
    });
    await owner.session.leaveRoom();
  });

  it("give the last one to one of 20 who race for it", async () => {
    const [owner, ...racers] = await server.players(21);
    const room = await owner.session.createRoom();
    for (const seat of [1, 2, 3, 5, 6, 7]) await room.request("setSeat", { seat, holder: seat % 2 ? "locked" : "bot" });
    const verdicts = await Promise.all(racers.map(({ session }) => verdict(session.joinRoom(room.roomId))));
    expect(verdicts.toSorted()).toEqual(["ok", ...Array(19).fill("room_full")]);
    expect(await listingOf(owner, room)).toMatchObject({ players: 4, seats: 4 });
  });

  it("are one to an account, when it joins one room twice or two rooms at once", async () => {
    const [a, b, twice] = await server.players(3);
    const rooms = [await a.session.createRoom(), await b.session.createRoom()];
    const client = bareClient(server.address, twice.salvo.login);
    const seats = () => rooms.flatMap(holders).filter((holder) => holder === twice.id).length;
    for (const ids of [
      [0, 0],
      [0, 1],
    ]) {
      const joins = await Promise.allSettled(ids.map((index) => client.joinById(rooms[index].roomId, VERSION)));
      await Promise.all(rooms.map((room) => room.request("ready", { ready: false })));
      expect(seats()).toBe(1);
      for (const { value } of joins) if (value?.connection.isOpen) value.leave();
      await eventually(seats).toBe(0);
    }
  });

  it("are held through a drop, ownership included, and freed when the player stays away", async () => {
    const [owner, guest] = await server.players(2);
    const room = await meet([owner, guest]);
    cut(room);
    await room.until(() => room.status === "open" && room.state.seats[0].connected);
    expect(room.state.ownerId).toBe(owner.id);

    const view = guest.session.room;
    owner.session.close();
    await view.until(() => view.state.ownerId === guest.id);
    expect(holders(view)).not.toContain(owner.id);
  });

  it("stay with a new connection when the half-open old one closes later", async () => {
    const [player] = await server.players(1);
    const client = bareClient(server.address, player.salvo.login);
    const old = await client.create("pvp", VERSION);
    old.reconnection.enabled = false;
    await old.request("ready", { ready: true });
    const stale = server.roomOf(old).clients[0].ref;
    // From here on the old socket neither says nor hears anything.
    stale.pause();
    stale.close = () => {};
    const room = await player.session.joinRoom(old.roomId);
    stale.terminate();
    await eventually(() => old.connection.isOpen).toBe(false);
    await room.request("ready", { ready: false });
    expect(room.state.seats[0]).toMatchObject({ playerId: player.id, connected: true });
    expect(server.roomOf(room).members.get(player.id).hold).toBeUndefined();
  });

  it("can be resumed by Colyseus's own reconnection, until the login is taken over", async () => {
    const [player] = await server.players(1);
    const client = bareClient(server.address, player.salvo.login);
    const first = await client.create("pvp", VERSION);
    await first.request("ready", { ready: true });
    const second = await client.reconnect(first.reconnectionToken);
    second.reconnection.enabled = false;
    await second.request("ready", { ready: true });
    expect(second.state.seats[0]).toMatchObject({ playerId: player.id, connected: true, ready: true });

    second.connection.close();
    await eventually(() => server.roomOf(second).clients.length).toBe(0);
    const login = await player.salvo.resume(player.salvo.login.token);
    expect(await verdict(bareClient(server.address, login).reconnect(second.reconnectionToken))).toBe("not_seated");
  });
});

describe("a room", () => {
  it("asks for its password, and shows it nowhere", async () => {
    const [owner, guest] = await server.players(2);
    const room = await owner.session.createRoom({ password: "sésame" });
    for (const wrong of [undefined, "sesame"])
      expect(await verdict(guest.session.joinRoom(room.roomId, wrong))).toBe("wrong_password");
    await guest.session.joinRoom(room.roomId, "se\u0301same");
    expect(await listingOf(guest, room)).toMatchObject({ hasPassword: true });
    expect(JSON.stringify([room.state, await listed(guest), await matchMaker.query({})])).not.toMatch(/same/);
  });

  it("carries chat to everyone or to one team, at a limited rate", async () => {
    const [a, b, c] = await server.players(3);
    const room = await meet([a, b, c]);
    const heard = [b, c].map(({ session }) => {
      const lines = [];
      session.room.on("chat", ({ text }) => lines.push(text));
      return lines;
    });
    await room.request("chat", { text: "psst", team: true });
    await room.request("chat", { text: "<b>hi</b>\u202e\n你好" });
    await eventually(() => heard).toEqual([["<b>hi</b>  你好"], ["psst", "<b>hi</b>  你好"]]);
    const flood = await Promise.all(Array.from({ length: 10 }, () => verdict(room.request("chat", { text: "again" }))));
    expect(flood).toContain("too_fast");
  });

  it("outlives its battle: nobody joins meanwhile, and afterwards all sit where they sat, not ready", async () => {
    const [a, b, late] = await server.players(3);
    const [battle] = await fight([a, b]);
    const { room } = a.session;
    const seats = holders(room);
    expect(await listingOf(late, room)).toMatchObject({ playing: true });
    expect(await verdict(late.session.joinRoom(room.roomId))).toBe("room_playing");
    expect(await verdict(late.session.joinRoom(battle.roomId))).toBe("not_seated");
    expect(await verdict(b.session.createRoom())).toBe("in_battle");
    await battle.request("surrender");
    await room.until(() => room.state.battle === "");
    expect(holders(room)).toEqual(seats);
    expect(room.state.seats.some((seat) => seat.ready)).toBe(false);
    expect(await b.session.lobby.request("whereabouts")).toEqual({ pvp: room.roomId, queue: null, battle: null });
  });

  it("is hidden from test accounts if it is a real player's, and the other way round", async () => {
    const [[tester], real] = [await server.players(1), await connect(server.address)];
    for (const [host, other] of [
      [tester, real],
      [real, tester],
    ]) {
      const room = await host.session.createRoom();
      expect(await listingOf(host, room)).toBeDefined();
      expect(await listingOf(other, room)).toBeUndefined();
      for (const { roomId } of [room, host.session.lobby])
        expect(await verdict(other.session.joinRoom(roomId))).toBe("no_such_room");
    }
  });

  it("goes away, with its listing, when its seat is reserved and never used", async () => {
    const [player] = await server.players(1);
    const { data } = await bareClient(server.address, player.salvo.login).http.post("/matchmake/create/pvp", {
      body: VERSION,
    });
    await eventually(() => listingOf(player, data)).toBeDefined();
    await eventually(() => listingOf(player, data)).toBeUndefined();
    await eventually(() => server.roomOf(data)).toBeUndefined();
  });
});

describe("under load", () => {
  it("lets no reservation expire in 200 hops, or in a burst of 200 joins", async () => {
    const crowd = await server.players(200);
    const rooms = await Promise.all(crowd.slice(0, 25).map(({ session }) => session.createRoom()));
    const hopper = crowd.pop();
    for (let hop = 0; hop < 200; hop++) await hopper.session.joinRoom(rooms[hop % 3].roomId);
    await Promise.all(
      [...crowd.slice(25), hopper].map(({ session }, n) => session.joinRoom(rooms[(n + 2) % 25].roomId)),
    );
    await eventually(() => rooms.flatMap(holders).filter((holder) => holder !== "nobody").length).toBe(200);

    const { rooms: page, pages } = await hopper.session.lobby.request("browse", { mode: "artillery", page: 1 });
    expect([page.length, pages >= 3]).toEqual([LIMITS.roomsPerPage, true]);
  });

  it("keeps every lobby's list equal to the server's through random doings, and ends with every gauge at 0", async () => {
    await allGone();
    const random = createRandom("lists");
    const players = await server.players(8);
    const pages = new Map();
    for (const { session } of players) {
      session.lobby.on("rooms", (page) => pages.set(session, page));
      pages.set(session, await session.lobby.request("browse"));
    }
    const doings = [
      (session) => session.createRoom(),
      (session) => session.joinRoom(oneOf(random, players).session.room?.roomId ?? "none"),
      (session) =>
        session.room?.request("setSeat", {
          seat: between(random, 0, 7),
          holder: oneOf(random, ["locked", "bot", "bot"]),
        }),
      (session) => session.room?.request("configure", { password: oneOf(random, ["", "x"]) }),
      (session) => session.room?.request("start"),
      (session) => session.leaveRoom(),
    ];
    for (let round = 0; round < count(25, 250); round++) {
      const verdicts = await Promise.all(
        players.map(({ session }) => verdict(Promise.resolve(oneOf(random, doings)(session)))),
      );
      expect(verdicts).not.toContain("server_error");
    }

    const sorted = (rooms) =>
      rooms.map(({ test: _, ownerId: _owner, ...room }) => room).toSorted((a, b) => (a.id < b.id ? -1 : 1));
    const isTrue = async () => {
      const truth = JSON.stringify(sorted((await pvpRooms()).map((room) => room.metadata)));
      return [...pages.values()].every((page) => JSON.stringify(sorted(page.rooms)) === truth);
    };
    await eventually(isTrue).toBe(true);

    await allGone();
    // Bots would play on for minutes.
    for (const { roomId } of await matchMaker.query({ name: "battle" }))
      await matchMaker.remoteRoomCall(roomId, "disconnect", []);
    await eventually(() => matchMaker.stats.local.roomCount).toBe(0);
    await server.services.courier.idle();
    const { presence } = matchMaker;
    expect(matchMaker.stats.local.ccu).toBe(0);
    expect(await presence.channels("player:*")).toEqual([]);
    expect(await Promise.all(["lobby", "pvp", "battle"].map((name) => presence.hlen(`seats:${name}`)))).toEqual([
      0, 0, 0,
    ]);
    expect(await server.services.keeper.store.read({ table: "escrow" })).toEqual([[]]);
    expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
  });
});
