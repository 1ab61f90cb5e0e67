import { expect, test } from "vitest";
import { createArena, mark } from "../../../test/support/sim-arena.ts";
import { range } from "../../../test/support/sim-property.ts";

const AT_ENEMY = { pickTarget: { from: "enemies" } };

/** 100 px apart. Even seats are on the caster's side, and the last one is dead. */
const CROWD = [{}, {}, {}, { health: 500 }, {}, {}, { team: 1, x: 1, health: 0 }];

function struck(options) {
  return createArena({ actors: CROWD, ...options })
    .cast()
    .seen("hurt")
    .map(({ seat }) => seat);
}

test.each([
  [{ from: "self" }, [0]],
  [{ from: "allies" }, [0, 2, 4]],
  [{ from: "enemies" }, [1, 3, 5]],
  [{ from: "hit" }, []],
  [{ from: "area", radius: 300 }, [0, 1, 2, 3]],
  [{ from: "area", radius: 299, side: "enemies" }, [1]],
  [{ from: "enemies", max: 2 }, [1, 3]],
  [{ from: "enemies", max: 1, prefer: "weakest" }, [3]],
])("pickTarget %j finds %j", (pickTarget, seats) => {
  expect(struck({ tree: [{ pickTarget }, mark(1)] })).toEqual(seats);
});

test("pickTarget at random may find any of them", () => {
  const tree = [{ pickTarget: { from: "enemies", max: 1, prefer: "random" } }, mark(1)];
  expect(new Set(range(30).map((seed) => struck({ tree, seed }).join()))).toEqual(new Set(["1", "3", "5"]));
});

test.each([
  ["self", [0]],
  ["allies", [0, 2, 4]],
  ["enemies", [1, 3, 5]],
])("a skill for %s starts with those targets", (target, seats) => {
  expect(struck({ skills: { main: { target, tree: [mark(1)] } } })).toEqual(seats);
});

const anger = (add) => ({ modifyAttr: { attr: "anger", add } });

test.each([
  [[mark(30)], {}, { health: 70 }],
  [[{ heal: { amount: 30 } }], {}, { health: 130 }],
  [[{ heal: { percent: 10 } }], {}, { health: 150 }],
  [[{ heal: { amount: 999 } }], {}, { health: 500 }],
  [[{ drain: { amount: 30 } }], { health: 130 }, { health: 70 }],
  [[{ drain: { amount: 999 } }], { health: 200 }, { health: 0 }],
  [[anger(20), { drain: { gauge: "anger", amount: 50 } }], { anger: 20 }, { anger: 0 }],
  [[anger(999), { modifyAttr: { attr: "strength", add: -30 } }], {}, { anger: 100, strength: 70 }],
  [[{ modifyAttr: { attr: "atk", add: 25 } }], { attributes: { atk: 100 } }, { attributes: { atk: 125 } }],
  [[{ modifyAttr: { attr: "hp", add: -9999 } }], {}, { health: 1, attributes: { hp: 1 } }],
  [[{ wait: 10 }, { wait: 4 }], { wait: { until: 0 } }, { wait: { until: 10 } }],
])("%j", (tree, caster, target) => {
  const actors = range(2).map(() => ({ hp: 500, health: 100 }));
  expect(createArena({ actors, tree: [AT_ENEMY, ...tree] }).cast().actors).toMatchObject([caster, target]);
});

test.each([
  [{ what: "debuffs" }, ["boon"]],
  [{ what: "buffs" }, ["hex", "curse"]],
  [{ what: "all" }, []],
  [{ what: "debuffs", max: 1 }, ["boon", "curse"]],
])("dispel %j leaves %j", (dispel, left) => {
  const buffs = { hex: { debuff: true }, boon: {}, curse: { debuff: true } };
  const tree = [...Object.keys(buffs).map((buff) => ({ buff })), { dispel }];
  expect(createArena({ buffs, tree }).cast().held(0)).toEqual(left);
});

test("what a buff's tree adds to an attribute lasts as long as the buff", () => {
  const buffs = { rage: { ends: { rounds: 3 }, on: { onFight: [{ modifyAttr: { attr: "atk", add: 10 } }] } } };
  const arena = createArena({ buffs }).give("rage");
  expect(range(3).map(() => arena.run(90).actors[0].attributes.atk)).toEqual([110, 120, 100]);
});
