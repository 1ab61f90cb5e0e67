// Compiles the content of tanks, and finds the mistakes in it that the shapes alone do not show.
import type { Language } from "../actions/language.ts";
import { compileShellBook, findCircles } from "../combat/book.ts";
import { impactTree, skillTree } from "../combat/tables.ts";
import type { PartialContent, Problem } from "../core/tables.ts";
import type { Arsenal } from "./stage.ts";
import type { TanksContent, TanksTables } from "./tables.ts";
import { HALF_TANK } from "./terrain.ts";

type Content = PartialContent<TanksTables>;

export function arsenalOf(language: Language, content: TanksContent): Arsenal {
  const book = compileShellBook(language, content);
  const shells = Object.entries(content.shells);
  const reachOf = (skill: string): number => {
    const { causes } = book.trees.get(skillTree(skill))!;
    const fired = shells.filter(([id]) => causes.includes(impactTree(id)));
    // A gun that fires no shell is used as far off as any tank is hit.
    return Math.max(0, ...(fired.length > 0 ? fired : shells).map(([, { range, blast }]) => range + blast)) + HALF_TANK;
  };
  const reach = new Map(Object.keys(content.skills).map((skill) => [skill, reachOf(skill)]));
  return { content, book, shells, buffs: Object.keys(content.buffs), reach };
}

export function checkTanks(language: Language, content: Content): Problem[] {
  const book = compileShellBook(language, content);
  const problems = findCircles(book);
  for (const [id, skill] of Object.entries(book.skills)) {
    for (const cost of ["strength", "anger"] as const) {
      if (skill[cost] === 0) continue;
      problems.push({ path: ["skills", id, cost], message: `Tanks gain no ${cost}: give the gun a cooldown instead` });
    }
  }
  for (const [id, buff] of Object.entries(book.buffs)) {
    for (const trigger of ["beforeTurn", "afterTurn"]) {
      if (!buff.on[trigger]) continue;
      const message = "Tanks take no turns: use onFight, which runs in each combat round";
      problems.push({ path: ["buffs", id, "on", trigger], message });
    }
  }
  return problems;
}
