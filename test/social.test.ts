import { matchMaker } from "@colyseus/core";
import { describe, expect, it } from "vitest";
import { Salvo } from "../src/client/index.ts";
import { weatherAt } from "../src/progress/weather.ts";
import { hostServer } from "./support/hosted.ts";
import { connect, cut, eventually, fight, meet, unhurried, verdict } from "./support/players.ts";
import { befriend, record, texts } from "./support/social.ts";

const server = hostServer({
  edit(home) {
    unhurried(home);
    home.set("world.yaml", { "world.hourMs": 1000, "world.idleHours": 1000 });
    home.set("social.yaml", {
      "chat.blocked": ["muppet"],
      "chat.rate": { times: 20, perMs: 600_000 },
      "chat.worldRate": { times: 10, perMs: 600_000 },
      "chat.farLines": 2,
    });
  },
});

const ask = ({ session }, name, payload?) => session.lobby.request(name, payload);
const whisper = (from, to, text) => ask(from, "whisper", { playerId: to.id, text });
const ids = (people) => people.map(({ playerId }) => playerId);

async function listen(player) {
  const lines = record(player.session.lobby, "world");
  await ask(player, "listen");
  return lines;
}

/** The next players to come sit in a lobby of their own. */
async function lockLobby({ session }) {
  await server.roomOf(session.lobby).lock();
}

describe("friends", () => {
  it("take both players' word, and then see each other come and go", async () => {
    const [a, b, stranger] = await server.players(3);
    const [news, strangersNews] = [record(a.session.lobby, "friend"), record(stranger.session.lobby, "friend")];
    const found = await ask(b, "findPlayer", { name: a.salvo.login.name.toUpperCase() });
    expect(found).toEqual({ playerId: a.id, name: a.salvo.login.name, level: 1 });
    await b.session.change("befriend", { playerId: a.id });
    expect(await ask(a, "friends")).toMatchObject({ friends: [], askers: [{ playerId: b.id }] });
    expect(await ask(b, "friends")).toMatchObject({ friends: [], asked: [found] });
    await a.session.change("befriend", { playerId: b.id });
    expect(await ask(b, "friends")).toEqual({
      friends: [{ ...found, online: true }],
      askers: [],
      asked: [],
      blocked: [],
    });

    b.session.close();
    await eventually(async () => (await ask(a, "friends")).friends[0].online).toBe(false);
    const back = await connect(server.address, b.salvo.login);
    await back.session.change("unfriend", { playerId: a.id });
    await eventually(() => news.map(({ event }) => event)).toEqual(["asked", "offline", "online", "parted"]);
    expect((await ask(a, "friends")).friends).toEqual([]);
    expect(strangersNews).toEqual([]);
  });

  it("become friends when both ask at once, and nobody befriends themselves or a ghost", async () => {
    const [a, b] = await server.players(2);
    const tries = [
      [a, b.id],
      [b, a.id],
      [a, a.id],
      [a, "nobody"],
    ];
    const verdicts = tries.map(([{ session }, playerId]) => verdict(session.change("befriend", { playerId })));
    expect(await Promise.all(verdicts)).toEqual(["ok", "ok", "no_such_player", "no_such_player"]);
    expect(ids((await ask(a, "friends")).friends)).toEqual([b.id]);
  });

  it("are invited past a room's password, once", async () => {
    const [host, friend, stranger] = await server.players(3);
    await befriend(host, friend);
    const room = await host.session.createRoom({ name: "Muppet den", password: "secret" });
    expect(await verdict(room.request("invite", { playerId: stranger.id }))).toBe("not_a_friend");
    await room.request("invite", { playerId: friend.id });
    const { lobby } = friend.session;
    const invitation = await lobby.until(() => lobby.latest.invitation);
    expect(invitation).toMatchObject({ playerId: host.id, roomId: room.roomId, roomName: "***** den" });
    expect(await verdict(stranger.session.joinRoom(room.roomId))).toBe("wrong_password");
    await friend.session.joinRoom(invitation.roomId);
    await friend.session.leaveRoom();
    expect(await verdict(friend.session.joinRoom(room.roomId))).toBe("wrong_password");
  });
});

describe("the blacklist", () => {
  it("lets a player reach one by no channel", async () => {
    // Seats alternate between the teams, so the pest, the victim and the witness are on one.
    const [victim, filler, pest, other, witness] = await server.players(5);
    await befriend(victim, pest);
    const [battle, , pestsBattle, , witnessesBattle] = await fight([victim, filler, pest, other, witness]);
    const world = await listen(witness);
    await ask(pest, "sayToWorld", { text: "before the block" });
    await eventually(() => texts(world)).toContain("before the block");
    world.length = 0;
    await victim.session.change("block", { playerId: pest.id });
    expect(await ask(victim, "friends")).toMatchObject({ friends: [], blocked: [{ playerId: pest.id }] });
    expect(ids(await ask(victim, "listen"))).not.toContain(pest.id);
    const { lobby, room } = victim.session;
    const ears = [
      ...["world", "whisper", "invitation", "friend"].map((name) => record(lobby, name)),
      ...[room, battle].map((link) => record(link, "chat")),
    ];
    const overheard = [world, record(witness.session.room, "chat"), record(witnessesBattle, "chat")];

    async function useEveryChannel(speaker, speakersBattle) {
      await ask(speaker, "sayToWorld", { text: "world" });
      for (const link of [speaker.session.room, speakersBattle]) {
        for (const team of [false, true]) await link.request("chat", { text: "here", team });
      }
      return [
        await verdict(whisper(speaker, victim, "psst")),
        await verdict(speaker.session.change("befriend", { playerId: victim.id })),
        await verdict(speaker.session.room.request("invite", { playerId: victim.id })),
        await verdict(speaker.session.change("sendLetter", { to: victim.salvo.login.name, subject: "Hi", text: "Hi" })),
      ];
    }
    expect(await useEveryChannel(pest, pestsBattle)).toEqual([
      "unreachable",
      "unreachable",
      "not_a_friend",
      "mail_refused",
    ]);
    await eventually(() => overheard.flat().map(({ channel }) => channel)).toEqual([
      "world",
      "room",
      "team",
      "battle",
      "team",
    ]);
    // Whatever the pest had got through would have come before these.
    await useEveryChannel(witness, witnessesBattle);
    await eventually(() => ids(ears.flat())).toEqual(new Array(7).fill(witness.id));

    await victim.session.change("unblock", { playerId: pest.id });
    expect(await verdict(whisper(pest, victim, "sorry"))).toBe("ok");
  });

  it("keeps them out of one's room, and a request that they send again stays unheard", async () => {
    const [victim, pest] = await server.players(2);
    const request = { key: "one and the same", playerId: victim.id };
    await ask(pest, "befriend", request);
    await victim.session.change("block", { playerId: pest.id });
    const news = record(victim.session.lobby, "friend");
    await ask(pest, "befriend", request);
    const room = await victim.session.createRoom();
    expect(await verdict(pest.session.joinRoom(room.roomId))).toBe("unwelcome");
    expect([news, (await ask(victim, "friends")).askers]).toEqual([[], []]);
  });
});

describe("chat", () => {
  it("is filtered, stays text, and has a rate", async () => {
    const [a, b, c] = await server.players(3);
    const [world, ...whispers] = [await listen(b), ...[a, b, c].map(({ session }) => record(session.lobby, "whisper"))];
    await whisper(a, b, "<script>muppet</script>");
    const flood = await Promise.all(
      Array.from({ length: 11 }, () => verdict(ask(a, "sayToWorld", { text: "oh shit" }))),
    );
    expect(flood.filter((code) => code === "too_fast")).toHaveLength(1);
    await eventually(() => texts(world)).toEqual(new Array(10).fill("oh ****"));
    expect(whispers.map(texts)).toEqual([["<script>*****</script>"], ["<script>*****</script>"], []]);
    expect(texts(await ask(c, "listen")).slice(-10)).toEqual(texts(world));
    c.session.close();
    await eventually(() => matchMaker.presence.hget("online:test", c.id)).toBeFalsy();
    expect(await verdict(whisper(b, c, "hello?"))).toBe("unreachable");
    expect(await verdict(new Salvo(server.address).guest({ name: "Mupp3t" }))).toBe("rude_name");
  });

  it("crosses lobbies, of whose lines a player is sent only a few a packet", async () => {
    const [near] = await server.players(1);
    await lockLobby(near);
    const [far] = await server.players(1);
    expect(far.session.lobby.roomId).not.toBe(near.session.lobby.roomId);
    const [nearLines, whispers] = [await listen(near), record(near.session.lobby, "whisper")];
    const packets = [];
    near.session.lobby.on("world", (lines) => packets.push(lines.length));
    const farLines = await listen(far);
    await Promise.all([..."0123456789"].map((text) => ask(far, "sayToWorld", { text })));
    await whisper(far, near, "psst");
    await eventually(() => [texts(farLines).join(""), texts(nearLines).at(-1), texts(whispers)]).toEqual([
      "0123456789",
      "9",
      ["psst"],
    ]);
    expect(Math.max(...packets)).toBeLessThanOrEqual(2);
  });

  it("is reported with the lines around it, as they were typed, and only by one who heard it", async () => {
    const [a, b, c] = await server.players(3);
    const room = await meet([a, b, c]);
    const [heard, whispers] = [record(room, "chat"), record(a.session.lobby, "whisper")];
    await room.request("chat", { text: "hello" });
    await b.session.room.request("chat", { text: "you muppet" });
    await c.session.room.request("chat", { text: "now now" });
    await whisper(c, a, "between us");
    await whisper(b, a, "buy gold");
    await whisper(a, b, "no");
    await eventually(() => [heard.length, whispers.length]).toEqual([3, 3]);
    for (const _ of ["first", "again"]) await room.request("reportLine", { line: heard[1].id });
    await ask(a, "reportLine", { line: whispers[1].id, reason: "spam" });
    expect(await verdict(ask(c, "reportLine", { line: whispers[1].id }))).toBe("no_such_line");
    expect(await verdict(room.request("reportLine", { line: heard[0].id }))).toBe("no_such_line");

    const [reports] = await server.services.keeper.store.read({
      table: "reports",
      where: { accusedId: b.id },
      order: { channel: "down" },
    });
    expect(reports.map((report) => ({ ...report, context: texts(JSON.parse(report.context)) }))).toMatchObject([
      {
        playerId: a.id,
        channel: "room",
        reason: "abuse",
        text: "you muppet",
        context: ["hello", "you muppet", "now now"],
      },
      { playerId: a.id, channel: "private", reason: "spam", text: "buy gold", context: ["buy gold", "no"] },
    ]);
  });
});

it("test accounts and real players neither find nor hear each other", async () => {
  const pair = [...(await server.players(1)), await connect(server.address)];
  const heard = await Promise.all(pair.map(listen));
  for (const [one, other] of [pair, pair.toReversed()]) {
    expect(await verdict(ask(one, "findPlayer", { name: other.salvo.login.name }))).toBe("no_such_player");
    expect(await verdict(one.session.change("befriend", { playerId: other.id }))).toBe("no_such_player");
    expect(await verdict(whisper(one, other, "hello"))).toBe("unreachable");
  }
  for (const text of ["first", "last"]) for (const player of pair) await ask(player, "sayToWorld", { text });
  await eventually(() => heard.map(ids)).toEqual(pair.map(({ id }) => [id, id]));
  expect(ids(await ask(pair[1], "listen"))).toEqual([pair[1].id, pair[1].id]);
});

it("the lobby shows the sky on joining and each game hour, and the forecast comes true", async () => {
  const [{ session }] = await server.players(1);
  const skies = record(session.lobby, "sky");
  const coming = () => [0, 1000].map((ago) => weatherAt(server.services.library.content(), Date.now() - ago).id);
  expect(session.lobby.latest.sky.year).toBeGreaterThan(0);
  const turn = () => skies.findIndex((sky, index) => sky.hour === skies[index - 1]?.hour + 1);
  await eventually(turn).toBeGreaterThan(0);
  expect(skies[turn()].weather).toBe(skies[turn() - 1].forecast);
  await eventually(() => coming().includes(skies.at(-1).weather)).toBe(true);
  const before = session.lobby.latest.sky;
  cut(session.lobby);
  await session.lobby.until(() => session.lobby.latest.sky !== before);
  expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
});
