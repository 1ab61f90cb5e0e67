// Compiles a mode's trees, and finds the ones that would set each other off without end.
import type { Action, Tree } from "../actions/action.ts";
import type { Language } from "../actions/language.ts";
import type { Problem } from "../core/tables.ts";
import { categoryOf } from "./buffs.ts";
import type { Book } from "./stage.ts";
import { buffTree, impactTree, skillTree, TRIGGERS } from "./tables.ts";

type Pages = Pick<Book, "skills" | "buffs">;

/** A tree's id is its path in the content. `hooks` are the mode's own trees. */
export function compileBook(language: Language, { skills, buffs }: Pages, hooks: [string, Tree][] = []): Book {
  const trees = new Map<string, Action>();
  for (const [id, tree] of hooks) trees.set(id, language.compile(tree));
  for (const [id, skill] of Object.entries(skills)) trees.set(skillTree(id), language.compile(skill.tree));
  for (const [id, buff] of Object.entries(buffs)) {
    for (const name of TRIGGERS) {
      const tree = buff.on[name];
      if (tree) trees.set(buffTree(id, name), language.compile(tree));
    }
  }
  return { skills, buffs, trees };
}

/** For a mode whose own trees are those of its shells. */
export function compileShellBook(
  language: Language,
  { skills = {}, buffs = {}, shells = {} }: Partial<Pages> & { shells?: Readonly<Record<string, { onImpact?: Tree }>> },
): Book {
  const hooks = Object.entries(shells).flatMap(([id, { onImpact }]): [string, Tree][] =>
    onImpact ? [[impactTree(id), onImpact]] : [],
  );
  return compileBook(language, { skills, buffs }, hooks);
}

/** One problem for each circle of trees that start each other. */
export function findCircles(book: Book): Problem[] {
  const followersOf = followers(book);
  const problems: Problem[] = [];
  const seen = new Set<string>();
  // A depth-first walk with its own stack, since a chain may be longer than the engine's.
  const trail = [{ node: "", rest: [...book.trees.keys()].reverse() }];
  const depths = new Map<string, number>();
  for (let top = trail.at(-1); top; top = trail.at(-1)) {
    const node = top.rest.pop();
    if (node === undefined) depths.delete(trail.pop()!.node);
    else if (!seen.has(node)) {
      seen.add(node);
      depths.set(node, trail.push({ node, rest: followersOf(node).toReversed() }) - 1);
    } else if (depths.has(node)) {
      const trees = trail.slice(depths.get(node)).flatMap((step) => (book.trees.has(step.node) ? step.node : []));
      const message = `These trigger each other without end: ${[...trees, trees[0]].join(" → ")}`;
      problems.push({ path: trees[0]!.split("."), message });
    }
  }
  return problems;
}

/** The graph's nodes are trees, and the causes that actions declare: `buff:ID`, `dispel:WHAT` or a tree's id. */
function followers({ buffs, trees }: Book): (node: string) => readonly string[] {
  const edges = new Map<string, string[]>();
  const link = (from: string, to: string): void => {
    if (!edges.get(from)?.push(to)) edges.set(from, [to]);
  };
  const categories = new Map<string, string[]>();
  for (const id of Object.keys(buffs)) {
    if (!categories.get(categoryOf(buffs, id))?.push(id)) categories.set(categoryOf(buffs, id), [id]);
  }
  for (const [id, buff] of Object.entries(buffs)) {
    link(`buff:${id}`, buffTree(id, "applied"));
    if (!buff.on.removed) continue;
    const removed = buffTree(id, "removed");
    for (const what of ["all", buff.debuff ? "debuffs" : "buffs"]) link(`dispel:${what}`, removed);
    for (const other of categories.get(categoryOf(buffs, id))!) {
      if (buffs[other]!.priority > buff.priority) link(`buff:${other}`, removed);
    }
  }
  return (node) => trees.get(node)?.causes ?? edges.get(node) ?? [];
}
