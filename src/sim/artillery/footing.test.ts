import { expect, test } from "vitest";
import { startBattle } from "../../../test/support/sim-battle.ts";
import { FLOOR, paintMap } from "../../../test/support/sim-content.ts";

const on = (isGround, options) => startBattle({ map: paintMap(isGround, [[300], [900]]), ...options });

function walk(battle, direction, ticks) {
  battle.act({ type: "walk", direction });
  battle.run(ticks - 1);
  battle.act({ type: "walk", direction: 0 });
  return battle.actors[0];
}

test("walking costs strength, turns the barrel, and stops when told", () => {
  const battle = startBattle();
  walk(battle, -1, 20);
  expect(battle.run(30).actors[0]).toMatchObject({ x: 260, y: FLOOR, strength: 90, angle: 135 });
});

test("it ends with the strength, of which a part returns each turn", () => {
  const battle = startBattle();
  expect(walk(battle, 1, 300)).toMatchObject({ x: 700, strength: 0 });
  expect(battle.act({ type: "walk", direction: 1 })).toBe("not_enough_strength");
  battle.pass();
  battle.pass();
  expect(battle.actors[0].strength).toBe(25);
});

test("the slowed get less far for the same strength", () => {
  expect(walk(startBattle({ fighters: [{ speed: 25 }, {}] }), 1, 20)).toMatchObject({ x: 310, strength: 90 });
});

test.each([
  [30, true],
  [59, true],
  [60, true],
  [62, false],
  [65, false],
  [89, false],
])("a slope of %d° can be climbed: %s", (degrees, isClimbed) => {
  const rise = (x) => Math.min(Math.max(Math.abs(x - 300) - 20, 0) * Math.tan((degrees * Math.PI) / 180), 60);
  for (const direction of [-1, 1]) {
    const { y } = walk(
      on((x, y) => y >= FLOOR - rise(x)),
      direction,
      80,
    );
    expect(isClimbed ? y === FLOOR - 60 : y > FLOOR - 10).toBe(true);
  }
});

test.each([
  ["a 1 px wall", (x, y) => y >= FLOOR || (x === 280 && y > 300), { x: 281, y: FLOOR }],
  ["a low ceiling", (x, y) => y >= FLOOR || (x <= 280 && y === FLOOR - 15), { x: 281, y: FLOOR }],
  ["the map's edge", (_, y) => y >= FLOOR, { x: 0, y: FLOOR }],
  ["a cliff", (x, y) => y >= (x < 280 ? 550 : FLOOR), { x: 0, y: 550, health: 1000 }],
  ["an abyss", (x, y) => x >= 280 && y >= FLOOR, { x: 279, health: 0 }],
])("walking into %s", (_, isGround, end) => {
  expect(walk(on(isGround), -1, 180)).toMatchObject(end);
});

test("whoever lost the ground falls to the next", () => {
  const battle = on((_, y) => y === FLOOR || y >= 500);
  battle.cast("shot", battle.lob({ x: 880, y: FLOOR }, 70));
  expect(battle.actors.map(({ y }) => y)).toEqual([FLOOR, 500]);
});

test.each([
  ["the enemy who dug", "enemies", [0, 1], [0, 0]],
  ["the winners, after one's own digging", "self", [0, 0], [1, 0]],
])("falling off the map kills, and credits %s", (_, target, ...taken) => {
  const skills = { sap: { target, tree: [{ dig: { at: "targets", radiusX: 9, radiusY: 250 } }] } };
  const battle = startBattle({ skills });
  battle.cast("sap");
  expect(battle.seen("fall")).toHaveLength(1);
  expect(battle.finish().seats.map((seat) => seat.taken)).toEqual(taken);
});
