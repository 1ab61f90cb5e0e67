import { expect, test } from "vitest";
import { content } from "../../test/support/sim-progress.ts";
import { range } from "../../test/support/sim-property.ts";
import { dateAt, weatherAt } from "./weather.ts";

const HOUR = 60_000;
const seasons = [
  { name: "Dry", weathers: [] },
  { name: "Wet", weathers: [{ weather: "storm", weight: 9 }] },
];
const world = { ...content, calendar: { beganMs: 10 * HOUR, daysPerSeason: 100, seasons } };

const hours = (from) => range(2000).map((hour) => weatherAt(world, hour * HOUR + from).id);
const storms = (from) => hours(from).filter((id) => id === "storm").length / 2000;

test("weather holds for a game hour, and comes as often as its weight in the season", () => {
  expect(hours(HOUR - 1)).toEqual(hours(0));
  expect(storms(0)).toBeCloseTo(0.25, 1);
  expect(storms(2410 * HOUR)).toBeCloseTo(0.75, 1);
});

test.each([
  [0, [1, 0, 1, 0]],
  [10, [1, 0, 1, 0]],
  [33.99, [1, 0, 1, 23]],
  [34, [1, 0, 2, 0]],
  [2410, [1, 1, 1, 0]],
  [4809, [1, 1, 100, 23]],
  [4810, [2, 0, 1, 0]],
])("after %d hours the year, season, day and hour are %j", (hour, date) => {
  expect(Object.values(dateAt(world, hour * HOUR))).toEqual(date);
});
