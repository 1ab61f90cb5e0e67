// The calendar and its weather. Both follow from the time alone, so every process agrees and downtime loses nothing.
import { createRandom, weighted } from "../sim/core/random.ts";
import type { Content } from "./content.ts";
import type { Weather } from "./tables.ts";

const HOURS_PER_DAY = 24;

export interface GameDate {
  /** The year and the day of the season count from 1. */
  year: number;
  /** An index into the calendar's seasons. */
  season: number;
  day: number;
  hour: number;
}

/** Game hours since 1970. */
export function hourAt({ world }: Content, now: number): number {
  return Math.floor(now / world.hourMs);
}

export function dateAt(content: Content, now: number): GameDate {
  const { beganMs, daysPerSeason, seasons } = content.calendar;
  const hours = Math.max(hourAt(content, now) - hourAt(content, beganMs), 0);
  const days = Math.floor(hours / HOURS_PER_DAY);
  const seasonsPast = Math.floor(days / daysPerSeason);
  return {
    year: Math.floor(seasonsPast / seasons.length) + 1,
    season: seasonsPast % seasons.length,
    day: (days % daysPerSeason) + 1,
    hour: hours % HOURS_PER_DAY,
  };
}

export function weatherAt(content: Content, now: number): Weather & { id: string } {
  const season = content.calendar.seasons[dateAt(content, now).season]!;
  const weightOf = (id: string): number =>
    (season.weathers.find(({ weather }) => weather === id) ?? content.weathers[id]!).weight;
  const id = weighted(createRandom(String(hourAt(content, now)), "weather"), Object.keys(content.weathers), weightOf);
  return { id, ...content.weathers[id]! };
}
