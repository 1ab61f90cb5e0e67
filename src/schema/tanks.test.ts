import { Decoder, Encoder, StateView } from "@colyseus/schema";
import { expect, test } from "vitest";
import { range } from "../../test/support/sim-property.ts";
import { drawMap, RIGHT, spawnAt, tanksBattle, UP } from "../../test/support/tanks.ts";
import { decodeWorld, encodeWorld } from "../sim/core/codec.ts";
import { MAX_BRICKS, MAX_PLAYERS, MAX_ROBOTS } from "../sim/tanks/level.ts";
import { bricksOf, RUBBLE } from "../sim/tanks/terrain.ts";
import { blastOf, commandOf, fieldTick, isBroken, shellOf, TanksState, tanksWire } from "./tanks.ts";

const { project, reveal } = tanksWire();

/** What a client of this team is shown on joining. */
function shown(world, team) {
  const state = new TanksState();
  const encoder = new Encoder(state);
  const view = new StateView();
  project(world, state);
  for (const secret of reveal(world, state, team)) view.add(secret);
  const cursor = { offset: 0 };
  encoder.encodeAll(cursor);
  const bytes = encoder.encodeAllView(view, cursor.offset, { ...cursor });
  const decoder = new Decoder(new TanksState());
  decoder.decode(bytes);
  return { state: decoder.state, size: bytes.length };
}

test("the state follows from the world alone, and gives back its clock, shells, blasts and rubble", () => {
  const options = {
    bot: "normal",
    rules: { lives: 99, countdownMs: 500 },
    robots: { r: { speed: 2, gun: "cannon", reactionMs: 100, worth: 1, buffs: ["iron"] } },
    buffs: { iron: { percent: { damageTaken: -100 }, ends: {} } },
  };
  const { world, field, me, run } = tanksBattle("1.####..r .*####... ..####.r.", options);
  const state = new TanksState();
  run(2400, () => {
    project(world, state);
    expect(fieldTick(state, world.tick)).toBe(field.tick);
    for (const { seat, shell, blast } of field.actors) {
      const { board: _board, ...shot } = shell ?? {};
      expect(shellOf(state.guns[seat])).toEqual(shell ? shot : undefined);
      if (blast) expect(blastOf(state.guns[seat])).toEqual({ x: blast.x, y: blast.y });
    }
    if (world.tick % 100 > 0) return;
    const bricks = bricksOf(field);
    expect(bricks.map((_, brick) => isBroken(state, brick))).toEqual(
      bricks.map((cell) => field.tiles[cell] === RUBBLE),
    );
    const restored = new TanksState();
    project(decodeWorld(encodeWorld(world)), restored);
    expect(restored.toJSON()).toEqual(state.toJSON());
  });
  // Enough for the count of shots on the wire to go round.
  expect(Math.max(...field.actors.map(({ blast }) => blast?.count ?? 0))).toBeGreaterThan(16);
  expect([field.broken > 8, me.deaths > 0]).toEqual([true, true]);
});

test("a tank in a bush is shown to its team alone, and to everyone once it fires", () => {
  const { world, me, drive, shoot } = tanksBattle("1*.3 2..4", { format: "teams", teams: [0, 0, 1, 1] });
  const seenBy = (team) => [...shown(world, team).state.tanks.keys()].sort().join("");
  drive(me, RIGHT, 10);
  expect([0, 1, -1].map(seenBy)).toEqual(["0123", "123", "123"]);
  shoot(me, UP);
  expect([0, 1, -1].map(seenBy)).toEqual(["0123", "0123", "0123"]);
});

test.each([
  [
    { drive: 0, fire: true },
    { drive: null, fire: true },
  ],
  [
    { drive: 4, fire: false },
    { drive: 3, fire: false },
  ],
  [
    { drive: 200, fire: undefined },
    { drive: null, fire: false },
  ],
  [
    { drive: undefined, fire: 1 },
    { drive: null, fire: false },
  ],
])("the input %j is a legal command", (input, command) => {
  expect(commandOf(input)).toEqual({ type: "input", ...command });
});

test("the largest state fits what Colyseus can send to one who joins", () => {
  const bricks = range(MAX_BRICKS / 4 / 128).map(() => "#".repeat(128));
  const map = drawMap([...bricks, ...bricks.map(() => ".".repeat(128))].join(" "));
  const spawns = range(MAX_PLAYERS + MAX_ROBOTS).map((n) =>
    spawnAt(n < MAX_PLAYERS ? "player" : "robot", 1 + 2 * n, 255),
  );
  const { world, field } = tanksBattle({ ...map, objects: spawns }, { format: "coop", teams: [0, 0, 0, 0] });
  // More than any battle has: every seat and every robot at once, each late in a long battle.
  field.actors.unshift(...range(MAX_PLAYERS - 4).map(() => ({ ...field.actors[0] })));
  field.seats = MAX_PLAYERS;
  for (const [seat, tank] of field.actors.entries()) {
    const shot = { x: 5000, y: 5000, facing: 3, tick: 90_000, kind: 300 };
    Object.assign(tank, {
      seat,
      shell: shot,
      blast: { ...shot, count: 9, of: shot },
      aura: 300,
      kills: 300,
      spawnAt: 90_000,
    });
  }
  field.tiles.fill(RUBBLE, 0, MAX_BRICKS);
  field.broken = MAX_BRICKS;
  const { state, size } = shown(world, 0);
  expect([state.tanks.size, isBroken(state, MAX_BRICKS - 1)]).toEqual([MAX_PLAYERS + MAX_ROBOTS, true]);
  expect(size).toBeLessThan(Encoder.BUFFER_SIZE - 500);
});
