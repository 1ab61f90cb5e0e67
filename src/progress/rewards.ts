// What a battle is worth to one player.
import type { Entrant, Result } from "../sim/core/mode.ts";
import { chance, type Random } from "../sim/core/random.ts";
import type { Content } from "./content.ts";

export interface Earnings {
  exp: number;
  gold: number;
  drops: string[];
}

/** The exp for all of a target's health. The cap keeps a weak player from being fed by a strong one. */
export function worth(targetLevel: number, attackerLevel: number): number {
  const plain = (level: number): number => (level * level) / 3 + 25;
  return Math.min(plain(targetLevel), 1.1 * plain(attackerLevel));
}

/** A battle that has ended, by seat. */
export interface Ending {
  entrants: readonly Entrant[];
  /** Null for a bot. */
  playerIds: readonly (string | null)[];
  result: Result;
  usesPets: boolean;
}

/** What this player has had before. */
export interface History {
  /** By seat: how often they have already met that one today. */
  meetings: readonly number[];
  /** The exp that earlier loads of the same saved run paid. Only what goes beyond it is paid again. */
  paid: number;
  /** Percent added by a timed item. */
  boost?: number;
  /** Whether they have no exp yet. Their first battle is then worth a level, even without a hit. */
  isNew?: boolean;
}

export function earnings(
  { progress: { rewards, levels } }: Pick<Content, "progress">,
  { entrants, result, usesPets }: Omit<Ending, "playerIds">,
  seat: number,
  { meetings, paid, boost = 0, isNew = false }: History,
  random: Random,
): Earnings {
  const me = entrants[seat]!;
  const { outcome, quit, taken, spoils = 0 } = result.seats[seat]!;
  if (quit) return { exp: 0, gold: 0, drops: [] };

  const hasAllies = entrants.some((other) => other !== me && other.team === me.team);
  const paysInFull = outcome === "win" || !usesPets;
  const rate = (paysInFull ? 1 : rewards.lossPercent / 100) * (hasAllies ? rewards.teamPercent / 100 : 1);
  let healthBars = (spoils * rate * rewards.botPercent) / 100;
  let earned = healthBars * worth(me.level, me.level);
  for (const [other, target] of entrants.entries()) {
    if (target.team === me.team) continue;
    const repeat = Math.min(meetings[other] ?? 0, rewards.repeatPercents.length - 1);
    const percent = target.bot ? rewards.botPercent : rewards.repeatPercents[repeat]!;
    const share = (Math.min(taken[other] ?? 0, 1) * rate * percent) / 100;
    earned += share * worth(target.level, me.level);
    healthBars += share;
  }
  // Rounded up, so that any hit pays; the small step keeps 5.000000000000001 from paying 6.
  const exp = Math.max(Math.ceil(earned * (1 + boost / 100) - 1e-9) - paid, isNew ? levels[0]! : 0);
  const luck = exp === 0 ? 0 : (Math.min(healthBars, 1) * exp) / (exp + paid);
  const drops = rewards.drops.filter(({ percent }) => chance(random, percent * luck));
  return { exp, gold: Math.round(exp * rewards.goldPerExp), drops: drops.map(({ item }) => item) };
}
