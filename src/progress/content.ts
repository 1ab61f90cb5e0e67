import type { Skill } from "../sim/combat/tables.ts";
import type { Mode } from "../sim/core/mode.ts";
import type { ContentOf, PartialContent, Problem, Tables } from "../sim/core/tables.ts";
import type { TABLES } from "./tables.ts";

export const CONTENT_FORMAT = 1;

/** Everything in a content folder, checked and frozen. It is plain data, and clients fetch the same value. */
export interface Content extends ContentOf<typeof TABLES> {
  readonly format: typeof CONTENT_FORMAT;
  readonly hash: string;
  /** Each mode's tables, by its id. */
  readonly modes: Readonly<Record<string, ContentOf<Tables>>>;
}

export function contentOf<T extends Tables>(content: Content, mode: Pick<Mode<T>, "id" | "tables">): ContentOf<T> {
  return content.modes[mode.id] as ContentOf<T>;
}

/** For ids that come from outside, where "constructor" must not find anything. */
export function lookUp<Entry>(table: Readonly<Record<string, Entry>>, id: string): Entry | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

/** Mistakes in the top-level tables that the shapes alone do not show. `skills` are artillery's. */
export function checkProgress(
  { pets = {} }: PartialContent<typeof TABLES>,
  skills: Readonly<Record<string, Skill>>,
): Problem[] {
  return Object.entries(pets).flatMap(([id, pet]) =>
    pet.skills.flatMap((skillId, slot) => {
      const path = ["pets", id, "skills", slot];
      if (pet.skills.indexOf(skillId) < slot) return [{ path, message: `This pet already has "${skillId}"` }];
      const skill = skills[skillId];
      if (slot > 0 || !skill || skill.strength + skill.anger + skill.cooldown === 0) return [];
      return [{ path, message: `A pet's first skill is its free shot, but "${skillId}" has a cost or a cooldown` }];
    }),
  );
}
