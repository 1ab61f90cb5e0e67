import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { count } from "../../../test/support/counts.ts";
import { bookOf, createArena, mark } from "../../../test/support/sim-arena.ts";
import { range } from "../../../test/support/sim-property.ts";
import { decodeWorld, encodeWorld, hashWorld } from "../core/codec.ts";

const delay = (ms) => ({ delay: ms });
const times = (times, ...body) => ({ repeat: { times, do: body } });
const both = (...parallel) => ({ parallel });
const maybe = (percent, ...then) => ({ if: { test: { random: percent }, then } });

test.each([
  ["instant actions", [{ sequence: [] }, delay(0), times(9, delay(0))], 0],
  ["a millisecond", [delay(1)], 1],
  ["two delays of 500 ms", [delay(500), delay(500)], 30],
  ["100 delays of 50 ms", range(100).map(() => delay(50)), 150],
  ["100 repeats of 50 ms", [times(100, delay(50))], 150],
  ["many delays within a tick", [times(1000, delay(1))], 30],
  ["nested repeats", [times(10, times(10, { sequence: [delay(20), delay(30)] }))], 150],
  ["the longer of parallel delays", [times(100, both(delay(50), delay(45), delay(0)))], 150],
  ["parallel delays, the longer last", [times(100, both(delay(7), { sequence: [delay(25), delay(25)] }))], 150],
  ["delays inside if", [times(100, maybe(100, delay(50)), maybe(0, delay(999)))], 150],
])("time is exact: %s", (_, tree, tick) => {
  const arena = createArena({ tree: [...tree, mark(1)] })
    .cast()
    .run(200);
  expect(arena.hurts()).toEqual([[tick, 1]]);
  expect(arena.world.runs).toEqual([]);
});

test("parallel branches run side by side, each once", () => {
  const tree = [both(times(2, delay(200), mark(1)), mark(2), { sequence: [delay(300), mark(3)] }), mark(4)];
  expect(createArena({ tree }).cast().run(30).hurts().join(" ")).toBe("0,2 6,1 9,3 12,1 12,4");
});

test("if tests once, and then keeps to its branch", () => {
  const unhurt = { checkAttr: { attr: "healthPercent", op: "==", value: 100 } };
  const tree = [times(2, { if: { test: unhurt, then: [mark(1), delay(100), mark(2)], else: [mark(3)] } })];
  expect(createArena({ tree }).cast().run(30).hurts().join(" ")).toBe("0,1 3,2 3,3");
});

describe("five times over", () => {
  const book = bookOf({
    buffs: { scorched: {} },
    tree: parse(`
      - repeat:
          times: 5
          do:
            - pickTarget: { from: enemies, max: 1 }
            - if:
                test: { random: 20 }
                then: [hurt: { amount: 500 }, buff: scorched]
                else: [hurt: { amount: 100 }]
            - delay: 1000
    `),
  });

  test("it strikes each second, and hard one time in five", () => {
    const tally = [0, 0, 0, 0, 0, 0];
    const seeds = count(2000, 50_000);
    for (const seed of range(seeds)) {
      const arena = createArena({ book, seed }).cast().run(150);
      const hard = arena.hurts().filter(([, amount]) => amount === 500).length;
      const { health, buffs } = arena.actors[1];
      expect([arena.hurts().map(([tick]) => tick), health, buffs.length, arena.world.runs]).toEqual([
        [0, 30, 60, 90, 120],
        9500 - 400 * hard,
        Math.min(hard, 1),
        [],
      ]);
      tally[hard] += 1 / seeds;
    }
    const binomial = [0.32768, 0.4096, 0.2048, 0.0512, 0.0064, 0.00032];
    for (const [hard, odds] of binomial.entries()) expect(Math.abs(tally[hard] - odds)).toBeLessThan(0.03);
  });

  test("a clone from any tick finishes the same", () => {
    const whole = hashWorld(createArena({ book }).cast().run(160).world);
    for (const tick of range(160)) {
      const world = decodeWorld(encodeWorld(createArena({ book }).cast().run(tick).world));
      expect(hashWorld(createArena({ book, world }).run(160 - tick).world)).toBe(whole);
    }
  });
});
