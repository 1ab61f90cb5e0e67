// The ways in which a map can be played follow from its spawn points.
import type { Format } from "../core/mode.ts";
import type { Level } from "./level.ts";

const COOP_SEATS = 4;

export function formatsOf({ players, robots }: Level): Record<string, Format> {
  const seats = players.length;
  const hasRobots = robots.length > 0;
  const coop = { name: "Co-op", teams: 1, seatsPerTeam: Math.min(seats, COOP_SEATS), unopposed: true };
  return {
    ...(hasRobots && { solo: { name: "Solo", teams: 1, seatsPerTeam: 1, unopposed: true, saves: true } }),
    ...(hasRobots && seats >= 2 && { coop }),
    ...(seats >= 2 && { alone: { name: "Free for all", teams: seats, seatsPerTeam: 1 } }),
    ...(seats >= 4 && { teams: { name: "Teams", teams: 2, seatsPerTeam: Math.floor(seats / 2) } }),
  };
}
