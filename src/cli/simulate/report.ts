// Turns a tally into the figures that people read. This value is what --json prints.
import { contentOf } from "../../progress/content.ts";
import type { Mode } from "../../sim/core/mode.ts";
import { msOf } from "../../sim/core/time.ts";
import { type Experiment, petsOf } from "./experiment.ts";
import { histogram, percentile, round, sum, type WinRate, winRate } from "./statistics.ts";
import { type Counter, cornerKey, type Tally } from "./tally.ts";

const PERCENTILES = { min: 0, p10: 10, p25: 25, median: 50, p75: 75, p90: 90, max: 100 };
const BIN_SECONDS = 10;

export interface SkillUse {
  id: string;
  /** The pets that have it. */
  pets: string[];
  casts: number;
  damage: number;
}

export interface Report extends Pick<Experiment, "mode" | "seed" | "level" | "bots" | "battles"> {
  /** The content's hash. */
  content: string;
  finished: number;
  draws: number;
  /** Over all final worlds. */
  hash: string;
  seconds: Record<keyof typeof PERCENTILES, number>;
  /** Battles by length. */
  histogram: { binSeconds: number; counts: number[] };
  pets: ({ id: string; name: string } & WinRate)[];
  /** `pets` stand in the order of the list above. */
  maps: { id: string; name: string; sides: WinRate[]; pets: ({ id: string } & WinRate)[] }[];
  skills: SkillUse[];
  /** How often the mode emitted each type of event. */
  events: Record<string, number>;
}

export function reportOf(experiment: Experiment, mode: Mode, tally: Tally): Report {
  const { content, maps, seed, level, bots, battles } = experiment;
  const pets = petsOf(experiment, mode);
  const infos = mode.maps(contentOf(content, mode));
  const lengths = [...tally.ticks]
    .map(([ticks, count]) => [round(msOf(Number(ticks)) / 1000), count] as const)
    .sort(([a], [b]) => a - b);
  const seconds = Object.entries(PERCENTILES).map(([name, percent]) => [name, percentile(lengths, percent)]);

  function rateOf(onMaps: string[], sides: number[], ofPets: string[] = mode.usesPets ? pets : [""]): WinRate {
    const keys = onMaps.flatMap((map) => sides.flatMap((side) => ofPets.map((pet) => cornerKey(map, side, pet))));
    const total = (counter: Counter): number => sum(keys.map((key) => counter.get(key) ?? 0));
    return winRate(total(tally.won), total(tally.fought));
  }

  return {
    mode: mode.id,
    seed,
    level,
    bots,
    content: content.hash,
    battles,
    finished: sum([...tally.ticks.values()]),
    draws: tally.draws,
    hash: BigInt.asUintN(128, tally.hash).toString(16).padStart(32, "0"),
    seconds: Object.fromEntries(seconds),
    histogram: { binSeconds: BIN_SECONDS, counts: histogram(lengths, BIN_SECONDS) },
    pets: pets.map((id) => ({ id, name: content.pets[id]!.name, ...rateOf(maps, [0, 1], [id]) })),
    maps: maps.map((id) => ({
      id,
      name: infos[id]!.name,
      sides: [0, 1].map((side) => rateOf([id], [side])),
      pets: pets.map((pet) => ({ id: pet, ...rateOf([id], [0, 1], [pet]) })),
    })),
    skills: skillUse(experiment, pets, tally),
    events: Object.fromEntries([...tally.events.keys()].sort().map((type) => [type, tally.events.get(type)!])),
  };
}

/** Lists every pet's skills, so that one that nobody cast shows. */
function skillUse({ content }: Experiment, pets: string[], { casts, damage }: Tally): SkillUse[] {
  const skillsOf = (pet: string): string[] => content.pets[pet]!.skills;
  return [...new Set([...pets.flatMap(skillsOf), ...[...casts.keys()].sort()])].map((id) => ({
    id,
    pets: pets.filter((pet) => skillsOf(pet).includes(id)),
    casts: casts.get(id) ?? 0,
    damage: damage.get(id) ?? 0,
  }));
}
