import fc from "fast-check";
import { expect, test } from "vitest";
import { content } from "../../../test/support/sim-progress.ts";
import { holds, int } from "../../../test/support/sim-property.ts";
import { findMatches, venuesOf } from "./matching.ts";

/** Each is "rating level second-of-arrival". The gaps are 100 + 10 a second, and 2 + 1 a second. */
function matched(queue, second, teamSize = 1) {
  const tickets = queue.map((text, index) => {
    const [rating, level, since] = text.split(" ").map(Number);
    return { name: "abcdef"[index], rating, level, since: since * 1000 };
  });
  const names = (side) => side.map(({ name }) => name).join("");
  return findMatches(content, tickets, teamSize, second * 1000).map((sides) => sides.map(names).join(" v "));
}

test.each([
  ["near ratings meet at once", ["1100 5 0", "1000 5 0"], 0, ["a v b"]],
  ["far ratings wait", ["1200 5 0", "1000 5 0"], 9, []],
  ["until the gap has widened", ["1200 5 0", "1000 5 0"], 10, ["a v b"]],
  ["far levels wait", ["1000 15 0", "1000 5 0"], 7, []],
  ["until that gap has too", ["1000 15 0", "1000 5 0"], 8, ["a v b"]],
  ["a newcomer's own gap counts", ["1200 5 0", "1000 5 59"], 60, []],
  ["the nearer of two is taken", ["1000 5 0", "1150 5 0", "1090 5 0"], 0, ["b v c"]],
  ["the last to come is left over", ["1000 5 2", "1000 5 0", "1000 5 1"], 2, ["b v c"]],
])("%s", (_, queue, second, matches) => {
  expect(matched(queue, second)).toEqual(matches);
});

test("teams are evened out", () => {
  expect(matched(["1000 5 0", "1090 5 0", "1030 5 0", "1060 5 0"], 0, 2)).toEqual(["ba v dc"]);
});

test("nobody plays twice or outside the gaps, and after a long wait too few for a match are left", () => {
  const ticket = fc.record({ rating: int(800, 1400), level: int(1, 12), since: fc.constant(0) });
  holds(
    fc.tuple(fc.array(ticket, { maxLength: 60, size: "max" }), int(1, 3)),
    ([tickets, size]) => {
      const groups = findMatches(content, tickets, size, 0).map((sides) => sides.flat());
      expect(new Set(groups.flat()).size).toBe(groups.length * size * 2);
      const span = (group, key) =>
        Math.max(...group.map((one) => one[key])) - Math.min(...group.map((one) => one[key]));
      expect(groups.filter((group) => span(group, "rating") > 100 || span(group, "level") > 2)).toEqual([]);
      expect(findMatches(content, tickets, size, 60_000)).toHaveLength(Math.floor(tickets.length / size / 2));
    },
    100,
  );
});

test("a venue seats two sides of people", () => {
  const formats = {
    solo: { teams: 1, seatsPerTeam: 1, unopposed: true },
    alone: { teams: 8, seatsPerTeam: 1 },
    teams: { teams: 2, seatsPerTeam: 2 },
  };
  const maps = { maze: { formats: { solo: formats.solo } }, field: { formats } };
  expect([1, 2, 3].map((size) => venuesOf(maps, size))).toEqual([
    [{ map: "field", format: "alone" }],
    [{ map: "field", format: "teams" }],
    [],
  ]);
});
