// Only exp is stored. Levels follow from it and the table.
import { LEVELS_PER_STAR } from "./care-tables.ts";
import type { Content } from "./content.ts";
import { MAX_LEVEL } from "./goods-tables.ts";

export interface Standing {
  level: number;
  /** Exp gained within this level, and what the whole level takes; both 0 at the top. */
  into: number;
  span: number;
}

export function standingOf({ progress }: Pick<Content, "progress">, exp: number): Standing {
  let into = exp;
  for (const [index, span] of progress.levels.entries()) {
    if (into < span) return { level: index + 1, into, span };
    into -= span;
  }
  return { level: progress.levels.length + 1, into: 0, span: 0 };
}

export function levelOf(content: Pick<Content, "progress">, exp: number): number {
  return standingOf(content, exp).level;
}

/** The exp with which a level begins. */
export function expAt({ progress }: Pick<Content, "progress">, level: number): number {
  return progress.levels.slice(0, level - 1).reduce((sum, span) => sum + span, 0);
}

interface Growing {
  exp: number;
  stars: number;
}

/** Where a pet stops until a merge gives it a star. */
export function levelCapOf({ stars }: Pick<Growing, "stars">): number {
  return Math.min(LEVELS_PER_STAR * (stars + 1), MAX_LEVEL);
}

export function petLevelOf(content: Pick<Content, "progress">, pet: Growing): number {
  return Math.min(levelOf(content, pet.exp), levelCapOf(pet));
}

export function isAtCap(content: Pick<Content, "progress">, pet: Growing): boolean {
  return petLevelOf(content, pet) === levelCapOf(pet);
}
