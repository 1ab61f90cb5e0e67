import Database from "better-sqlite3";
import { describe, expect, it, vi } from "vitest";
import { shippedModes } from "../src/schema/modes.ts";
import { defineEffect, z } from "../src/sim/index.ts";
import { hostServer } from "./support/hosted.ts";
import {
  byTurn,
  connect,
  countOf,
  cut,
  eventually,
  fight,
  fighterOf,
  isActive,
  unhurried,
  verdict,
} from "./support/players.ts";

const explode = defineEffect({
  name: "explode",
  shape: () => z.null(),
  apply() {
    throw new Error("an embedder's mistake");
  },
});

const server = hostServer({
  holdMs: 4000,
  modes: shippedModes({ actions: [explode] }),
  edit(home) {
    unhurried(home);
    home.set("items.yaml", {
      "items.dud": { name: "Dud", battle: { skill: "dud" } },
      "artillery.skills.dud": { name: "Dud", target: "self", tree: [{ explode: null }] },
    });
    home.set("progress.yaml", {
      "progress.start.items": [
        { item: "potion", count: 3 },
        { item: "dud", count: 1 },
      ],
      "progress.rewards.drops": [],
    });
  },
});

async function duel() {
  const players = await server.players(2);
  const links = await fight(players);
  const [mover, waiter] = byTurn(links);
  return { mover, waiter, moving: players[links.indexOf(mover)], waiting: players[links.indexOf(waiter)] };
}

describe("commands", () => {
  it("are refused out of turn, for a skill or item that one lacks, and in another's name", async () => {
    const { mover, waiter } = await duel();
    const before = JSON.stringify(mover.state);
    expect(await verdict(waiter.request("pass"))).toBe("not_your_turn");
    expect(await verdict(waiter.request("fire", { angle: 45, power: 50 }))).toBe("not_your_turn");
    expect(await verdict(waiter.request("pass", { seat: mover.briefing.seat }))).toBe("bad_message");
    expect(await verdict(waiter.request("aim", { angle: 1, type: "pass" }))).toBe("bad_message");
    expect(await verdict(mover.request("fire", { angle: 45, power: 50, tick: 0 }))).toBe("bad_message");
    expect(await verdict(mover.request("pick", { skill: "potion" }))).toBe("unknown_skill");
    expect(await verdict(mover.request("pick", { skill: fighterOf(mover).skills[3].id }))).toBe("not_enough_anger");
    expect(await verdict(mover.request("use", { item: "egg" }))).toBe("no_such_item");
    expect(await verdict(mover.request("leave"))).toBe("unknown_message");
    expect(JSON.stringify(mover.state)).toBe(before);
  });

  it("gain nothing by being sent ten times", async () => {
    const { mover } = await duel();
    const shots = await Promise.all(
      Array.from({ length: 10 }, () => verdict(mover.request("fire", { angle: 90, power: 100 }))),
    );
    expect(shots).toEqual(["ok", ...Array(9).fill("not_your_turn")]);
    expect(mover.state.shells.size).toBe(1);
  });
});

describe("the wire", () => {
  it("is silent while a battle waits, and sends a flight as its launch and its impact", async () => {
    const { mover, waiter } = await duel();
    const room = server.roomOf(mover);
    const sends = vi.spyOn(room, "broadcastPatch");
    const start = waiter.tick;
    await eventually(() => waiter.tick).toBeGreaterThan(start + 15);
    expect(sends).not.toHaveBeenCalled();

    let patches = 0;
    const events = [];
    waiter.room.onStateChange(() => patches++);
    waiter.on("events", (batch) => events.push(...batch));
    await mover.request("fire", { angle: 90, power: 30 });
    await waiter.until(() => isActive(waiter) && waiter.state.phase === "aim");
    expect(events).toContainEqual(expect.objectContaining({ type: "impact", wave: 0, bullet: 0 }));
    expect(patches).toBeLessThanOrEqual(6);
    expect(waiter.state.toJSON()).toEqual(room.state.toJSON());
  });

  it("keeps the seed on the server", async () => {
    const { mover } = await duel();
    expect(JSON.stringify([mover.state, mover.latest, server.roomOf(mover).metadata])).not.toMatch(/seed"|random/i);
  });
});

describe("a player who drops", () => {
  it("comes back to the same turn and strength, after a cut and after a reload", async () => {
    const { mover, waiter, moving } = await duel();
    await mover.request("fire", { angle: fighterOf(mover).angle / 10, power: 20 });
    await waiter.until(() => isActive(waiter) && waiter.state.phase === "aim");
    await waiter.request("pass");
    await mover.until(() => mover.state.turns === 3 && mover.state.phase === "aim");
    await mover.request("use", { item: "potion" });
    const before = mover.state.toJSON();
    expect(before.craters.length).toBeGreaterThan(0);

    const socket = mover.room;
    cut(mover);
    await mover.until(() => mover.room !== socket);
    await eventually(() => mover.status === "open" && mover.state.toJSON()).toEqual(before);

    moving.session.close();
    await waiter.until(() => !waiter.state.fighters[mover.briefing.seat].connected);
    const { battle, room } = (await connect(server.address, await moving.salvo.resume(moving.salvo.login.token)))
      .session;
    await eventually(() => battle.state.toJSON()).toEqual(before);
    expect(room.state.battle).toBe(battle.roomId);
    expect(await verdict(battle.request("pass"))).toBe("ok");
  });

  it("quits once the seat's hold runs out, and is paid nothing", async () => {
    const { mover, waiter, moving } = await duel();
    moving.session.close();
    const { seats } = await waiter.until(() => waiter.report);
    expect(seats[mover.briefing.seat]).toMatchObject({ outcome: "loss", quit: true, reward: { exp: 0 } });
    expect(seats[waiter.briefing.seat]).toMatchObject({ outcome: "win", reward: { exp: 26, levels: [1, 3] } });
  });
});

describe("the end", () => {
  it("is reported only once it is stored; a locked database holds up no other battle", async () => {
    const [ending, going] = await Promise.all([duel(), duel()]);
    await ending.mover.request("use", { item: "potion" });
    const lock = new Database(server.home.database).exec("BEGIN IMMEDIATE");
    await ending.waiter.request("surrender");
    await going.mover.request("fire", { angle: 90, power: 60 });
    await going.waiter.until(() => isActive(going.waiter) && going.waiter.state.phase === "aim");
    expect([ending.mover.state.phase, ending.mover.report]).toEqual(["over", undefined]);
    lock.exec("COMMIT").close();

    const { reward } = (await ending.mover.until(() => ending.mover.report)).seats[ending.mover.briefing.seat];
    const profile = await ending.moving.profile();
    expect(profile).toMatchObject({ exp: reward.exp, pets: [{ exp: reward.exp }] });
    expect([countOf(profile, "potion"), countOf(await ending.waiting.profile(), "potion")]).toEqual([2, 3]);
    expect(await server.admin("testAudit", { battles: [ending.mover.briefing.battleId] })).toEqual({
      paidOnce: 1,
      faults: [],
    });
  });

  it("pays less for the same opponent each time in a day", async () => {
    const players = await server.players(2);
    const pay = [];
    for (let meeting = 0; meeting < 2; meeting++) {
      const [winner, loser] = await fight(players);
      await loser.request("surrender");
      pay.push((await winner.until(() => winner.report)).seats[0].reward.exp);
    }
    expect(pay).toEqual([26, 21]);
  });

  it("of a battle whose step throws has a reason, gives items back, and spares the others", async () => {
    const [broken, sound] = await Promise.all([duel(), duel()]);
    await verdict(broken.mover.request("use", { item: "dud" }));
    for (const link of [broken.mover, broken.waiter]) await eventually(() => link.reason?.code).toBe("battle_failed");
    const { room } = broken.moving.session;
    await room.until(() => room.state.battle === "");
    const profile = await broken.moving.profile();
    expect([countOf(profile, "dud"), countOf(profile, "potion")]).toEqual([1, 3]);
    expect(await verdict(sound.mover.request("pass"))).toBe("ok");
    expect(server.logs).toContainEqual(expect.objectContaining({ msg: "a battle broke down, and was set aside" }));
  });
});
