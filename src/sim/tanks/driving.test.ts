import { expect, test } from "vitest";
import { holds, int } from "../../../test/support/sim-property.ts";
import { DOWN, LEFT, RIGHT, tanksBattle, UP } from "../../../test/support/tanks.ts";
import { between, createRandom, oneOf } from "../core/random.ts";
import { collide, drive, FACINGS, NUDGE } from "./driving.ts";
import { fits } from "./terrain.ts";

test.each([
  ["brick", "#", 60],
  ["iron", "@", 60],
  ["water", "~", 60],
  ["bush", "*", 140],
])("driving at %s ends where the rules say", (_, tile, x) => {
  const { me, drive } = tanksBattle(`1.${tile}. ...2`, { rules: { player: { speed: 3, gun: "cannon" } } });
  drive(me, RIGHT, 60);
  expect(me).toMatchObject({ x, y: 20, facing: RIGHT });
});

test("the edges stop a tank, which still turns", () => {
  const { me, drive } = tanksBattle("1.. ..2");
  drive(me, UP, 5);
  drive(me, LEFT, 5);
  expect(me).toMatchObject({ x: 20, y: 20, facing: LEFT });
});

test("tanks block each other, and slide along each other", () => {
  const { me, players, drive } = tanksBattle("1..2 ....");
  players[1]!.x = 139;
  drive(me, RIGHT, 40);
  expect(me.x).toBe(99);
  drive(me, DOWN, 10);
  drive(me, RIGHT, 20);
  expect(me).toMatchObject({ x: 140, y: 60 });
});

test.each([-NUDGE - 1, -NUDGE, -1, 1, NUDGE, NUDGE + 1])("a tank that misses a gap by %i px", (miss) => {
  const { me, drive } = tanksBattle(".1. @.@ 2..");
  me.x += miss;
  drive(me, DOWN, 30);
  expect(me).toMatchObject(Math.abs(miss) <= NUDGE ? { x: 60, y: 100 } : { x: 60 + miss, y: 20 });
});

test("a plain wall nudges nobody", () => {
  const { me, drive } = tanksBattle(".1. @@@ 2..");
  me.x += 5;
  drive(me, DOWN, 10);
  expect(me).toMatchObject({ x: 65, y: 20 });
});

test("however they drive, tanks enter no wall and no other tank, and gain no speed", () => {
  const { field } = tanksBattle("1.#.. .~... ...@. ....2");
  const check = (seed: number) => {
    const random = createRandom(String(seed));
    const tanks = [20, 60, 100].map((x) => ({ x, y: 140, facing: oneOf(random, FACINGS) }));
    for (let step = 0; step < 600; step++) {
      const tank = oneOf(random, tanks);
      const [{ x, y }, speed] = [tank, between(random, 0, 10)];
      drive(field, tanks, tank, step % 5 === 0 ? oneOf(random, FACINGS) : tank.facing, speed);
      const isLegal = fits(field, tank.x, tank.y) && !tanks.some((other) => other !== tank && collide(other, tank));
      if (!isLegal || Math.abs(tank.x - x) + Math.abs(tank.y - y) > speed) expect.fail(`step ${step}`);
    }
  };
  holds(int(0, 1e6), check, 60);
});
