import { expect, test } from "vitest";
import { rowsOf } from "../../../test/support/sim-progress.ts";
import { range } from "../../../test/support/sim-property.ts";
import { chance, createRandom, shuffled } from "../../sim/core/random.ts";
import { ratingOf, recordBattle } from "./ratings.ts";

/** Each seat is "player team outcome", and may end in "quit". */
function fight(seats, { rated = true, ratings = [] } = {}) {
  const parts = seats.map((seat) => seat.split(" "));
  const ending = {
    entrants: parts.map(([id, team]) => ({ team: Number(team), bot: id === "bot" ? "easy" : undefined })),
    playerIds: parts.map(([id]) => (id === "bot" ? null : id)),
    result: { seats: parts.map(([, , outcome, quit]) => ({ outcome, quit: !!quit })) },
  };
  const battle = { id: "battle", mode: "mode", map: "map", rated };
  return recordBattle({ battle, ratings, test: false, exp: seats.map(() => 7) }, ending, 5);
}

test("a first duel moves 1000 by OpenSkill's figures, and is written down", () => {
  const ruling = fight(["a 0 win", "b 1 loss"]);
  expect(ratingOf()).toBe(1000);
  // From 25 ± 8.333 to 27.635 and 22.365, both ± 8.066.
  expect(ruling.rises).toEqual([
    [1000, 1086],
    [1000, 954],
  ]);
  expect(rowsOf(ruling, "ratings")).toMatchObject([
    { playerId: "a", rating: 1086, battles: 1, wins: 1 },
    { playerId: "b", rating: 954, battles: 1, wins: 0 },
  ]);
  expect(rowsOf(ruling, "history")[1]).toMatchObject({ playerId: "b", outcome: "loss", exp: 7, ratingChange: -46 });
});

test.each([
  ["quitting while ahead", ["a 0 win quit", "b 1 loss"], [-1, 1]],
  ["quitting a team that wins", ["a 0 win quit", "b 1 loss", "c 0 win", "d 1 loss"], [-1, -1, 1, -1]],
  ["both quitting", ["a 0 draw quit", "b 1 draw quit"], [-1, -1]],
])("%s is a loss", (_, seats, ways) => {
  const history = rowsOf(fight(seats), "history");
  expect(history.map(({ ratingChange }) => Math.sign(ratingChange))).toEqual(ways);
  expect(history[0]).toMatchObject({ outcome: "loss", quit: true });
});

test.each([
  ["a room's battle", ["a 0 win", "b 1 loss"], false],
  ["a battle with a bot", ["a 0 win", "b 1 loss", "bot 1 loss"], true],
])("%s goes into the history, and is not rated", (_, seats, rated) => {
  const ruling = fight(seats, { rated });
  expect(rowsOf(ruling, "ratings")).toEqual([]);
  expect(rowsOf(ruling, "history").map(({ ratingChange }) => ratingChange)).toEqual([null, null]);
});

test("ratings find the order of skill", () => {
  const random = createRandom("ladder");
  const rows = new Map();
  for (const _ of range(400)) {
    const [weak, strong] = shuffled(random, range(5)).slice(0, 2).sort();
    const [winner, loser] = chance(random, 85) ? [strong, weak] : [weak, strong];
    const ruling = fight([`${winner} 0 win`, `${loser} 1 loss`], { ratings: [...rows.values()] });
    for (const row of rowsOf(ruling, "ratings")) rows.set(row.playerId, row);
  }
  expect([...rows.values()].sort((a, b) => a.rating - b.rating).map(({ playerId }) => playerId)).toEqual([..."01234"]);
});
