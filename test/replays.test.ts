// Spectators, and replays of what they saw.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { verifyReplay } from "../src/cli/replay/verify.ts";
import { LIMITS, ReplayLink } from "../src/client/index.ts";
import { forgetOldReplays } from "../src/db/journals.ts";
import { read, write } from "../src/schema/journal.ts";
import { shippedModes } from "../src/schema/modes.ts";
import { readReplay } from "../src/schema/replay.ts";
import { count } from "./support/counts.ts";
import { hostServer } from "./support/hosted.ts";
import { byTurn, connect, cut, eventually, fight, isActive, unhurried, verdict } from "./support/players.ts";
import { salvo } from "./support/server.ts";
import { addMaps, holdUntil, startTanks, tankOf } from "./support/tanks-server.ts";

const server = hostServer({
  edit(home) {
    unhurried(home);
    addMaps(home, { hedge: "1*******. 2@@@@@@@@ @@@@@@@@@ 3.......4" });
  },
});

/** A short duel with a spectator, who notes each state and event. */
async function watchedDuel() {
  const [fan, ...players] = await server.players(3);
  const [mover, waiter] = byTurn(await fight(players));
  const stands = await fan.session.watch(mover.briefing.battleId);
  const seen = { states: [], events: [] };
  stands.room.onStateChange(() => seen.states.push(stands.state.toJSON()));
  stands.on("events", (events) => seen.events.push(...events));
  await mover.request("fire", { angle: 85, power: 35 });
  await waiter.until(() => isActive(waiter) && waiter.state.phase === "aim");
  await waiter.request("surrender");
  const report = await stands.until(() => stands.report);
  return { seen, report, id: stands.briefing.battleId, file: await fan.salvo.replayFile(stands.briefing.battleId) };
}

let duel;
const theDuel = () => (duel ??= watchedDuel());

function altered(file, alter) {
  const value = read(gunzipSync(file));
  alter(value);
  return gzipSync(write(value), { level: 1 });
}

describe("a spectator", () => {
  it("finds a battle in the lobby, takes no seat, cannot act or speak, and hears no team chat", async () => {
    const [fan, ...players] = await server.players(3);
    const [mover] = byTurn(await fight(players));
    const id = mover.briefing.battleId;
    await eventually(() => fan.session.lobby.request("liveBattles")).toContainEqual(expect.objectContaining({ id }));
    const stands = await fan.session.watch(id);
    expect([stands.briefing.seat, stands.state.toJSON()]).toEqual([-1, mover.state.toJSON()]);
    expect(await fan.session.lobby.request("whereabouts")).toMatchObject({ battle: null });
    for (const request of [["pass"], ["surrender"], ["chat", { text: "Aim lower" }]]) {
      expect(await verdict(stands.request(...request))).toBe("only_watching");
    }
    const heard = [];
    stands.on("chat", ({ text }) => heard.push(text));
    await mover.request("chat", { text: "Our secret", team: true });
    await mover.request("chat", { text: "Hello all" });
    await eventually(() => heard).toEqual(["Hello all"]);

    const socket = stands.room;
    cut(stands);
    await stands.until(() => stands.room !== socket);
    await fan.session.leaveBattle();
    expect([mover.briefing.entrants.length, await verdict(mover.request("pass"))]).toEqual([2, "ok"]);
  });

  it("is kept out of a room with a password, of the battles of tests, and of a full stand", async () => {
    const [fan, ...players] = await server.players(5);
    const [[locked], [open]] = await Promise.all([
      fight(players.slice(0, 2), { password: "ours" }),
      fight(players.slice(2)),
    ]);
    const real = await connect(server.address);
    expect(await verdict(fan.session.watch(locked.roomId))).toBe("battle_private");
    expect(await verdict(real.session.watch(open.roomId))).toBe("battle_private");
    expect(await verdict(players[0].session.watch(open.roomId))).toBe("in_battle");
    expect(await verdict(fan.session.watch(players[2].session.room.roomId))).toBe("not_allowed");
    await eventually(async () => (await fan.session.lobby.request("liveBattles"))[0]?.id).toBe(open.roomId);
    expect(JSON.stringify(await fan.session.lobby.request("liveBattles"))).not.toContain(locked.roomId);
    expect(await real.session.lobby.request("liveBattles")).toEqual([]);

    const crowd = await server.players(LIMITS.spectators + 1);
    const verdicts = await Promise.all(crowd.map(({ session }) => verdict(session.watch(open.roomId))));
    expect(verdicts.filter((code) => code !== "ok")).toEqual(["room_full"]);
  });

  it("sees no tank in a bush, and neither does the replay", async () => {
    const [fan, ...players] = await server.players(5);
    const links = await startTanks(players, "hedge", "teams");
    const hider = links.find((link) => tankOf(link).y === 20);
    const { seat, battleId } = hider.briefing;
    const stands = await fan.session.watch(battleId);
    expect(stands.state.tanks.size).toBe(4);
    await holdUntil(hider, { drive: 2 }, () => tankOf(hider).x > 100);
    await stands.until(() => !tankOf(stands, seat));
    const hiddenAt = stands.patchTick;
    expect(stands.state.tanks.size).toBe(3);
    await Promise.all(players.map(({ session }) => session.leaveBattle()));
    await stands.until(() => stands.report);

    const file = await fan.salvo.replayFile(battleId);
    const replay = await ReplayLink.read(file);
    expect(replay.state.tanks.size).toBe(4);
    replay.seek(hiddenAt);
    expect([tankOf(replay, seat), replay.state.tanks.size]).toEqual([undefined, 3]);
    expect(verifyReplay(await readReplay(file), shippedModes()).kind).toBe("confirmed");
  });
});

describe("a replay", () => {
  it("shows what a spectator saw, in order, and the same after any seek", async () => {
    const { seen, report, file } = await theDuel();
    const replay = await ReplayLink.read(file);
    const [states, events, byTick] = [[], [], new Map()];
    const stop = replay.onChange(() => states.push(replay.state.toJSON()));
    replay.on("events", (batch) => events.push(...batch));
    while (!replay.report) {
      replay.play(100);
      byTick.set(replay.tick, replay.state.toJSON());
    }
    stop();
    expect(seen.events.length).toBeGreaterThan(0);
    expect([states.slice(-seen.states.length), events.slice(-seen.events.length)]).toEqual([seen.states, seen.events]);
    expect(replay.report.seats.map(({ outcome }) => outcome)).toEqual(report.seats.map(({ outcome }) => outcome));

    for (const [tick, state] of [...byTick].reverse()) {
      replay.seek(tick);
      expect([replay.state.toJSON(), replay.report !== undefined]).toEqual([state, tick === replay.lastTick]);
    }
    expect(replay.files.has(replay.content.modes.artillery.maps.meadow.image.file)).toBe(true);
  });

  it("exists only once the battle is over, and names no account", async () => {
    const players = await server.players(2);
    const [winner, loser] = await fight(players);
    expect(await verdict(players[0].salvo.replayFile(winner.roomId))).toBe("no_such_replay");
    await loser.request("surrender");
    await winner.until(() => winner.report);
    const text = gunzipSync(await players[0].salvo.replayFile(winner.roomId)).toString("latin1");
    expect([winner.roomId, players[0].id, players[1].id].map((id) => text.includes(id))).toEqual([true, false, false]);
  });

  it("is confirmed by its commands, or shown to differ from its first false tick", async () => {
    const { file } = await theDuel();
    const path = join(server.home.dir, "a battle.salvo");
    const verify = (bytes) => {
      writeFileSync(path, bytes);
      return salvo(server.home, ["replay", "verify", path]);
    };
    expect(await verify(file)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Confirmed.*\n +(win|loss)/) });
    let firedAt;
    const forged = altered(file, (value) => {
      value.pages = value.pages.map((bytes) => {
        const page = read(bytes);
        for (const [tick, , command] of page.orders) if (command.type === "fire") [firedAt, command.power] = [tick, 90];
        return write(page);
      });
    });
    expect(await verify(forged)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`differs at tick ${firedAt}: state.`),
    });

    const check = async (alter) => verifyReplay(await readReplay(altered(file, alter)), shippedModes());
    expect(await check(({ ending }) => ending.result.seats.reverse())).toMatchObject({
      kind: "differs",
      how: expect.stringMatching(/^result/),
    });
    await expect(check(({ beginning }) => (beginning.content = "0"))).rejects.toThrow(/content is not the one/);
    await expect(check((value) => value.format++)).rejects.toThrow(/in format 2, and this version reads 1/);
  });

  it("of other rules can be watched, and says why it cannot be verified", async () => {
    const file = altered((await theDuel()).file, ({ beginning }) => beginning.rules--);
    expect(verifyReplay(await readReplay(file), shippedModes()).kind).toBe("other_rules");
    const replay = await ReplayLink.read(file);
    replay.seek(replay.lastTick);
    expect(replay.state.phase).toBe("over");
  });

  it("that was cut or altered is refused by name or played, whatever was done to it", async () => {
    // The decoder complains aloud about a patch that it cannot follow.
    for (const level of ["warn", "error"]) vi.spyOn(console, level).mockImplementation(() => {});
    const { file } = await theDuel();
    const lean = read(gunzipSync(altered(file, (value) => (value.files = []))));
    const spoil = (bytes, [at, byte, isCut]) =>
      isCut
        ? bytes.subarray(0, at % bytes.length)
        : Uint8Array.from(bytes).fill(byte, at % bytes.length, (at % bytes.length) + 1);
    const ways = {
      file: (harm) => spoil(file, harm),
      head: (harm) => altered(file, (value) => (value.beginning = spoil(write(value.beginning), harm))),
      page: (harm, page = harm[0] % lean.pages.length) =>
        gzipSync(write({ ...lean, pages: lean.pages.with(page, spoil(lean.pages[page], harm)) }), { level: 1 }),
    };
    const harms = fc.tuple(
      fc.constantFrom("file", "head", "page", "page", "page"),
      fc.tuple(fc.integer({ min: 0, max: 1e6 }), fc.nat(255), fc.constantFrom(false, false, false, true)),
    );
    const verdicts = new Set();
    for (const [way, harm] of fc.sample(harms, { seed: 7, numRuns: count(30, 3000) })) {
      const watchAndVerify = async (bytes) => {
        (await ReplayLink.read(bytes)).play(1e9);
        verifyReplay(await readReplay(bytes), shippedModes());
      };
      verdicts.add(await verdict(watchAndVerify(ways[way](harm))));
    }
    expect([...verdicts].sort()).toEqual(["bad_replay", "ok"]);
    vi.restoreAllMocks();
  });

  it("goes when it is too old, or the oldest when all are too large", async () => {
    await theDuel();
    const { store } = server.services.keeper;
    const kept = async () => (await store.read({ table: "replays", order: { endedAt: "up" } }))[0];
    const [oldest, ...rest] = await kept();
    await forgetOldReplays(store, { days: 1, megabytes: 1 });
    expect(await kept()).toEqual([oldest, ...rest]);
    await forgetOldReplays(store, { days: 1, megabytes: (rest.reduce((sum, { size }) => sum + size, 0) + 1) / 1e6 });
    expect([await kept(), await store.read({ table: "pages", where: { id: oldest.id } })]).toEqual([rest, [[]]]);
    await forgetOldReplays(store, { days: 0, megabytes: 1 });
    expect(await kept()).toEqual([]);
  });
});
