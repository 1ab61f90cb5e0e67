import { expect, test } from "vitest";
import { range } from "../../../test/support/sim-property.ts";
import { dequeue, enqueue, MAX_QUEUED_COMMANDS, mustQueue, nextDequeue, waitUntil } from "./wait.ts";

test("a new wait is the longer of the two, never their sum", () => {
  const wait = { until: 0, queued: [] };
  const ends = [10, 5, 12].map((tick) => {
    waitUntil(wait, tick);
    return wait.until;
  });
  expect(ends).toEqual([10, 10, 12]);
});

test("the queue is bounded", () => {
  const wait = { until: 9, queued: [] };
  const refusals = range(MAX_QUEUED_COMMANDS + 1).map((command) => enqueue(wait, command));
  expect(refusals.slice(-2)).toEqual([undefined, "too_many_commands"]);
  expect(wait.queued).toEqual(range(MAX_QUEUED_COMMANDS));
});

test("queued commands run in order after the wait, and none overtakes them", () => {
  const wait = { until: 3, queued: ["a", "b"] };
  expect(nextDequeue(wait)).toBe(3);
  expect([2, 3, 4, 5].map((tick) => [mustQueue(wait, tick), dequeue(wait, tick)])).toEqual([
    [true, undefined],
    [true, "a"],
    [true, "b"],
    [false, undefined],
  ]);
  expect(nextDequeue(wait)).toBe(Infinity);
});
