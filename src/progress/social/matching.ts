// Quick match: who plays whom, and where.
import type { Format, MapInfo } from "../../sim/core/mode.ts";
import type { Content } from "../content.ts";
import type { Gap } from "./tables.ts";

export interface Ticket {
  rating: number;
  level: number;
  /** When the wait began. */
  since: number;
}

export interface Venue {
  map: string;
  format: string;
}

/** Each map that can seat two sides of this size, with the first of its formats that does. */
export function venuesOf(maps: Readonly<Record<string, MapInfo>>, teamSize: number): Venue[] {
  const fits = ({ teams, seatsPerTeam, unopposed }: Format): boolean =>
    teams >= 2 && seatsPerTeam >= teamSize && !unopposed;
  return Object.entries(maps).flatMap(([map, { formats }]) => {
    const format = Object.keys(formats).find((id) => fits(formats[id]!));
    return format === undefined ? [] : [{ map, format }];
  });
}

/**
 * First come, first served: each joins the nearest group that suits, or starts one. Only groups that suit no earlier
 * one stay open, so there are few of them however long the queue is. Answers with the two sides of each match.
 */
export function findMatches<T extends Ticket>(
  { quickMatch }: Pick<Content, "quickMatch">,
  tickets: readonly T[],
  teamSize: number,
  now: number,
): [T[], T[]][] {
  function suits(a: T, b: T): boolean {
    // By the shorter wait, so that nobody is handed a mismatch for another's patience.
    const seconds = Math.max(now - Math.max(a.since, b.since), 0) / 1000;
    const isWithin = (gap: number, { atFirst, perSecond }: Gap): boolean =>
      Math.abs(gap) <= atFirst + perSecond * seconds;
    return isWithin(a.rating - b.rating, quickMatch.ratingGap) && isWithin(a.level - b.level, quickMatch.levelGap);
  }

  const open = new Set<T[]>();
  const matches: [T[], T[]][] = [];
  for (const ticket of [...tickets].sort((a, b) => a.since - b.since)) {
    const distance = ([first]: T[]): number => Math.abs(first!.rating - ticket.rating);
    const suiting = [...open].filter((group) => group.every((other) => suits(ticket, other)));
    const group = suiting.sort((a, b) => distance(a) - distance(b))[0] ?? [];
    open.add(group);
    if (group.push(ticket) < 2 * teamSize) continue;
    open.delete(group);
    matches.push(sidesOf(group));
  }
  return matches;
}

/** The best goes to one side, the next two to the other, and so on. */
function sidesOf<T extends Ticket>(group: T[]): [T[], T[]] {
  const sides: [T[], T[]] = [[], []];
  group.sort((a, b) => b.rating - a.rating || b.level - a.level);
  for (const [place, ticket] of group.entries()) sides[Math.ceil(place / 2) % 2]!.push(ticket);
  return sides;
}
