import { expect, test } from "vitest";
import { createNearest } from "./spelling.ts";

test.each([
  ["hrut", "hurt"],
  ["HP", "hp"],
  ["ｈｅａｌ", "heal"],
  ["color", "colour"],
  ["pick_target", "pickTarget"],
  ["x", undefined],
  ["teleport", undefined],
])("%s is nearest to %s", (written, meant) => {
  expect(createNearest()(written, ["heal", "hurt", "hp", "colour", "pickTarget"])).toBe(meant);
});

test("the work does not grow with mistakes times names", () => {
  const nearest = createNearest();
  let compared = 0;
  function* names() {
    for (let index = 0; index < 10_000; index++, compared++) yield "a very long name indeed";
  }
  for (let mistake = 0; mistake < 10_000; mistake++) nearest("short", names());
  expect(compared).toBeLessThanOrEqual(1_000_000);
});
