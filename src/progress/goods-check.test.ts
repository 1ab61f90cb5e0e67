import { expect, test } from "vitest";
import { content } from "../../test/support/sim-progress.ts";
import { checkGoods } from "./goods-check.ts";

const task = (rest) => ({ kind: "main", after: [], steps: [], ...rest });
const found = (tables) => checkGoods({ ...content, ...tables }, ["tanks"]).map(({ path }) => path.join("."));

test.each([
  [{}, []],
  [{ wares: { cheap: { item: "potion", price: 4 } } }, ["wares.cheap.price"]],
  [
    { items: { a: { hatches: [], qualities: [1, 1, 1] }, b: { hatches: [], qualities: [0] }, c: { qualities: [1] } } },
    ["items.a.qualities", "items.b.qualities", "items.c.qualities"],
  ],
  [
    { items: { a: { lastsMs: 1, battle: {}, sells: 1 }, b: { boost: 1 }, c: { food: { happy: 0, exp: 0 } } } },
    ["items.a.battle", "items.a.sells", "items.b.boost", "items.c.food"],
  ],
  [
    { tasks: { a: task({ after: ["b"] }), b: task({ after: ["a"] }), c: task({ after: ["a"] }) } },
    ["tasks.a.after", "tasks.b.after"],
  ],
  [{ tasks: { a: task({ after: ["b"] }), b: task({ kind: "daily" }) } }, ["tasks.a.after"]],
  [
    {
      tasks: {
        a: task({
          steps: [
            { goal: "stars", count: 4 },
            { goal: "feed", mode: "tanks" },
            { goal: "win", mode: "tank" },
            { goal: "win", mode: "tanks" },
          ],
        }),
      },
    },
    ["tasks.a.steps.0.count", "tasks.a.steps.1.mode", "tasks.a.steps.2.mode"],
  ],
])("names where the economy's tables are wrong (%#)", (tables, paths) => {
  expect(found(tables)).toEqual(paths);
});
