// When a battle is over, who won, and what each player is credited with.
import type { Result, SeatResult } from "../core/mode.ts";
import type { TanksContent } from "./tables.ts";
import { type Field, type Player, playersOf, ROBOT_TEAM } from "./world.ts";

/** The teams that have a tank left, the robots' included. */
function standing({ actors }: Field): number[] {
  return [...new Set(actors.filter(({ lives }) => lives > 0).map(({ team }) => team))];
}

export function isDecided(field: Field): boolean {
  const survivor = field.actors.find(({ lives }) => lives > 0);
  return (
    field.tick >= field.deadline || field.actors.every(({ lives, team }) => lives === 0 || team === survivor?.team)
  );
}

/** Robots win by lasting. Between players the most kills win at the time limit, and several teams may share that. */
function winners(field: Field): number[] {
  const left = standing(field);
  if (left.includes(ROBOT_TEAM)) return [ROBOT_TEAM];
  const kills = (team: number): number =>
    field.actors.reduce((sum, tank) => sum + (tank.team === team ? tank.kills : 0), 0);
  const most = Math.max(...left.map(kills));
  return left.filter((team) => kills(team) === most);
}

/** When the last tanks fall together, those who were destroyed in that tick draw. */
function outcomeOf(field: Field, { quit, team }: Player): SeatResult["outcome"] {
  const won = winners(field);
  if (quit) return "loss";
  if (won.length > 0) return !won.includes(team) ? "loss" : won.length === 1 ? "win" : "draw";
  return field.actors.some((tank) => tank.team === team && tank.destroyedAt === field.tick) ? "draw" : "loss";
}

export function resultOf({ rules }: TanksContent, field: Field): Result | undefined {
  if (!field.isOver) return undefined;
  const seats = playersOf(field).map((player) => ({
    outcome: outcomeOf(field, player),
    quit: player.quit,
    taken: player.destroyed.map((times) => Math.min(times * rules.killWorth, 1)),
    spoils: player.spoils,
    spent: {},
    stats: { kills: player.kills, deaths: player.deaths, shots: player.shots, hits: player.hits },
  }));
  return { ticks: field.tick, seats };
}
