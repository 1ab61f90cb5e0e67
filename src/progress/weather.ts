import { createRandom, weighted } from "../sim/core/random.ts";
import type { Content } from "./content.ts";
import type { Weather } from "./tables.ts";

/** Follows from the time alone, so every process agrees on it and downtime loses nothing. */
export function weatherAt({ weathers, world }: Content, now: number): Weather {
  const hour = Math.floor(now / world.hourMs);
  return weighted(createRandom(String(hour), "weather"), Object.values(weathers), (weather) => weather.weight);
}
