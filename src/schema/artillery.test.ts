import { Decoder, Encoder } from "@colyseus/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { playPinned, rules, setup } from "../../test/support/sim-pinned.ts";
import { holds, int, range } from "../../test/support/sim-property.ts";
import { LIMITS } from "../content/limits.ts";
import { MAX_SHELLS } from "../sim/artillery/shells.ts";
import { MAX_CRATER_RADIUS, MAX_CRATERS } from "../sim/artillery/terrain.ts";
import { MAX_ATTRIBUTE } from "../sim/combat/attributes.ts";
import { MAX_BUFFS } from "../sim/combat/buffs.ts";
import { decodeWorld, encodeWorld } from "../sim/core/codec.ts";
import { playOn } from "../sim/core/play.ts";
import { between, createRandom } from "../sim/core/random.ts";
import { ArtilleryState, artilleryWire, craterOf, launchOf } from "./artillery.ts";

const { project } = artilleryWire();

function createServer() {
  const state = new ArtilleryState();
  const encoder = new Encoder(state);
  return {
    state,
    patch(world) {
      project(world, state);
      const bytes = encoder.encode().slice();
      encoder.discardChanges();
      return bytes;
    },
    join() {
      const bytes = encoder.encodeAll().slice();
      const decoder = new Decoder(new ArtilleryState());
      decoder.decode(bytes);
      return { decoder, size: bytes.length };
    },
  };
}

/** What a client who joins now is shown. */
function shown(world) {
  const server = createServer();
  server.patch(world);
  const { decoder, size } = server.join();
  expect(decoder.state.toJSON()).toEqual(server.state.toJSON());
  return { state: decoder.state, size };
}

test("followers, late joiners and a restored world all show the server's state", () => {
  const { orders } = playPinned();
  const random = createRandom("patches");
  const server = createServer();
  const world = rules.create(setup);
  server.patch(world);
  const followers = [server.join().decoder];
  let shells = 0;
  while (!rules.result(world)) {
    playOn(rules, world, orders, world.tick + between(random, 1, 40));
    const patch = server.patch(world);
    for (const decoder of followers) decoder.decode(patch);
    // One follows from the start, and the others for a while after joining.
    followers.splice(1, followers.length > 3 ? 1 : 0);
    followers.push(server.join().decoder);

    const expected = server.state.toJSON();
    for (const { state } of followers) expect(state.toJSON()).toEqual(expected);
    expect(shown(decodeWorld(encodeWorld(world))).state.toJSON()).toEqual(expected);
    for (const shell of world.shells)
      expect(shell).toMatchObject(launchOf(followers[0].state.shells.get(`${shell.id}`)));
    shells += world.shells.length;
  }
  expect(shells).toBeGreaterThan(50);
  expect(followers[0].state.craters.map(craterOf)).toEqual(world.craters);
});

test("an unchanged world sends nothing", () => {
  const server = createServer();
  const world = playOn(rules, rules.create(setup), [], 900);
  server.patch(world);
  expect(server.patch(world)).toHaveLength(0);
});

test("any crater that can touch the largest map crosses the wire exactly", () => {
  const radius = int(1, MAX_CRATER_RADIUS);
  const around = (size) => int(-MAX_CRATER_RADIUS, size + MAX_CRATER_RADIUS);
  const crater = fc.record({ x: around(4096), y: around(2048), radiusX: radius, radiusY: radius });
  holds(
    fc.array(crater, { minLength: 50 }),
    (craters) => {
      expect(shown({ ...rules.create(setup), craters }).state.craters.map(craterOf)).toEqual(craters);
    },
    10,
  );
});

test("the largest state fits the encoder's buffer", () => {
  const id = "x".repeat(LIMITS.idLength);
  const many = (length, item) => range(length).map((index) => ({ id, ...item(index) }));
  const world = rules.create(setup);
  const fighter = () => ({
    ...world.actors[0],
    pet: id,
    picked: id,
    health: MAX_ATTRIBUTE,
    attributes: { hp: MAX_ATTRIBUTE },
    skills: many(4, () => ({ cooldown: 600_001 })),
    items: many(6, () => ({ item: id, count: 9 })),
    buffs: many(MAX_BUFFS, () => ({ rounds: 1000, triggers: 1000 })),
  });
  const launch = { kind: id, tick: 9_000_000, x: 4095, y: -1000, angle: 359.9, power: 100, wind: -1000 };
  const { size } = shown({
    ...world,
    map: id,
    queue: range(8),
    actors: many(8, fighter),
    shells: many(MAX_SHELLS, (index) => ({ ...launch, id: 1_000_000 + index })),
    craters: many(MAX_CRATERS, (x) => ({ x, y: 2047, radiusX: 255, radiusY: 255 })),
  });
  expect(size).toBeLessThan(Encoder.BUFFER_SIZE);
});
