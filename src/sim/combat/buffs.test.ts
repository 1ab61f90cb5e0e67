import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createArena, mark } from "../../../test/support/sim-arena.ts";
import { holds, int, range } from "../../../test/support/sim-property.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { isStunned, MAX_BUFFS } from "./buffs.ts";

const STRIKE = [{ pickTarget: { from: "enemies" } }, mark(1)];

describe("within a category", () => {
  const guard = (priority, hp) => ({ category: "guard", priority, add: { hp }, ends: { ms: 1000 } });
  const buffs = { low: guard(1, 100), middle: guard(2, 200), twin: guard(2, 250), high: guard(3, 300), other: {} };

  test.each([
    ["a higher priority replaces", "high", ["high"], 40, 0],
    ["an equal one refreshes", "twin", ["middle"], 40, 0],
    ["the same buff refreshes", "middle", ["middle"], 40, 0],
    ["a lower one is refused", "low", ["middle"], 30, 1],
    ["another category stands beside it", "other", ["middle", "other"], 30, 0],
  ])("%s", (_, second, held, endsAt, resisted) => {
    const arena = createArena({ buffs }).give("middle").run(10).give(second);
    expect(arena.held(0)).toEqual(held);
    expect(arena.actors[0].buffs[0].endsAt).toBe(endsAt);
    expect(arena.seen("resist")).toHaveLength(resisted);
  });

  test("replacing one that raises full health loses no health", () => {
    const arena = createArena({ buffs, tree: [{ heal: { percent: 100 } }] });
    expect(arena.give("middle").cast().give("high").actors[0].health).toBe(10_200);
    expect(arena.run(30).actors[0].health).toBe(10_000);
  });
});

describe("triggers", () => {
  test("applied and removed run once each, whatever refreshes it", () => {
    const buffs = { ward: { ends: { ms: 1000 }, on: { applied: [mark(1)], removed: [mark(2)] } } };
    expect(createArena({ buffs }).give("ward").run(5).give("ward").run(99).hurts()).toEqual([
      [0, 1],
      [35, 2],
    ]);
  });

  test("onFight runs each combat round, with the attack of whoever applied it", () => {
    const buffs = { poison: { on: { onFight: [{ hurt: { percent: 100 } }] } } };
    const arena = createArena({ buffs, actors: [{ atk: 1000 }, { atk: 0 }] });
    expect(arena.give("poison", 1, 0).run(200).seen("hurt")).toMatchObject([
      { tick: 90, seat: 1 },
      { tick: 180, seat: 1 },
    ]);
    expect(arena.actors[1].health).toBeLessThanOrEqual(10_000 - 2 * 900);
  });

  test("attacking and hit know the other one, and set off nothing more", () => {
    const back = (amount) => [{ pickTarget: { from: "hit" } }, mark(amount)];
    const buffs = { thorns: { on: { attacking: back(20), hit: back(300) } } };
    const { actors } = createArena({ buffs, tree: STRIKE }).give("thorns", 0).give("thorns", 1).cast();
    expect(actors.map(({ health }) => 10_000 - health)).toEqual([300, 21]);
  });
});

describe("ending", () => {
  test.each([
    [{ triggers: 2 }, 180],
    [{ rounds: 3 }, 270],
    [{ ms: 500 }, 15],
    [{ triggers: 1, rounds: 2, ms: 9000 }, 90],
    [{ triggers: 9, rounds: 2, ms: 9000 }, 180],
    [{ triggers: 9, rounds: 9, ms: 4000 }, 120],
  ])("%j ends it at tick %d", (ends, tick) => {
    const arena = createArena({ buffs: { ward: { ends, on: { onFight: [], removed: [mark(1)] } } } });
    expect(arena.give("ward").run(400).hurts()).toEqual([[tick, 1]]);
  });

  test("a shield for two hits lets the third through, even within one tick", () => {
    const buffs = { shield: { percent: { damageTaken: -100 }, ends: { triggers: 2 }, on: { hit: [] } } };
    const arena = createArena({ buffs, tree: [...STRIKE, mark(20), mark(300)] });
    expect(arena.give("shield", 1).cast().actors[1].health).toBe(9700);
  });

  test("its last trigger runs to its end", () => {
    const buffs = { bomb: { ends: { triggers: 1 }, on: { onFight: [{ delay: 1000 }, mark(5)] } } };
    expect(createArena({ buffs }).give("bomb").run(300).hurts()).toEqual([[120, 5]]);
  });

  const aura = { ends: { ms: 2500 }, on: { applied: [{ repeat: { do: [{ delay: 1000 }, mark(1)] } }] } };

  test("it stops its running trees", () => {
    const arena = createArena({ buffs: { aura } }).give("aura").run(200);
    expect(arena.hurts().map(([tick]) => tick)).toEqual([30, 60]);
    expect(arena.world.runs).toEqual([]);
  });

  test("an endless tree never outlives it, even one that had not begun", () => {
    const arena = createArena({ buffs: { aura }, tree: [{ buff: "aura" }, { dispel: { what: "all" } }] });
    expect(arena.cast().run(200).hurts()).toEqual([]);
  });
});

test("overlapping stuns and slows each undo only their own part", () => {
  const chill = (ms, speed) => ({ stuns: true, percent: { speed }, ends: { ms } });
  const arena = createArena({ buffs: { long: chill(2000, -30), short: chill(1000, -50) } })
    .give("long")
    .give("short");
  const states = [0, 30, 30].map((ticks) => {
    const [actor] = arena.run(ticks).actors;
    return [actor.attributes.speed, isStunned(arena.stage.book, actor)];
  });
  expect(states).toEqual([
    [20, true],
    [70, true],
    [100, false],
  ]);
});

test("immunity blocks new debuffs, and nothing else", () => {
  const buffs = { old: { debuff: true }, pure: { immune: true, ends: { ms: 100 } }, hex: { debuff: true }, boon: {} };
  const arena = createArena({ buffs }).give("old").give("pure").give("hex").give("boon");
  expect(arena.held(0)).toEqual(["old", "pure", "boon"]);
  expect(arena.run(3).give("hex").held(0)).toEqual(["old", "boon", "hex"]);
});

test("an actor holds only so many", () => {
  const ids = range(MAX_BUFFS + 1).map((index) => `buff${index}`);
  const arena = createArena({ buffs: Object.fromEntries(ids.map((id) => [id, {}])) });
  for (const id of ids) arena.give(id);
  expect(arena.held(0)).toEqual(ids.slice(0, MAX_BUFFS));
});

test("after all buffs end, in any order or by dispel, attributes are back at base", () => {
  const attr = fc.constantFrom(...ATTRIBUTES);
  const amounts = (least, most) => fc.dictionary(attr, int(least, most), { maxKeys: 4 });
  const change = fc.array(fc.record({ modifyAttr: fc.record({ attr, add: int(-500, 500) }) }), { maxLength: 2 });
  const buff = fc.record({
    category: fc.constantFrom("a", "b", "c"),
    priority: int(0, 2),
    add: amounts(-500, 500),
    percent: amounts(-100, 300),
    on: fc.record({ applied: change, onFight: change, removed: change }),
    ends: fc.record({ ms: int(1, 8000), rounds: int(1, 3), triggers: int(1, 3) }),
  });
  const steps = fc.array(fc.tuple(fc.constantFrom("p", "q", "r", "s", "dispel"), int(0, 60)), { minLength: 4 });
  holds(
    fc.tuple(fc.record({ p: buff, q: buff, r: buff, s: buff }), steps),
    ([buffs, steps]) => {
      const arena = createArena({ buffs, tree: [{ dispel: { what: "all", max: 2 } }] });
      const before = { ...arena.actors[0].attributes };
      for (const [id, ticks] of steps) (id === "dispel" ? arena.cast() : arena.give(id)).run(ticks);
      expect(arena.run(240).actors[0]).toMatchObject({ buffs: [], attributes: before, base: before });
    },
    100,
  );
});
