import { matchMaker } from "@colyseus/core";
import { describe, expect, it } from "vitest";
import { venuesOf } from "../src/client/index.ts";
import { hostServer } from "./support/hosted.ts";
import { bareClient, connect, cut, eventually, fight, unhurried, VERSION, verdict } from "./support/players.ts";
import { quickMatch, reportOf } from "./support/social.ts";

const server = hostServer({
  edit(home) {
    unhurried(home);
    home.set("world.yaml", { "world.cadence.matchQueues": 250 });
    home.set("social.yaml", { "quickMatch.ratingGap.perSecond": 0, "quickMatch.botsAfterMs": 0 });
  },
});

const DUEL = { mode: "artillery" };
const ask = ({ session }, name, payload?) => session.lobby.request(name, payload);
const boardOf = (player, mode = "artillery") => ask(player, "leaderboard", { mode });
const offered = (queue) => queue.until(() => queue.latest.waiting.offersBots);

function store(table, rows) {
  const changes = rows.map((put) => ({ table, put }));
  return server.services.keeper.store.commit({ key: crypto.randomUUID(), expect: [], changes, reply: null });
}

function rate({ id }, rating, mode = "artillery") {
  return store("ratings", [
    { playerId: id, mode, test: true, mu: 25, sigma: 8, rating, battles: 1, wins: 1, ratedAt: 0 },
  ]);
}

describe("quick match", () => {
  it("rates a battle between people in every mode, and quitting is a loss", async () => {
    for (const [mode, maps] of server.services.library.current.maps) {
      expect(venuesOf(maps, 1)).not.toEqual([]);
      const [quitter, stayer] = await server.players(2);
      const [, battle] = await quickMatch([quitter, stayer], { mode });
      await eventually(() => matchMaker.query({ name: "queue" })).toEqual([]);
      await quitter.session.leaveBattle();
      // Where a battle goes on without an opponent, the last to leave has quit too.
      const staysOn = maps[battle.briefing.map].formats[battle.briefing.format].dropIn;
      if (staysOn) await stayer.session.leaveBattle();
      else {
        if (mode === "artillery") await battle.request("load", { percent: 100 }).catch(() => {});
        expect((await reportOf(battle)).seats[battle.briefing.seat].reward.rating).toEqual([1000, 1086]);
        expect((await boardOf(stayer, mode)).leaders[0]).toMatchObject({ playerId: stayer.id, rating: 1086, wins: 1 });
      }
      await eventually(async () => (await boardOf(quitter, mode)).own).toEqual({ rating: 954, battles: 1, wins: 0 });
      const { battleId, map } = battle.briefing;
      expect((await ask(quitter, "history")).fights).toMatchObject([
        {
          battleId,
          mode,
          map,
          outcome: "loss",
          quit: true,
          ratingChange: -46,
          others: [{ playerId: stayer.id, isAlly: false }],
        },
      ]);
    }
  });

  it("pairs by the rating that the server holds, whatever a client claims", async () => {
    const [champion, liar, peer] = await server.players(3);
    await Promise.all([rate(champion, 2000), rate(peer, 1950)]);
    const queue = await champion.session.quickMatch(DUEL);
    const claim = { ...DUEL, ...VERSION, rating: 2000, rank: 2000 };
    const room = await bareClient(server.address, liar.salvo.login).joinOrCreate("queue", claim);
    await new Promise((resolve) => room.onMessage("waiting", (wait) => wait.offersBots && resolve(wait)));
    expect([queue.status, queue.latest.waiting.rating]).toEqual(["open", 2000]);
    const [battle] = await quickMatch([peer]);
    expect((await champion.session.nextBattle()).roomId).toBe(battle.roomId);
    expect(await ask(liar, "whereabouts")).toMatchObject({ queue: room.roomId, battle: null });
    expect(await verdict(peer.session.quickMatch(DUEL))).toBe("in_battle");
    await room.leave();
  });

  it("seats two against two", async () => {
    const battles = await quickMatch(await server.players(4), { ...DUEL, teamSize: 2 });
    expect(new Set(battles.map(({ roomId }) => roomId)).size).toBe(1);
    expect(battles[0].briefing.entrants.map(({ team, bot }) => bot ?? team)).toEqual([0, 0, 1, 1]);
  });

  it("offers bots after a while; their battles and those of rooms are not rated", async () => {
    const [a, b] = await server.players(2);
    const queue = await a.session.quickMatch(DUEL);
    await offered(queue);
    await queue.request("acceptBots", { botLevel: "easy" });
    const battle = await a.session.nextBattle();
    expect(battle.briefing.entrants).toMatchObject([{ team: 0 }, { team: 1, bot: "easy", level: 1 }]);
    await a.session.leaveBattle();
    await eventually(async () => (await ask(a, "history")).fights).toHaveLength(1);
    const [duel] = await fight([a, b]);
    await duel.request("surrender");
    await reportOf(duel);
    expect((await ask(a, "history")).fights).toMatchObject([
      { ratingChange: null, bots: 0 },
      { ratingChange: null, bots: 1, others: [] },
    ]);
    expect((await boardOf(b)).own).toEqual({ rating: 1000, battles: 0, wins: 0 });
  });

  it("keeps a place through a drop and a reload, and matches nobody who is away or has left", async () => {
    const [away, gone, waiter] = await server.players(3);
    await gone.session.quickMatch(DUEL);
    await gone.session.leaveQueue();
    const queue = await away.session.quickMatch(DUEL);
    const before = queue.room;
    cut(queue);
    await queue.until(() => queue.room !== before);
    away.session.close();
    await eventually(() => server.roomOf(queue).members.get(away.id).client).toBeUndefined();
    await offered(await waiter.session.quickMatch(DUEL));
    const back = await connect(server.address, away.salvo.login);
    const [one, other] = await Promise.all([back.session.nextBattle(), waiter.session.nextBattle()]);
    expect(one.roomId).toBe(other.roomId);
    expect(await ask(gone, "whereabouts")).toEqual({ pvp: null, queue: null, battle: null });
  });

  it("and a room exclude each other, and what cannot be played is refused by name", async () => {
    const [player] = await server.players(1);
    await player.session.createRoom();
    const queue = await player.session.quickMatch(DUEL);
    expect(await ask(player, "whereabouts")).toMatchObject({ pvp: null, queue: queue.roomId });
    const room = await player.session.createRoom();
    await eventually(() => [player.session.queue, queue.reason?.code]).toEqual([undefined, "moved_on"]);
    const quests = [{ mode: "chess" }, { ...DUEL, teamSize: 3 }, { ...DUEL, teamSize: 0.5 }];
    const verdicts = await Promise.all(quests.map((quest) => verdict(player.session.quickMatch(quest))));
    expect(verdicts).toEqual(["no_such_mode", "no_quick_match", "bad_message"]);
    expect(room.status).toBe("open");
  });

  it("never sets a test account against a real player, in a queue or on a leaderboard", async () => {
    const [[tester], real] = [await server.players(1), await connect(server.address)];
    await rate(tester, 1100);
    const queues = await Promise.all([tester, real].map(({ session }) => session.quickMatch(DUEL)));
    await Promise.all(queues.map(offered));
    expect(await verdict(real.session.joinRoom(queues[0].roomId))).toBe("not_seated");
    expect((await boardOf(real)).leaders).toEqual([]);
    const ratings = (await boardOf(tester)).leaders.map(({ rating }) => rating);
    expect(ratings).toContain(1100);
    expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
    await Promise.all([tester, real].map(({ session }) => session.leaveQueue()));
  });
});

it("history comes in pages, newest first", async () => {
  const [player] = await server.players(1);
  const [[battle]] = await server.services.keeper.store.read({
    table: "battles",
    where: { status: "settled" },
    limit: 1,
  });
  const times = Array.from({ length: 25 }, (_, index) => 25 - index);
  await store(
    "battles",
    times.map((at) => ({ ...battle, id: `old ${at}` })),
  );
  const fought = {
    playerId: player.id,
    mode: "artillery",
    map: "meadow",
    team: 0,
    bots: 1,
    outcome: "win",
    quit: false,
  };
  await store(
    "history",
    times.map((endedAt) => ({ ...fought, battleId: `old ${endedAt}`, endedAt, exp: 1, ratingChange: null })),
  );
  const first = await ask(player, "history");
  const second = await ask(player, "history", { before: first.fights.at(-1).endedAt });
  expect([first.more, second.more]).toEqual([true, false]);
  expect([...first.fights, ...second.fights].map(({ endedAt }) => endedAt)).toEqual(times);
  expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
});
