import { expect, test } from "vitest";
import { z } from "zod";
import { mark } from "../../../test/support/sim-arena.ts";
import { SHAPES } from "../../../test/support/sim-content.ts";
import { defineEffect } from "./action.ts";
import { createLanguage } from "./language.ts";

const { tree: shape } = createLanguage().grammar(SHAPES);
const forever = (...body) => ({ repeat: { do: body } });
const times = (times, ...body) => ({ repeat: { times, do: body } });
const either = (then, otherwise) => ({ if: { test: { random: 50 }, then, else: otherwise } });
const PAUSE = { delay: 100 };

test.each([
  ["an instant loop", [PAUSE, forever(mark(1))], "1", "without time passing"],
  ["an empty loop", [forever()], "0", "without time passing"],
  ["a loop over no delay", [forever({ delay: 0 })], "0", "without time passing"],
  ["a loop that waits on one path only", [forever(either([PAUSE], []))], "0", "without time passing"],
  ["a loop deep inside", [times(2, PAUSE, forever(mark(1)))], "0.repeat.do.1", "without time passing"],
  ["too much in one tick", [times(100, times(100, mark(1)))], "0", "the limit is 1000"],
  ["too much between short delays", [forever({ delay: 1 }, times(50, mark(1)))], "0", "the limit is 1000"],
  ["two actions in one item", [{ ...PAUSE, ...mark(1) }], "0", "exactly one action"],
  ["a condition for an action", [{ random: 5 }], "0", "random"],
  ["both amount and percent", [{ hurt: { amount: 1, percent: 1 } }], "0.hurt", "either amount or percent"],
])("%s is refused, once and in its place", (_, tree, path, message) => {
  const issues = shape.safeParse(tree).error.issues.map((issue) => [issue.path.join("."), issue.message]);
  expect(issues).toEqual([[path, expect.stringContaining(message)]]);
});

test.each([
  ["a loop with a delay", [forever(mark(1), PAUSE)]],
  ["a loop that waits on both paths", [forever(either([PAUSE], [{ delay: 1 }]))]],
  ["a loop that waits in one parallel branch", [forever({ parallel: [mark(1), PAUSE] })]],
  ["much work spread over time", [times(10_000, mark(1), PAUSE)]],
])("%s is accepted", (_, tree) => {
  expect(shape.safeParse(tree).error).toBeUndefined();
});

test("an embedder's word is checked by its own shape, and may not take a used name", () => {
  const word = (name) => defineEffect({ name, shape: () => z.int(), apply() {} });
  const { tree } = createLanguage([word("shout")]).grammar(SHAPES);
  expect([3, "loud"].map((shout) => tree.safeParse([times(2, { shout })]).success)).toEqual([true, false]);
  expect(() => createLanguage([word("hurt")])).toThrow('"hurt"');
});
