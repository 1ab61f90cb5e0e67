// The damage and crit formulas. Whole numbers, rounded down after each line.

export const MAX_ROLL = 20;

export interface Hit {
  atk: number;
  /** Uniform in 0..MAX_ROLL. */
  roll: number;
  targetDef: number;
  happy: number;
  crit: boolean;
  critDamage: number;
  skillPercent: number;
  buffPercent: number;
}

export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}

export function damageOf(hit: Hit): number {
  const attack = percentOf(hit.atk, 90 + hit.roll);
  let damage = percentOf(Math.max(attack - hit.targetDef, 0), Math.min(hit.happy, 100));
  if (hit.crit) damage = percentOf(damage, 100 + hit.critDamage);
  damage = percentOf(damage, hit.skillPercent);
  return percentOf(damage, hit.buffPercent);
}

/** In percent. */
export function critChance(luck: number, crit: number, targetLevel: number): number {
  const resistance = targetLevel <= 60 ? targetLevel + 4 : targetLevel + 2 * (targetLevel - 59);
  return (luck * crit * 5.4) / resistance;
}
