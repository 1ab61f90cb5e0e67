import { expect, test } from "vitest";
import { parseEntries, SHAPES } from "../../test/support/sim-content.ts";
import { content, holdingsOf, ledgerOf } from "../../test/support/sim-progress.ts";
import { taskShape } from "./goods-tables.ts";
import { claimTask, credit, taskBoard } from "./tasks.ts";

const DAY_MS = 86_400_000;

const tasks = parseEntries(taskShape(SHAPES), {
  first: {
    kind: "main",
    steps: [{ goal: "win", count: 2, mode: "tanks" }, { goal: "pets" }],
    reward: { exp: 100, gold: 5, items: [{ item: "egg", count: 1 }] },
  },
  second: { kind: "main", after: ["first"], steps: [{ goal: "win" }], reward: {} },
  late: { kind: "side", level: 2, steps: [{ goal: "iq", count: 12 }], reward: {} },
  daily: { kind: "daily", steps: [{ goal: "feed", count: 2 }], reward: { gold: 1 } },
});

const at = (now, rows = []) => holdingsOf({ tasks: rows }, { now, content: { ...content, tasks } });
const board = (holdings) => taskBoard(holdings).map(({ task, progress, status }) => `${task} ${progress} ${status}`);

test("a task counts its own deeds, pays once, and opens those that wait for it or its level", () => {
  const ann = at(0);
  credit(ann, "win", 1, "artillery");
  credit(ann, "win", 1, "tanks");
  expect(board(ann)).toEqual(["first 1,1 open", "daily 0 open"]);
  expect([claimTask(ann, { task: "first" }).refusal, claimTask(ann, { task: "second" }).refusal]).toEqual([
    "task_not_done",
    "no_such_task",
  ]);
  credit(ann, "win", 5, "tanks");
  expect(ledgerOf(claimTask(ann, { task: "first" }))).toEqual([
    "ann exp 100",
    "ann petExp:ann0 100",
    "ann gold 5",
    "ann item:egg 1",
  ]);
  expect(claimTask(ann, { task: "first" })).toEqual({ refusal: "nothing_to_claim" });
  expect(board(ann)).toEqual(["first 2,1 claimed", "second 0 open", "late 10 open", "daily 0 open"]);
});

test.each([
  [2 * DAY_MS - 1, "daily 2 claimed"],
  [2 * DAY_MS, "daily 0 open"],
  [DAY_MS - 1, "daily 2 claimed"],
])("a daily task claimed on day 1 is at %d: %s", (now, state) => {
  const ann = at(DAY_MS);
  credit(ann, "feed", 2);
  credit(ann, "win", 1, "tanks");
  claimTask(ann, { task: "daily" });
  expect(board(at(now, ann.player.tasks))).toEqual(["first 1,1 open", state]);
});
