import { expect, test } from "vitest";
import { count } from "../../../test/support/counts.ts";
import { loadShipped } from "../../../test/support/shipped.ts";
import { range } from "../../../test/support/sim-property.ts";
import { tanksSetup } from "../../../test/support/tanks.ts";
import { watchBattle } from "../../../test/support/tanks-watch.ts";
import { contentOf } from "../../progress/content.ts";
import { BOT_LEVELS } from "../core/mode.ts";
import { rerun } from "../core/play.ts";
import { tanks } from "./mode.ts";

const mode = tanks();
const content = contentOf(await loadShipped(), mode);
const maps = Object.entries(mode.maps(content));

test("with every seat taken, in each format of each map, no tank overlaps, strays or jams, and every battle ends", () => {
  const fixtures = maps.flatMap(([map, { formats }]) => Object.entries(formats).map((format) => [map, ...format]));
  expect(fixtures).toHaveLength(6 * 4);
  for (const seed of range(count(fixtures.length, 1008))) {
    const [map, format, { teams, seatsPerTeam }] = fixtures[seed % fixtures.length];
    const lineup = range(teams * seatsPerTeam).map((seat) => seat % teams);
    const bot = BOT_LEVELS[Math.floor(seed / fixtures.length + seed / 4) % 3];
    expect(watchBattle(content, tanksSetup(format, lineup, { map, seed, bot })), `seed ${seed}`).toBe("ended");
  }
});

test("a normal bot mostly wins the first map alone, and mostly loses the last", () => {
  const rules = mode.rules(content);
  const wins = ([map]) =>
    range(10).filter((seed) => {
      const world = rerun(rules, tanksSetup("solo", [0], { map, seed, bot: "normal" }));
      return rules.result(world).seats[0].outcome === "win";
    }).length;
  expect(wins(maps[0])).toBeGreaterThan(7);
  expect(wins(maps.at(-1))).toBeLessThan(3);
});
