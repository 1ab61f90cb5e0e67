// Barrage on a real server, over a line with 150 ms of round trip and jitter.
import { setTimeout as sleep } from "node:timers/promises";
import { Protocol } from "@colyseus/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { contentOf, Pilot, Radar } from "../src/client/index.ts";
import { barrageWire } from "../src/schema/barrage.ts";
import { shippedModes } from "../src/schema/modes.ts";
import { FOCUS, STEPS_PER_PX, THRUST } from "../src/sim/barrage/steering.ts";
import { bulletsOf, gapBetween, sightings } from "./support/barrage.ts";
import { hostServer } from "./support/hosted.ts";
import { lagProxy } from "./support/lag.ts";
import { connect, cut, meet } from "./support/players.ts";

const FRAME_MS = 1000 / 60;
const SKILLS = 15;

/** By tick, the bullets of the battle on Halo as the server had them when it made that patch. */
const truth = new Map();
let world;
const wire = barrageWire();
const watched = {
  ...wire,
  project(shown, state) {
    if (shown.map === "halo") {
      world = shown;
      truth.set(world.tick, bulletsOf(world));
    }
    wire.project(shown, state);
  },
};

const server = hostServer({
  modes: shippedModes().map((other) => (other.mode.id === "barrage" ? watched : other)),
  edit(home) {
    home.set("barrage/rules.yaml", {
      "barrage.rules.startMs": 0,
      "barrage.rules.respawnMs": 300,
      "barrage.rules.pointsPerBar": 600,
    });
    // Nothing there touches a plane but a block that never breaks.
    const spawns = [
      { x: 1000, y: 1000 },
      { x: 7000, y: 7000 },
    ];
    const blocks = [{ x: 1150, y: 1010, radius: 60, hp: 60_000 }];
    const empty = { name: "Empty", width: 8000, height: 8000, seats: 2, food: 0, spawns, blocks };
    home.set("barrage/arenas.yaml", { "barrage.maps.empty": empty });
  },
});

async function distantPlayers(count) {
  const address = await lagProxy(server.address);
  return Promise.all((await server.admin("testAccounts", { count })).map((login) => connect(address, login)));
}

async function board({ session, salvo }) {
  const link = await session.nextBattle();
  const armoury = wire.mode.armoury(contentOf(await salvo.content(link.briefing.content), wire.mode));
  const pilot = new Pilot(link, armoury);
  onTestFinished(() => pilot.dispose());
  let now = 0;
  let last = performance.now();
  /** Of a longer stall of the machine only a tick counts, or the server would drop inputs that came all at once. */
  async function frame(controls = {}) {
    await sleep(FRAME_MS);
    now += Math.min(performance.now() - last, 2 * FRAME_MS);
    last = performance.now();
    return pilot.frame(now, { heading: 0, aim: 0, keys: 0, ...controls });
  }
  while (!pilot.realtime.body || pilot.realtime.acknowledged < 5) await frame();
  return { link, armoury, pilot, frame };
}

test("one's plane and shots answer in the next frame, and the server then agrees with every step", async () => {
  const players = await distantPlayers(2);
  await (await meet(players, { mode: "barrage", map: "empty", format: "teams" })).request("start");
  const { link, pilot, frame } = await board(players[0]);
  const { realtime, radar, own } = pilot;

  await frame({ keys: THRUST });
  expect(realtime.position.x).toBeGreaterThan(1002);
  expect(own.x).toBe(1000 * STEPS_PER_PX);

  while ((await frame({ keys: THRUST | 4, aim: 90 })) === 0);
  let shown = 0;
  radar.sweep(pilot.tick, () => shown++);
  expect([shown, link.state.volleys.length]).toEqual([28, 0]);
  const [{ launch: foretold }] = radar.foretold;
  while (radar.tracks.length === 0) await frame({ keys: THRUST });
  expect(radar.foretold).toEqual([]);
  expect(radar.tracks[0].launch).toMatchObject({ x: foretold.x, y: foretold.y, angle: 90, role: foretold.role });

  // The tick that is drawn with an input should be the one at which the server obeys it.
  const drawn = new Map();
  const errors = { ours: 0, ofPatches: 0 };
  link.onChange(() => {
    const ticks = drawn.get(realtime.acknowledged) ?? {};
    for (const [name, tick] of Object.entries(ticks)) errors[name] += Math.abs(tick - link.patchTick);
  });
  for (let count = 0; count < 180; count++) {
    const keys = THRUST | SKILLS | (count & 16 ? FOCUS : 0);
    if ((await frame({ heading: (count * 5) % 360, aim: count, keys })) === 0) continue;
    drawn.set(Math.floor(realtime.sequence), { ours: pilot.tick - (realtime.sequence % 1), ofPatches: link.patchTick });
  }
  const last = realtime.sequence;
  while (realtime.acknowledged < last) await frame();
  expect(errors.ours).toBeLessThan(errors.ofPatches);
  expect(realtime.corrections).toBe(0);
  expect(realtime.body).toMatchObject({ x: own.x / STEPS_PER_PX, y: own.y / STEPS_PER_PX });
});

test("held keys go two to a packet, a new key goes at once, and the server obeys every input", async () => {
  const players = await distantPlayers(2);
  await (await meet(players, { mode: "barrage", map: "empty", format: "teams" })).request("start");
  const { link, pilot, frame } = await board(players[0]);
  const send = vi.spyOn(link.room.connection, "send");
  const packets = () => send.mock.calls.filter(([bytes]) => bytes[0] === Protocol.ROOM_INPUT_UNRELIABLE).length;
  async function packetsFor(inputs, controlsAt) {
    const before = packets();
    for (let sent = 0; sent < inputs; ) sent += await frame(controlsAt(sent));
    return packets() - before;
  }
  expect(await packetsFor(40, (sent) => ({ heading: 90, keys: THRUST, aim: sent }))).toBeLessThan(28);
  for (let heading = 0; heading < 8; heading++)
    expect(await packetsFor(1, () => ({ heading, keys: THRUST }))).toBeGreaterThan(0);
  while ((await frame()) === 0);
  const last = pilot.realtime.sequence;
  while (pilot.realtime.acknowledged < last) await frame();
  expect(pilot.realtime.corrections).toBe(0);
  expect(pilot.realtime.body).toMatchObject({ x: pilot.own.x / STEPS_PER_PX, y: pilot.own.y / STEPS_PER_PX });
});

test("every client's bullets are the server's at each patch, after a late join and a rejoin too, and score is paid", async () => {
  const [first, second, late] = await distantPlayers(3);
  const room = await meet([first, second], { mode: "barrage", map: "halo", format: "solo" });
  for (const seat of [2, 3, 4, 5, 6]) await room.request("setSeat", { seat, holder: "bot" });
  await room.request("start");

  async function play(player, during = async (_link) => {}) {
    const { link, armoury, pilot, frame } = await board(player);
    const planeAt = (seat) => ({ x: pilot.planeOf(seat).x / STEPS_PER_PX, y: pilot.planeOf(seat).y / STEPS_PER_PX });
    const radar = new Radar(armoury.flights, pilot.arena, planeAt);
    const seen = { patches: 0, most: 0, gap: 0 };
    link.onChange(() => {
      const tick = pilot.realtime.patchTick;
      if (link.status !== "open" || tick === 0 || !link.state.volleys) return;
      radar.read(link.state);
      seen.patches++;
      seen.most = Math.max(seen.most, truth.get(tick).length);
      seen.gap = Math.max(seen.gap, gapBetween(sightings(radar, tick), truth.get(tick)));
    });
    const fly = async (patches) => {
      for (const goal = seen.patches + patches; seen.patches < goal || seen.most < 200; ) {
        await frame({ heading: (seen.patches * 9) % 360, aim: (seen.patches * 4) % 360, keys: THRUST | SKILLS });
      }
    };
    await fly(20);
    await during(link);
    await fly(30);
    return { link, gap: seen.gap };
  }

  let latecomer;
  const flown = await Promise.all([
    play(first, async () => {
      latecomer = late.session.joinRoom(room.roomId).then(() => play(late));
    }),
    play(second, async (link) => {
      const socket = link.room;
      cut(link);
      await link.until(() => link.room !== socket);
    }),
  ]);
  flown.push(await latecomer);
  for (const { gap } of flown) expect(gap).toBeLessThan(1);

  const { link } = flown[2];
  world.actors[7].score = 1500;
  const { seats } = await link.until(() => link.report);
  expect(seats[7]).toMatchObject({ outcome: "win", reward: { exp: expect.toSatisfy((exp) => exp >= 32) } });
  expect((await late.profile()).exp).toBe(seats[7].reward.exp);
  expect(await server.admin("testAudit", { battles: [link.briefing.battleId] })).toEqual({ paidOnce: 1, faults: [] });
});
