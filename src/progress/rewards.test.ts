import { expect, test } from "vitest";
import { content } from "../../test/support/sim-progress.ts";
import { range } from "../../test/support/sim-property.ts";
import { createRandom } from "../sim/core/random.ts";
import { earnings, worth } from "./rewards.ts";

test.each([
  [3, 3, 28],
  [3, 60, 28],
  [31, 30, 345.333],
  [60, 30, 357.5],
])("a target of level %d is worth to an attacker of level %d: %d", (target, attacker, exp) => {
  expect(worth(target, attacker)).toBeCloseTo(exp, 2);
});

/** At level 15 a target is worth 100. */
function earned({ others = [{ team: 1 }], met = [], seed = "", favours = {}, ...mine }) {
  const entrants = [{ team: 0 }, ...others].map((entrant) => ({ level: 15, ...entrant }));
  const seats = [{ outcome: "win", quit: false, taken: [0, 1, 1], ...mine }];
  return earnings(
    content,
    { entrants, result: { seats }, usesPets: true },
    0,
    { meetings: met, paid: 0, ...favours },
    createRandom(String(seed)),
  );
}

test.each([
  ["all of a target's health", {}, 100],
  ["a share of it", { taken: [0, 0.35] }, 35],
  ["at most all of it", { taken: [0, 3] }, 100],
  ["a scratch", { taken: [0, 0.0001] }, 1],
  ["no harm", { taken: [0, 0] }, 0],
  ["two targets", { others: [{ team: 1 }, { team: 1, level: 3 }] }, 128],
  ["a far stronger target", { others: [{ team: 1, level: 90 }] }, 110],
  ["a loss", { outcome: "loss" }, 20],
  ["a draw", { outcome: "draw" }, 20],
  ["a team battle, with harm to oneself and an ally", { others: [{ team: 1 }, { team: 0 }], taken: [1, 1, 1] }, 110],
  ["a bot", { others: [{ team: 1, bot: "hard" }] }, 50],
  ["a second meeting", { met: [0, 1] }, 80],
  ["a hundredth", { met: [0, 99] }, 10],
  ["a team's loss to a bot", { outcome: "loss", others: [{ team: 1, bot: "easy" }, { team: 0 }] }, 11],
  ["quitting", { quit: true }, 0],
  ["a boost", { favours: { boost: 50 } }, 150],
  ["a first battle without a hit, which is worth the first level", { taken: [0, 0], favours: { isNew: true } }, 100],
  ["quitting a first battle", { quit: true, favours: { isNew: true } }, 0],
])("%s", (_, battle, exp) => {
  expect(earned(battle)).toMatchObject({ exp, gold: exp * 2 });
});

test.each([
  [{}, 1],
  [{ outcome: "loss" }, 0.2],
  [{ taken: [0, 0] }, 0],
  [{ quit: true }, 0],
])("drops shrink with the pay: %j", (battle, odds) => {
  expect(range(500).flatMap((seed) => earned({ ...battle, seed }).drops).length / 500).toBeCloseTo(odds, 1);
});
