// Only exp is stored. Levels follow from it and the table.
import type { Content } from "./content.ts";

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
