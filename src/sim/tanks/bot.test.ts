import { expect, test } from "vitest";
import { range } from "../../../test/support/sim-property.ts";
import { RIGHT, tanksBattle, tanksContent, tanksSetup } from "../../../test/support/tanks.ts";
import { rerun } from "../core/play.ts";
import { tanks } from "./mode.ts";

test("a bot shoots its way through bricks, and drives round iron and water", () => {
  const { rules, world, field, until } = tanksBattle("1.@...@s ..@.~.@. ..#.~.#.", { bot: "easy" });
  until(() => rules.result(world), 600);
  expect(rules.result(world)!.seats[0]!.outcome).toBe("win");
  expect(field.broken).toBe(8);
});

test("a bot does not aim at a tank in a bush", () => {
  const { me, players, run } = tanksBattle("1.~*2");
  me.bot = "hard";
  players[1]!.x = 140;
  run(600);
  expect(me.shots).toBe(0);
});

test.each([
  [0, 0],
  [100, 1],
])("a bot that dodges %i%% of shells has %i health after one", (dodge, health) => {
  const level = { reactionMs: 60_000, dodge };
  const rules = { bots: { easy: level, normal: level, hard: level } };
  const { me, players, shoot } = tanksBattle("............. 1......2..... .............", { rules });
  players[1]!.bot = "easy";
  shoot(me, RIGHT);
  expect(players[1]!.health).toBe(health);
});

test.each([
  ["normal", "easy"],
  ["hard", "normal"],
] as const)("%s bots beat %s ones", (better, worse) => {
  const rules = tanks().rules(tanksContent("1...#....3 ..@....*.. ....##.... ..*....@.. 4....#...2"));
  const wins = range(20).filter((seed) => {
    const setup = tanksSetup("alone", [0, 1], { seed, bot: worse });
    setup.entrants[seed % 2]!.bot = better;
    return rules.result(rerun(rules, setup))!.seats[seed % 2]!.outcome === "win";
  });
  expect(wins.length).toBeGreaterThanOrEqual(14);
});
