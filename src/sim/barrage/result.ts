// When a battle ends, and who won it.
import type { Result, SeatResult } from "../core/mode.ts";
import type { BarrageContent } from "./tables.ts";
import { type BarrageWorld, lastTick, type Plane } from "./world.ts";

/** What a leaver scored stays with the team. */
export function teamScore({ actors }: BarrageWorld, team: number): number {
  let score = 0;
  for (const plane of actors) if (plane.team === team) score += plane.score;
  return score;
}

/** At the goal, at the time limit, when one side is left, or when every person has left it to the bots. */
export function isDecided(content: BarrageContent, world: BarrageWorld): boolean {
  const { actors, tick, format } = world;
  const first = actors.find(({ quit }) => !quit);
  return (
    tick >= lastTick(content) ||
    actors.every(({ quit, team }) => quit || team === first?.team) ||
    (actors.some(({ quit }) => quit) && actors.every(({ quit, bot }) => quit || bot)) ||
    actors.some(({ team }) => teamScore(world, team) >= content.rules.goal[format])
  );
}

export function resultOf(content: BarrageContent, world: BarrageWorld): Result | undefined {
  if (!world.over) return undefined;
  const teams = [...new Set(world.actors.filter(({ quit }) => !quit).map(({ team }) => team))];
  const best = Math.max(...teams.map((team) => teamScore(world, team)));
  const leaders = teams.filter((team) => teamScore(world, team) === best);
  const outcomeOf = ({ quit, team }: Plane): SeatResult["outcome"] =>
    quit || !leaders.includes(team) ? "loss" : leaders.length === 1 ? "win" : "draw";
  const seats = world.actors.map((plane) => ({
    outcome: outcomeOf(plane),
    quit: plane.quit,
    taken: [],
    spoils: plane.score / content.rules.pointsPerBar,
    spent: {},
    stats: { score: plane.score, kills: plane.kills, deaths: plane.deaths },
  }));
  return { ticks: world.tick, seats };
}
