import { describe, expect, test } from "vitest";
import { createBattle, startBattle } from "../../../test/support/sim-battle.ts";
import { FLOOR, paintMap } from "../../../test/support/sim-content.ts";
import { range } from "../../../test/support/sim-property.ts";
import { MAX_QUEUED_COMMANDS } from "../core/wait.ts";

const FIRE = { type: "fire", angle: 45, power: 100 };
const PASS = { type: "pass" };
const CHARGE = { type: "charge" };
const SURRENDER = { type: "surrender" };
const pick = (skill) => ({ type: "pick", skill });
const use = (item) => ({ type: "use", item });
const walk = (direction) => ({ type: "walk", direction });

const skills = {
  jab: { target: "enemies", tree: [{ hurt: { amount: 300 } }] },
  heavy: { strength: 100, tree: [] },
  slow: { cooldown: 2, tree: [] },
  ultimate: { anger: 100, tree: [] },
  potion: { target: "self", tree: [{ heal: { amount: 100 } }] },
  nap: { target: "self", tree: [{ wait: 20 }, { wait: 10 }] },
  foreign: { tree: [] },
};
const items = ["potion", "nap"].map((item) => ({ item, skill: item, count: 1 }));
const fighter = { items, skills: ["shot", "jab", "heavy", "slow", "ultimate"] };
const duel = () => startBattle({ skills, fighters: [fighter, fighter] });

test.each([
  [[], 1, FIRE, "not_your_turn"],
  [[], 1, PASS, "not_your_turn"],
  [[], 1, walk(1), "not_your_turn"],
  [[], 1, use("potion"), "not_your_turn"],
  [[], 1, { type: "aim", angle: 10 }, undefined],
  [[FIRE], 0, FIRE, "not_your_turn"],
  [[PASS], 0, PASS, "not_your_turn"],
  [[], 0, pick("foreign"), "unknown_skill"],
  [[], 0, pick("potion"), "unknown_skill"],
  [[], 0, pick("constructor"), "unknown_skill"],
  [[], 0, pick("ultimate"), "not_enough_anger"],
  [[walk(1)], 0, pick("heavy"), "not_enough_strength"],
  [[pick("heavy"), walk(1)], 0, FIRE, "not_enough_strength"],
  [[CHARGE], 0, CHARGE, "already_charging"],
  [[CHARGE], 0, walk(1), "already_charging"],
  [[CHARGE], 0, PASS, undefined],
  [[], 0, use("elixir"), "no_such_item"],
  [[use("potion")], 0, use("potion"), "no_such_item"],
  [[use("potion")], 0, use("nap"), "one_item_a_turn"],
  [[FIRE, SURRENDER], 0, SURRENDER, "fallen"],
  [[SURRENDER], 1, SURRENDER, "battle_over"],
])("after %j, seat %d sends %j: %s", (before, seat, command, refusal) => {
  const battle = duel();
  for (const earlier of before) expect(battle.act(earlier)).toBeUndefined();
  expect(battle.order(seat, command)).toBe(refusal);
});

test("nobody plays while the battle loads", () => {
  expect(createBattle().order(0, FIRE)).toBe("not_your_turn");
});

test("anger grows with damage dealt and taken, and pays for the ultimate", () => {
  const battle = duel();
  battle.cast("jab");
  expect(battle.actors.map(({ anger }) => anger)).toEqual([15, 30]);
  for (const _ of range(4)) {
    battle.nextTurn();
    battle.cast("jab");
  }
  expect([battle.nextTurn(), battle.actors[1].anger]).toEqual([1, 100]);
  battle.cast("ultimate");
  expect(battle.actors[1].anger).toBe(0);
});

test("a skill costs its strength, and the next turn starts with the free shot", () => {
  const battle = duel();
  battle.cast("heavy");
  battle.nextTurn();
  battle.pass();
  expect(battle.actors[0]).toMatchObject({ strength: 25, picked: "shot" });
});

test("a cooldown sits out that many own turns, and the free shot never shows one", () => {
  const battle = duel();
  battle.cast("slow");
  const refusals = range(3).map(() => {
    battle.nextTurn();
    battle.pass();
    return battle.act(pick("slow"));
  });
  expect(refusals).toEqual(["cooling_down", "cooling_down", undefined]);
  battle.act(pick("shot"));
  battle.act(FIRE);
  expect(battle.actors[0].skills[0].cooldown).toBe(0);
});

test("an item works at once, is counted as spent, and leaves the turn", () => {
  const battle = duel();
  battle.cast("jab");
  battle.nextTurn();
  battle.act(use("potion"));
  expect([battle.actors[1].health, battle.world.phase]).toEqual([800, "aim"]);
  battle.act(SURRENDER);
  expect(battle.finish().seats[1].spent).toEqual({ potion: 1, nap: 0 });
});

test("one who surrenders in mid-stride takes no further step", () => {
  const battle = startBattle({ map: paintMap((_, y) => y >= FLOOR), fighters: [{}, {}, {}] });
  battle.act(walk(1));
  const { x } = battle.actors[0];
  battle.act(SURRENDER);
  expect([battle.nextTurn(), battle.actors[0].x]).toEqual([1, x]);
});

describe("in wait", () => {
  test("commands queue, and run one a tick afterwards", () => {
    const battle = duel();
    battle.act(use("nap"));
    const start = battle.world.tick;
    for (const command of [pick("jab"), CHARGE, FIRE]) battle.act(command);
    battle.until(() => battle.seen("hurt").length > 0);
    expect(battle.world.tick - start).toBe(22);
  });

  test("the queue is bounded, and goes with the turn", () => {
    const battle = duel();
    battle.act(use("nap"));
    const refusals = range(MAX_QUEUED_COMMANDS + 1).map(() => battle.act(PASS));
    expect(refusals.filter(Boolean)).toEqual(["too_many_commands"]);
    battle.nextTurn();
    battle.pass();
    expect(battle.run(30)).toMatchObject({ phase: "aim", turns: 3 });
  });

  test("a walker stands still, since their stop has to queue", () => {
    const battle = duel();
    for (const command of [walk(1), use("nap"), walk(0)]) battle.act(command);
    expect(battle.run(40).actors[0].x).toBe(304);
  });
});
