import { expect, test } from "vitest";
import { createCadence, periodsShape } from "./cadence.ts";

const JOBS = ["publish", "fight", "mobs"];
const PERIODS = { mobs: 4000, fight: 3000, publish: 1 };

test.each([
  [30, 1, ["publish"]],
  [30, 90, ["publish", "fight"]],
  [30, 120, ["publish", "mobs"]],
  [30, 360, JOBS],
  [4, 12, ["publish", "fight"]],
  [4, 48_000_000, JOBS],
])("at %d beats a second, beat %d runs %j", (rate, beat, jobs) => {
  expect(createCadence(JOBS, PERIODS, rate).due(beat)).toEqual(jobs);
});

test("it names the next beat that has a job", () => {
  const { next } = createCadence(["fight", "mobs"], PERIODS, 30);
  expect([0, 89, 90, 120, 359].map(next)).toEqual([90, 90, 120, 180, 360]);
  expect(createCadence([], {}, 30).next(5)).toBe(Infinity);
});

test("a table gives every job a period, and no other", () => {
  const tables = [PERIODS, { fight: 1 }, { ...PERIODS, extra: 1 }, { ...PERIODS, mobs: 0 }];
  expect(tables.map((table) => periodsShape(JOBS).safeParse(table).success)).toEqual([true, false, false, false]);
});
