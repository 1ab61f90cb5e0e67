// What the rooms offer any mode, shown with one that they have never heard of.
import { Protocol } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { exchange, shippedModes } from "../src/index.ts";
import { INPUT_CREDIT } from "../src/rooms/feed.ts";
import { settings, z } from "../src/sim/index.ts";
import { count } from "./support/counts.ts";
import { hostServer } from "./support/hosted.ts";
import { cut, eventually, meet, verdict } from "./support/players.ts";

const Walker = schema({ steps: t.number() });
const Secret = schema({ seat: t.uint8() });
const State = schema({ stride: t.number(), walkers: t.array(Walker), secrets: t.map(Secret).view() });
const Input = schema({ go: t.boolean() });

const formats = {
  open: { name: "Open", teams: 2, seatsPerTeam: 2, dropIn: true },
  solo: { name: "Solo", teams: 1, seatsPerTeam: 1, unopposed: true, saves: true },
};

const walkerOf = ({ team }) => ({ team, steps: 0, hidden: false });

/** Each input is a step, and whoever says "finish" ends the race for all. */
const race = {
  mode: {
    id: "race",
    version: 1,
    usesPets: false,
    tables: { rules: settings(() => z.strictObject({ stride: z.int() })) },
    maps: () => ({ track: { name: "Track", formats } }),
    rules: (content) => ({
      create: ({ entrants }) => ({ tick: 0, over: false, stride: 0, walkers: entrants.map(walkerOf) }),
      apply(world, seat, command) {
        if (command.type === "join") world.walkers[seat] = walkerOf(command.entrant);
        if (command.type === "input" && command.go) world.walkers[seat].steps++;
        if (command.type === "hide") world.walkers[seat].hidden = command.hidden;
        if (command.type === "finish") world.over = true;
      },
      step: (world) => Object.assign(world, { stride: content.rules.stride }),
      nextTick: ({ tick }) => tick + 1,
      result: ({ over, tick, walkers }) =>
        over
          ? {
              ticks: tick,
              seats: walkers.map(({ steps }) => ({
                outcome: "loss",
                quit: false,
                taken: [],
                spoils: steps,
                spent: {},
                stats: {},
              })),
            }
          : undefined,
    }),
  },
  State,
  commands: { hide: exchange("", { hidden: z.boolean() }), finish: exchange("", {}) },
  refusals: {},
  patchRate: 20,
  input: { Input, command: ({ go }) => ({ type: "input", go }) },
  project(world, state) {
    state.stride = world.stride;
    for (const [seat, { steps }] of world.walkers.entries()) {
      if (!state.walkers[seat]) state.walkers.push(new Walker());
      if (!state.secrets.has(String(seat))) state.secrets.set(String(seat), new Secret({ seat }));
      state.walkers[seat].steps = steps;
    }
  },
  reveal: (world, state, team) =>
    [...state.secrets.values()].filter(({ seat }) => world.walkers[seat].team === team || !world.walkers[seat].hidden),
};

const server = hostServer({
  modes: [...shippedModes(), race],
  edit: (home) => home.set("world.yaml", { "race.rules.stride": 1 }),
});

async function start(players, format, resume = false) {
  await (await meet(players, { mode: "race", map: "track", format })).request("start", { resume });
  return Promise.all(players.map(({ session }) => session.nextBattle()));
}

/** Sends each input once the last one has been counted. */
async function walk(link, steps) {
  const input = link.room.input();
  input.data.go = true;
  for (let step = 0; step < steps; step++) {
    const sent = input.send();
    await link.until(() => input.lastProcessed >= sent);
  }
}

const stepsOf = (link) => link.state.walkers[link.briefing.seat].steps;
const seen = (link) => [...(link.state.secrets?.keys() ?? [])].sort().join("");

describe("input", () => {
  it("counts one a tick, however many are sent, and its patches carry the battle's time", async () => {
    const [cheat, honest] = await start(await server.players(2), "open");
    await walk(honest, 3);
    expect([stepsOf(honest), honest.room.input().tickRate, honest.room.input().patchRate]).toEqual([3, 30, 50]);

    const input = cheat.room.input();
    const tickOf = () => (cheat.room.clock.lastServerTime() * 30) / 1000;
    const before = tickOf();
    input.data.go = true;
    for (let sent = 0; sent < 100; sent++) input.send();
    await cheat.until(() => input.lastProcessed === 100);
    expect(stepsOf(cheat)).toBeGreaterThan(0);
    expect(stepsOf(cheat)).toBeLessThanOrEqual(INPUT_CREDIT + Math.round(tickOf() - before));
    expect(Math.abs(tickOf() - Math.round(tickOf()))).toBeLessThan(0.02);
  });

  it("that is malformed ends its own connection, and neither hangs the server nor fills its log", async () => {
    const [vandal, honest] = await start(await server.players(2), "open");
    const printed = ["warn", "error"].map((level) => vi.spyOn(console, level));
    const [ONE, SEVERAL] = [Protocol.ROOM_INPUT_RELIABLE, Protocol.ROOM_INPUT_UNRELIABLE];
    const frames = {
      "a length of -1": [SEVERAL, 1, 0xff],
      "a length past the end": [SEVERAL, 1, 9, 0x80, 1],
      "too many inputs": [SEVERAL, 1, ...Array(50).fill(0)],
      "a field that it lacks": [ONE, 0x85, 1],
      "another structure": [ONE, 0xff, 7, 0x80, 1],
      "a cut value": [ONE, 0x80],
    };
    for (const [name, frame] of Object.entries(frames)) {
      const socket = vandal.room;
      const closed = new Promise((resolve) => socket.onLeave((_code, reason) => resolve(reason)));
      socket.connection.send(Uint8Array.from(frame));
      expect(await closed, name).toBe("bad_message");
      await vandal.until(() => vandal.room !== socket);
    }
    const noise = fc.tuple(fc.constantFrom(ONE, SEVERAL), fc.uint8Array({ maxLength: 12 }));
    for (const [code, bytes] of fc.sample(noise, { seed: 1, numRuns: count(25, 100) })) {
      vandal.room.connection.send(Uint8Array.of(code, ...bytes));
      await verdict(vandal.request("clock"));
      await vandal.until(() => true);
    }
    await walk(honest, 2);
    expect([stepsOf(honest), ...printed.map((spy) => spy.mock.calls)]).toEqual([2, [], []]);
  });
});

it("shows each team only what the wire reveals to it, also after a rejoin", async () => {
  const [hider, seeker, , partner] = await start(await server.players(4), "open").then((links) =>
    links.toSorted((a, b) => [0, 2, 1, 3][a.briefing.seat] - [0, 2, 1, 3][b.briefing.seat]),
  );
  await eventually(() => [seeker, partner].map(seen)).toEqual(["0123", "0123"]);
  await hider.request("hide", { hidden: true });
  await eventually(() => [hider, seeker, partner].map(seen)).toEqual(["0123", "123", "123"]);
  const socket = seeker.room;
  cut(seeker);
  await seeker.until(() => seeker.room !== socket);
  expect(seen(seeker)).toBe("123");
  await hider.request("hide", { hidden: false });
  await eventually(() => [seeker, partner].map(seen)).toEqual(["0123", "0123"]);
});

it("lets a latecomer drop in, tells the others, and pays them by score", async () => {
  const [a, b, late] = await server.players(3);
  const [first] = await start([a, b], "open");
  const { rooms } = await late.session.lobby.request("browse", { mode: "race" });
  expect(rooms).toContainEqual(expect.objectContaining({ id: a.session.room.roomId, playing: true, joinable: true }));
  await late.session.joinRoom(a.session.room.roomId);
  const link = await late.session.nextBattle();
  await first.until(() => first.briefing.entrants.length === 3);
  expect([link.briefing.seat, await verdict(link.request("save"))]).toEqual([2, "cannot_save"]);
  await walk(link, 2);
  await first.request("finish");
  expect((await link.until(() => link.report)).seats.map(({ reward }) => reward.exp)).toEqual([1, 1, 28]);
  expect(await server.admin("testAudit", { battles: [link.briefing.battleId] })).toEqual({ paidOnce: 1, faults: [] });
});

it("resumes a save with the content that it was made with, and pays its run once", async () => {
  const [player] = await server.players(1);
  expect(await verdict(start([player], "solo", true))).toBe("no_such_save");
  const [battle] = await start([player], "solo");
  await walk(battle, 2);
  await battle.request("save");
  await eventually(() => battle.reason?.code).toBe("battle_saved");
  expect(await player.session.lobby.request("saves")).toMatchObject([{ mode: "race", map: "track" }]);
  server.home.set("world.yaml", { "race.rules.stride": 2 });
  await server.admin("reloadContent");

  const pay = [];
  for (const more of [0, 0, 1]) {
    const [resumed] = await start([player], "solo", true);
    await walk(resumed, more);
    await resumed.request("finish");
    expect([stepsOf(resumed), resumed.state.stride]).toEqual([2 + more, 1]);
    pay.push((await resumed.until(() => resumed.report)).seats[0].reward.exp);
  }
  expect([pay, (await player.profile()).exp]).toEqual([[26, 0, 12], 38]);
});
