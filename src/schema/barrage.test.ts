import { Decoder, Encoder } from "@colyseus/schema";
import { expect, test } from "vitest";
import { bulletsOf, gapBetween, openSky, sightings } from "../../test/support/barrage.ts";
import { content, orders, rules, setup } from "../../test/support/barrage-pinned.ts";
import { range } from "../../test/support/sim-property.ts";
import { Radar } from "../client/index.ts";
import { barrage } from "../sim/barrage/mode.ts";
import { STEPS_PER_PX } from "../sim/barrage/steering.ts";
import { MAX_BLOCKS, MAX_BULLETS, MAX_FOOD, MAX_SIDE, MAX_VOLLEYS } from "../sim/barrage/tables.ts";
import { playOn } from "../sim/core/play.ts";
import { BarrageState, barrageWire, volleyLaunch } from "./barrage.ts";

const wire = barrageWire();
const { flights } = barrage().armoury(content);

function projected(world) {
  const state = new BarrageState();
  wire.project(world, state);
  return state;
}

function join(encoder) {
  const state = new BarrageState();
  const decoder = new Decoder(state);
  decoder.decode(encoder.encodeAll());
  const planeAt = (seat) => {
    const { x, y } = state.planes.get(String(seat));
    return { x: x / STEPS_PER_PX, y: y / STEPS_PER_PX };
  };
  return { state, decoder, radar: new Radar(flights, content.maps.sky, planeAt) };
}

test("at every patch a client has the server's bullets, and so has one that joins then, from a restored world", () => {
  const world = rules.create(setup);
  const state = projected(world);
  const encoder = new Encoder(state);
  const early = join(encoder);
  encoder.discardChanges();
  let struck = 0;
  while (!world.over) {
    playOn(rules, world, orders, world.tick + 1 + (world.tick % 5));
    wire.project(world, state);
    early.decoder.decode(encoder.encode());
    encoder.discardChanges();
    const clients = world.tick % 4 === 0 ? [early, join(new Encoder(projected(world)))] : [early];
    for (const client of clients) {
      client.radar.read(client.state, world.tick, () => struck++);
      expect(gapBetween(sightings(client.radar, world.tick), bulletsOf(world))).toBeLessThan(1e-9);
    }
  }
  expect(early.state.toJSON()).toEqual(projected(world).toJSON());
  expect(struck).toBeGreaterThan(100);
});

test("a volley that runs out by itself costs no byte after its launch", () => {
  const sky = openSky();
  sky.shoot(0, "shot", 300, 500, 0, { bullets: 48 });
  const state = projected(sky.world);
  const encoder = new Encoder(state);
  encoder.discardChanges();
  sky.run(100);
  wire.project(sky.world, state);
  expect([sky.bullets(), encoder.encode().length]).toEqual([[], 0]);
});

test("the largest values come through, and the largest state fits the encoder's buffer", () => {
  const blocks = range(MAX_BLOCKS).map((index) => ({ x: index * 100, y: 4000, radius: 10 }));
  const map = { seats: 16, width: MAX_SIDE, height: MAX_SIDE, food: MAX_FOOD, blocks };
  const sky = openSky({
    teams: range(16),
    map,
    rules: { bullets: MAX_BULLETS },
    foods: { "a-long-name-for-a-food": { tree: [] } },
  });
  const launch = { seat: 63, role: 1023, bullets: 64, arc: 360, angle: 359, tick: 126_000, x: MAX_SIDE, y: MAX_SIDE };
  // More than 32 bullets in every volley would pass the cap.
  sky.world.volleys = range(MAX_VOLLEYS).map((slot) => ({
    ...launch,
    father: 28_000,
    struck: [-0x7000_0000, slot < MAX_BULLETS / 33 ? -0x7000_0000 : 0],
  }));
  const state = projected(sky.world);
  expect(volleyLaunch(state.volleys[0])).toEqual({ ...launch, father: 28_000 });
  expect(new Encoder(state).encodeAll().length).toBeLessThan(Encoder.BUFFER_SIZE);
});

test("any input is a legal command", () => {
  const command = wire.input.command({ heading: 65_535, aim: undefined, keys: 255 });
  expect(command).toEqual({ type: "input", heading: 15, aim: 0, keys: 63 });
});
