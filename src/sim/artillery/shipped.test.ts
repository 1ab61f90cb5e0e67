import { expect, test } from "vitest";
import { count } from "../../../test/support/counts.ts";
import { loadShipped } from "../../../test/support/shipped.ts";
import { range } from "../../../test/support/sim-property.ts";
import { contentOf } from "../../progress/content.ts";
import { kitOf } from "../../progress/kit.ts";
import { BOT_LEVELS } from "../core/mode.ts";
import { playOn } from "../core/play.ts";
import { between, createRandom, oneOf } from "../core/random.ts";
import { ticksOf } from "../core/time.ts";
import { artillery } from "./mode.ts";

const AN_HOUR = ticksOf(3_600_000);
/** Mostly duels, as people play them. */
const TEAM_SIZES = [1, 1, 1, 1, 1, 1, 1, 2, 3, 4];

test(
  "seeded bot battles on the shipped content all end, on every map and up to four a side",
  async () => {
    const mode = artillery();
    const content = await loadShipped();
    const rules = mode.rules(contentOf(content, mode));
    const maps = Object.entries(mode.maps(contentOf(content, mode)));
    const unfinished = range(count(1000, 20_000)).filter((seed) => {
      const random = createRandom(String(seed), "lineup");
      const [map, { formats }] = maps[seed % maps.length];
      const { seatsPerTeam } = formats.teams;
      const level = between(random, 1, 90);
      const entrants = range(2 * Math.min(oneOf(random, TEAM_SIZES), seatsPerTeam)).map((seat) => {
        const kit = kitOf(content, oneOf(random, Object.keys(content.pets)), level);
        return { name: "Bot", team: seat % 2, level, bot: oneOf(random, BOT_LEVELS), kit };
      });
      const { wind } = oneOf(random, Object.values(content.weathers));
      return !rules.result(playOn(rules, rules.create({ map, seed: String(seed), wind, entrants }), [], AN_HOUR));
    });
    expect(unfinished).toEqual([]);
  },
  count(60_000, 1_200_000),
);
