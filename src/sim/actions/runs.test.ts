import { describe, expect, test } from "vitest";
import { z } from "zod";
import { createArena, mark } from "../../../test/support/sim-arena.ts";
import { defineAction } from "./action.ts";
import { MAX_RUNS, MAX_TICK_WORK } from "./runs.ts";

/** An arena that knows `channel: TICKS`, and the calls that this action gets. */
function channelling(options) {
  const calls = [];
  const note = (call, { stage }, state) => {
    calls.push(`${call}@${stage.world.tick}`);
    return state;
  };
  const channel = defineAction({
    name: "channel",
    shape: () => z.int(),
    start: (ticks, scene) => note("start", scene, ticks),
    update: (_, scene, left) => note("update", scene, left > 1 ? left - 1 : null),
    cancel: (_, scene) => note("cancel", scene),
  });
  return { calls, arena: createArena({ words: [channel], ...options }) };
}

const DEATH = mark(99_999);
const NESTED = [
  { repeat: { times: 3, do: [{ if: { test: { random: 100 }, then: [{ parallel: [{ channel: 9 }] }] } }] } },
];

test("a lasting action is updated each tick, and the tree goes on when it is done", () => {
  const { arena, calls } = channelling({ tree: [{ channel: 2 }, { delay: 100 }, mark(1)] });
  expect(arena.cast().run(9).hurts()).toEqual([[5, 1]]);
  expect(calls).toEqual(["start@0", "update@1", "update@2"]);
});

describe("cancelling", () => {
  const skills = { kill: { target: "enemies", tree: [DEATH] }, cleanse: { tree: [{ dispel: { what: "all" } }] } };
  const buffs = { stun: { stuns: true }, aura: { on: { applied: NESTED } } };

  test.each([
    ["a skill by death", (arena) => arena.cast().run(1).cast("kill", 1)],
    ["a skill by a stun", (arena) => arena.cast().run(1).give("stun")],
    ["a skill by both", (arena) => arena.cast().run(1).give("stun").cast("kill", 1)],
    ["a buff's tree by its end", (arena) => arena.give("aura").run(1).cast("cleanse")],
    ["a buff's tree by death", (arena) => arena.give("aura").run(1).cast("kill", 1)],
  ])("%s calls cancel exactly once", (_, play) => {
    const { arena, calls } = channelling({ tree: NESTED, skills, buffs });
    expect(play(arena).run(20).world.runs).toEqual([]);
    expect(calls).toEqual(["start@0", "update@1", "cancel@1"]);
  });

  test("a stun spares a buff's tree, and another's skill", () => {
    const { arena } = channelling({ tree: NESTED, buffs });
    expect(arena.give("aura").cast("main", 1).give("stun").run(5).world.runs).toHaveLength(2);
  });

  test("a tree that kills its own caster runs no further action in any branch", () => {
    const fatal = { sequence: [{ delay: 1 }, DEATH, { channel: 1 }] };
    const { arena, calls } = channelling({ tree: [{ parallel: [{ channel: 9 }, fatal, { channel: 1 }] }] });
    arena.cast().run(9);
    expect(calls).toEqual(["start@0", "start@0", "update@1", "cancel@1", "cancel@1"]);
  });
});

test("trees that set each other off stop within the tick's work", () => {
  const again = [mark(0), { dispel: { what: "all" } }, { buff: "echo" }];
  const arena = createArena({ buffs: { echo: { on: { applied: again, removed: again } } } }).give("echo");
  expect(arena.hurts().length).toBeGreaterThan(MAX_RUNS);
  expect(arena.hurts().length).toBeLessThan(MAX_TICK_WORK);
  expect(arena.world.runs).toEqual([]);
});
