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

/** `meetings` gives, by seat, how often this player has already met that one today. */
export function earnings(
  { progress: { rewards } }: Pick<Content, "progress">,
  entrants: readonly Entrant[],
  result: Result,
  seat: number,
  meetings: readonly number[],
  random: Random,
): Earnings {
  const me = entrants[seat]!;
  const { outcome, quit, taken } = result.seats[seat]!;
  if (quit) return { exp: 0, gold: 0, drops: [] };

  const hasAllies = entrants.some((other) => other !== me && other.team === me.team);
  const rate = (outcome === "win" ? 1 : rewards.lossPercent / 100) * (hasAllies ? rewards.teamPercent / 100 : 1);
  let earned = 0;
  let healthBars = 0;
  for (const [other, target] of entrants.entries()) {
    if (target.team === me.team) continue;
    const repeat = Math.min(meetings[other] ?? 0, rewards.repeatPercents.length - 1);
    const percent = target.bot ? rewards.botPercent : rewards.repeatPercents[repeat]!;
    const share = (Math.min(taken[other]!, 1) * rate * percent) / 100;
    earned += share * worth(target.level, me.level);
    healthBars += share;
  }
  // Rounded up, so that any hit pays; the small step keeps 5.000000000000001 from paying 6.
  const exp = Math.max(Math.ceil(earned - 1e-9), 0);
  const drops = rewards.drops.filter(({ percent }) => chance(random, percent * Math.min(healthBars, 1)));
  return { exp, gold: Math.round(exp * rewards.goldPerExp), drops: drops.map(({ item }) => item) };
}
