import { expect, test } from "vitest";
import { createArena, mark } from "../../../test/support/sim-arena.ts";
import { range } from "../../../test/support/sim-property.ts";

const AT_ENEMY = { pickTarget: { from: "enemies" } };

function blows(attacker, target = {}, skill = {}) {
  const tree = [AT_ENEMY, { repeat: { times: 400, do: [{ hurt: { percent: 100 } }] } }];
  const actors = [attacker, { hp: 1_000_000, ...target }];
  return createArena({ skills: { main: { tree, ...skill } }, actors })
    .cast()
    .seen("hurt");
}

test("the roll takes every value from 0 to 20, and a chance of 0 never crits", () => {
  const seen = blows({ luck: 999, crit: 0 });
  expect(new Set(seen.map(({ amount }) => amount))).toEqual(new Set(range(21).map((roll) => 90 + roll)));
  expect(seen.filter(({ crit }) => crit)).toEqual([]);
});

test("crits come at their chance", () => {
  expect(blows({ luck: 25, crit: 1 }).filter(({ crit }) => crit).length / 400).toBeCloseTo(0.27, 1);
});

test.each([
  ["defence", {}, { def: 30 }, {}, 80],
  ["happiness", { happy: 50 }, {}, {}, 55],
  ["a crit", { luck: 100, crit: 1, critDamage: 100 }, {}, {}, 220],
  ["the skill", {}, {}, { damage: 300 }, 330],
  ["both sides' buff percents", { damageDealt: 200 }, { damageTaken: 25 }, {}, 55],
])("the best roll with %s", (_, attacker, target, skill, most) => {
  expect(Math.max(...blows(attacker, target, skill).map(({ amount }) => amount))).toBe(most);
});

test.each([
  ["half of the damage", "enemies", 1000, 300],
  ["only health that the target had", "enemies", 100, 150],
  ["nothing from its own side", "allies", 1000, 100],
])("life steal takes %s", (_, side, health, healed) => {
  const tree = [{ pickTarget: { from: "area", radius: 999, side, max: 1, prefer: "weakest" } }, mark(400)];
  const actors = [{ hp: 1000, health: 100 }, { health }, { hp: 1_000_000, health }];
  expect(createArena({ skills: { main: { lifeSteal: 50, tree } }, actors }).cast().actors[0].health).toBe(healed);
});

test("the dead lose their buffs, and are neither hurt nor healed", () => {
  const tree = [AT_ENEMY, { buff: "might" }, mark(99_999), mark(1), { heal: { amount: 5 } }];
  const arena = createArena({ tree, buffs: { might: { add: { atk: 5 }, on: { removed: [mark(2)] } } } }).cast();
  expect(arena.hurts()).toEqual([[0, 99_999]]);
  expect(arena.actors[1]).toMatchObject({ health: 0, buffs: [], attributes: { atk: 100 } });
});
