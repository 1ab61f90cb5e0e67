// Who won, and who is credited with whose health.
import { isAlive } from "../combat/actor.ts";
import type { Result, SeatResult } from "../core/mode.ts";
import type { ArtilleryWorld, Fighter } from "./world.ts";

export function credit(source: Fighter, target: Fighter, amount: number): void {
  const share = Math.min(amount, target.bounty);
  target.bounty -= share;
  source.taken[target.seat]! += share;
}

/** For a fall or a surrender: the health that is left goes to the enemy who caused it, or else to the winners. */
export function forfeit(fighter: Fighter, cause?: Fighter): void {
  if (cause && cause.team !== fighter.team) credit(cause, fighter, fighter.health);
  else fighter.forfeit = Math.min(fighter.health, fighter.bounty);
}

export function isDecided({ actors }: ArtilleryWorld): boolean {
  const team = winningTeam(actors);
  return actors.every((fighter) => !isAlive(fighter) || fighter.team === team);
}

function winningTeam(actors: readonly Fighter[]): number | undefined {
  return actors.find(isAlive)?.team;
}

/** Quitting is a loss, however one's team fares. */
function outcomeOf({ quit, team }: Fighter, winners: number | undefined): SeatResult["outcome"] {
  if (quit) return "loss";
  return winners === undefined ? "draw" : team === winners ? "win" : "loss";
}

export function resultOf(world: ArtilleryWorld): Result | undefined {
  if (world.phase !== "over") return undefined;
  const team = winningTeam(world.actors);
  const heirs = world.actors.filter((fighter) => fighter.team === team && !fighter.quit);
  const seats = world.actors.map((fighter) => ({
    outcome: outcomeOf(fighter, team),
    quit: fighter.quit,
    taken: world.actors.map((other) => {
      const inherited = heirs.includes(fighter) && other.team !== team ? other.forfeit / heirs.length : 0;
      return (fighter.taken[other.seat]! + inherited) / other.fullBounty;
    }),
    spent: Object.fromEntries(fighter.items.map(({ item, spent }) => [item, spent])),
    stats: { shots: fighter.shots, hits: fighter.hits, damage: fighter.damage },
  }));
  return { ticks: world.tick, seats };
}
