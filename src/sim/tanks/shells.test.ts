import { expect, test } from "vitest";
import { DOWN, LEFT, RIGHT, tanksBattle, UP } from "../../../test/support/tanks.ts";
import { isHidden } from "./sight.ts";
import { BRICK, IRON, RUBBLE, tileAt } from "./terrain.ts";

const FIRE = { type: "input", drive: null, fire: true };

test.each([
  ["brick", "1....#.......", 196],
  ["iron", "1....@.......", 196],
  ["a tank", "1....3.......", 196],
  ["its range, past water and bush", "1.~~.**......", 420],
])("a shell bursts at %s", (_, row, x) => {
  const { me, shoot } = tanksBattle(`${row} ............. 2............`, {
    teams: row.includes("3") ? [0, 1, 2] : [0, 1],
  });
  shoot(me, RIGHT);
  expect(me.blast).toMatchObject({ x, y: 20 });
});

test.each([
  [UP, 100, 4],
  [RIGHT, 196, 100],
  [DOWN, 100, 196],
  [LEFT, 4, 100],
])("a shell fired in direction %i bursts at the edge, and breaks nothing on the far side", (facing, x, y) => {
  const { me, shoot, field } = tanksBattle("#...2 ..... ..1.. ..... #...#");
  shoot(me, facing);
  expect(me.blast).toMatchObject({ x, y });
  expect(field.broken).toBe(0);
});

test("the fastest shell hits one tile of iron with its very edge, from any distance", () => {
  for (let start = 20; start < 120; start += 7) {
    const { me, shoot, field } = tanksBattle("1......... .......... 2.........", { shells: { plain: { speed: 100 } } });
    field.tiles[2 * field.width + 12] = IRON;
    Object.assign(me, { x: start, y: 37 });
    shoot(me, RIGHT);
    expect(me.blast!.x).toBe(236);
  }
});

test("a tank has one shell in flight", () => {
  const { me, order } = tanksBattle("1............ ............2");
  me.facing = RIGHT;
  for (let tick = 0; tick < 34; tick++) order(0, FIRE);
  expect(me.shots).toBe(1);
  for (let tick = 0; tick < 3; tick++) order(0, FIRE);
  expect(me.shots).toBe(2);
});

test("a blast breaks the bricks within 35 px each way", () => {
  const { me, shoot, field } = tanksBattle("..##. 1.##. ..##2");
  shoot(me, RIGHT);
  const fallen = [...field.tiles.keys()].filter((cell) => field.tiles[cell] === RUBBLE);
  expect(fallen).toEqual([1, 2, 3, 4].flatMap((row) => [row * 10 + 4, row * 10 + 5]));
  expect(field.broken).toBe(8);
});

test.each([
  [BRICK, 0],
  [IRON, 1],
])("behind a thin wall of tile %i, a tank has %i health after a blast", (tile, health) => {
  const { me, players, shoot, field } = tanksBattle("1...2 .....");
  for (const row of [0, 1, 2, 3]) field.tiles[row * field.width + 7] = tile;
  shoot(me, RIGHT);
  expect(players[1]!.health).toBe(health);
});

test("iron shields bricks", () => {
  const { me, shoot, field } = tanksBattle("1.#.. ..#.2");
  for (const row of [0, 1, 2, 3]) field.tiles[row * field.width + 4] = IRON;
  shoot(me, RIGHT);
  expect([tileAt(field, 5, 0), field.broken]).toEqual([BRICK, 0]);
});

test("a blast spares the shooter's side, and destroys every enemy in reach", () => {
  const { me, players, shoot } = tanksBattle("..3. 12.. ..4.", { format: "teams", teams: [0, 0, 1, 1] });
  for (const enemy of players.slice(2)) enemy.x -= 10;
  shoot(me, RIGHT);
  expect(players.map(({ health }) => health)).toEqual([1, 1, 0, 0]);
  expect(me).toMatchObject({ kills: 2, hits: 1, destroyed: [0, 0, 1, 1] });
});

test("armour stops one shell", () => {
  const armour = { percent: { damageTaken: -100 }, on: { hit: [] }, ends: { triggers: 1 } };
  const s = { speed: 1, gun: "cannon", reactionMs: 600_000, worth: 1, buffs: ["parked", "armour"] };
  const { me, robots, shoot } = tanksBattle("1...s", { buffs: { armour }, robots: { s } });
  shoot(me, RIGHT);
  expect(robots[0]).toMatchObject({ health: 1, buffs: [{ id: "parked" }] });
  shoot(me, RIGHT);
  expect(robots[0]!.health).toBe(0);
});

test("a shell's tree runs where it bursts: it can slow a tank, and fire on round the corner", () => {
  const shells = {
    plain: { harmless: true, onImpact: [{ buff: "slow" }, { fire: { shell: "second", turn: "right" } }] },
    second: {},
  };
  const buffs = { slow: { percent: { speed: -50 }, ends: { ms: 9000 } } };
  const { me, players, shoot } = tanksBattle("1....2 ...... ...... ...... ....3.", { shells, buffs, teams: [0, 1, 2] });
  shoot(me, RIGHT);
  expect(players.map(({ health, speed }) => [health, speed])).toEqual([
    [1, 4],
    [1, 2],
    [0, 0],
  ]);
});

test("a tank in wait stands, and fires afterwards if it was told to meanwhile", () => {
  const skills = { cannon: { tree: [{ fire: { shell: "plain" } }, { wait: 30 }] } };
  const { me, shoot, order, drive, until } = tanksBattle("1@2 ...", { skills });
  shoot(me, RIGHT);
  order(0, FIRE);
  drive(me, DOWN, 10);
  expect(me).toMatchObject({ y: 20, shots: 1 });
  until(() => me.shots === 2, 20);
});

test("a bush hides a tank until it fires, and again soon after", () => {
  const { me, field, drive, shoot, until } = tanksBattle("1*.. ...2");
  drive(me, RIGHT, 7);
  expect(isHidden(field, me)).toBe(false);
  drive(me, RIGHT);
  expect(isHidden(field, me)).toBe(true);
  shoot(me, UP);
  expect(until(() => isHidden(field, me))).toBe(58);
});
