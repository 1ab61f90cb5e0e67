// What a finished battle leaves in each player's history and, if it was rated, does to their rating.
import { ordinal, type Rating, rate, rating } from "openskill";
import type { Change } from "../records.ts";
import type { Ending } from "../rewards.ts";
import type { SocialRows } from "./records.ts";

/** Players see a cautious estimate of their skill, on a scale that starts at 1000. */
const SCALE = { alpha: 25, target: 1000 };

const PLACES = { win: 0, draw: 1, loss: 2, quit: 3 };

export function ratingOf(skill: Rating = rating()): number {
  return Math.round(ordinal(skill, SCALE));
}

export interface Fought {
  battle: { id: string; mode: string; map: string; rated: boolean };
  /** Of these players in this mode. One who has no row has never been rated. */
  ratings: readonly SocialRows["ratings"][];
  test: boolean;
  /** By seat: what it paid. */
  exp: readonly number[];
}

/** `rises` are by seat: the rating before and after, where there is one. */
export function recordBattle(
  { battle, ratings, test, exp }: Fought,
  ending: Ending,
  now: number,
): { changes: Change<SocialRows>[]; rises: ([number, number] | undefined)[] } {
  const { id: battleId, mode, map } = battle;
  const { entrants, playerIds, result } = ending;
  const bots = entrants.filter(({ bot }) => bot).length;
  const rows = playerIds.map((id) => ratings.find(({ playerId }) => playerId === id));
  const before = rows.map((row) => rating(row));
  const after = battle.rated && bots === 0 ? rerate(before, ending) : undefined;
  const changes: Change<SocialRows>[] = [];

  const rises = playerIds.map((playerId, seat) => {
    if (playerId === null) return undefined;
    const { quit } = result.seats[seat]!;
    const outcome = quit ? "loss" : result.seats[seat]!.outcome;
    const rise: [number, number] | undefined = after && [ratingOf(before[seat]), ratingOf(after[seat])];
    const fight = { battleId, playerId, mode, map, endedAt: now, team: entrants[seat]!.team, bots, outcome, quit };
    changes.push({
      table: "history",
      put: { ...fight, exp: exp[seat]!, ratingChange: rise ? rise[1] - rise[0] : null },
    });
    if (!rise) return undefined;
    const { battles = 0, wins = 0 } = rows[seat] ?? {};
    const tally = { battles: battles + 1, wins: wins + Number(outcome === "win"), ratedAt: now };
    changes.push({ table: "ratings", put: { playerId, mode, test, ...after![seat]!, rating: rise[1], ...tally } });
    return rise;
  });
  return { changes, rises };
}

/** By seat. A team is placed by those who stayed; one who quit is rated as if their team had come last. */
function rerate(skills: readonly Rating[], { entrants, result }: Ending): Rating[] {
  const seats = [...entrants.keys()];
  const teams = [...new Set(entrants.map(({ team }) => team))].map((team) =>
    seats.filter((seat) => entrants[seat]!.team === team),
  );
  const places = result.seats.map(({ outcome, quit }) => PLACES[quit ? "quit" : outcome]);
  const lineup = teams.map((team) => team.map((seat) => skills[seat]!));
  return seats.map((seat) => {
    const rank = teams.map((team) =>
      team.includes(seat) && result.seats[seat]!.quit
        ? PLACES.quit + 1
        : Math.min(...team.map((mate) => places[mate]!)),
    );
    return rate(lineup, { rank, limitSigma: true }).flat()[teams.flat().indexOf(seat)]!;
  });
}
