import { expect, test } from "vitest";
import { content } from "../../test/support/sim-progress.ts";
import { range } from "../../test/support/sim-property.ts";
import { weatherAt } from "./weather.ts";

const hours = (offset) => range(2000).map((hour) => weatherAt(content, hour * 60_000 + offset).name);

test("weather holds for a game hour, and comes as often as its weight", () => {
  expect(hours(59_999)).toEqual(hours(0));
  expect(hours(0).filter((name) => name === "storm").length / 2000).toBeCloseTo(0.25, 1);
});
