// Which battles a simulation plays. Each follows from its index alone, so any thread may play any of them.
import { type Content, contentOf } from "../../progress/content.ts";
import { kitOf } from "../../progress/kit.ts";
import type { BotLevel, Entrant, Mode, Setup } from "../../sim/core/mode.ts";
import { createRandom, weighted } from "../../sim/core/random.ts";

/** Plain data, so that it can be sent to a thread. */
export interface Experiment {
  content: Content;
  /** The module that holds the modes, unless they are the shipped ones. */
  modes?: string;
  mode: string;
  maps: string[];
  battles: number;
  seed: string;
  level: number;
  bots: BotLevel;
}

export function petsOf({ content }: Experiment, mode: Mode): string[] {
  return mode.usesPets ? Object.keys(content.pets) : [];
}

/**
 * Gives the duel of each index. Every pet meets every other from both sides, and then the pairings repeat,
 * each moved on by one map. A run that stops halfway is still even to within a few battles.
 */
export function schedule(experiment: Experiment, mode: Mode): (index: number) => Setup {
  const { content, maps, level, bots } = experiment;
  const kits = petsOf(experiment, mode).map((pet) => kitOf(content, pet, level));
  const pairings = Math.max(kits.length * (kits.length - 1), 1);
  const infos = mode.maps(contentOf(content, mode));

  return (index) => {
    const pairing = index % pairings;
    const map = maps[(pairing + Math.floor(index / pairings)) % maps.length]!;
    const gap = 1 + Math.floor(pairing / kits.length);
    const [format, { teams }] = Object.entries(infos[map]!.formats)[0]!;
    const entrants = [0, 1].slice(0, teams).map((team): Entrant => {
      const kit = kits[(pairing + team * gap) % kits.length];
      return { name: `Bot ${team + 1}`, team, level, bot: bots, ...(kit && { kit }) };
    });
    const seed = `${experiment.seed}/${index}`;
    const { wind } = weighted(createRandom(seed, "weather"), Object.values(content.weathers), ({ weight }) => weight);
    return { map, format, seed, wind, entrants };
  };
}
