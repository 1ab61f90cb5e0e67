// Mistakes in barrage's content that the shapes alone do not show.
import type { Tree } from "../actions/action.ts";
import type { Language } from "../actions/language.ts";
import { compileBook, findCircles } from "../combat/book.ts";
import type { Book } from "../combat/stage.ts";
import { length } from "../core/math.ts";
import type { PartialContent, Problem } from "../core/tables.ts";
import { chartFlights, isOutside } from "./flight.ts";
import type { Path } from "./paths.ts";
import { type Arena, type BarrageTables, foodTree, HOOKS, hookTree, MAX_ROLES } from "./tables.ts";

type Content = PartialContent<BarrageTables>;

export function barrageBook(language: Language, { skills = {}, buffs = {}, roles = {}, foods = {} }: Content): Book {
  const trees: [string, Tree][] = Object.entries(foods).map(([id, { tree }]) => [foodTree(id), tree]);
  for (const [id, role] of Object.entries(roles)) {
    for (const hook of HOOKS) if (role[hook]) trees.push([hookTree(id, hook), role[hook]]);
  }
  return compileBook(language, { skills, buffs }, trees);
}

export function checkBarrage(language: Language, paths: readonly Path[], content: Content): Problem[] {
  const { skills = {}, maps = {}, roles = {}, planes = {} } = content;
  const problems = [...findCircles(barrageBook(language, content)), ...checkFollowers(roles)];
  for (const [id, skill] of Object.entries(skills)) {
    for (const cost of ["strength", "anger"] as const) {
      const message = `Planes have no ${cost} to spend: give the skill a cooldown, in milliseconds`;
      if (skill[cost] > 0) problems.push({ path: ["skills", id, cost], message });
    }
  }
  for (const [index, { id, along, across }] of chartFlights(roles, paths).entries()) {
    if (index === MAX_ROLES) problems.push({ path: ["roles", id], message: `There are over ${MAX_ROLES} roles` });
    if (along.every(Number.isFinite) && across.every(Number.isFinite)) continue;
    problems.push({ path: ["roles", id, "path"], message: "This path gives a position that is not a number" });
  }
  for (const [id, arena] of Object.entries(maps)) problems.push(...checkArena(id, arena));
  if (Object.keys(maps).length > 0 && Object.keys(planes).length === 0) {
    problems.push({ path: [], message: 'Barrage needs at least one valid entry in "planes"' });
  }
  return problems;
}

/** Takes away the roles whose followers all come to an end. What is left runs in a circle, or leads into one. */
function checkFollowers(roles: NonNullable<Content["roles"]>): Problem[] {
  const endless = new Set(Object.keys(roles));
  for (let before = 0; before !== endless.size; ) {
    before = endless.size;
    for (const id of endless) if (!roles[id]!.followers.some(({ role }) => endless.has(role))) endless.delete(id);
  }
  return [...endless].map((id) => ({
    path: ["roles", id, "followers"],
    message: "These have followers that have followers, without end",
  }));
}

function checkArena(id: string, arena: Arena): Problem[] {
  const problems: Problem[] = [];
  const report = (message: string, ...path: (string | number)[]): number =>
    problems.push({ path: ["maps", id, ...path], message });
  const { spawns, seats, blocks, width, height } = arena;
  if (spawns.length < seats)
    report(`${seats} seats need ${seats} spawn points, and there are ${spawns.length}`, "spawns");
  for (const list of ["spawns", "blocks", "hazards"] as const) {
    for (const [index, { x, y }] of arena[list].entries()) {
      if (isOutside(arena, x, y)) report(`${x}, ${y} lies outside the ${width} × ${height} arena`, list, index);
    }
  }
  for (const [index, { x, y }] of spawns.entries()) {
    const isBlocked = blocks.some((block) => length(block.x - x, block.y - y) < block.radius);
    const isTwin = spawns.findIndex((other) => other.x === x && other.y === y) < index;
    if (isBlocked) report(`The spawn point ${x}, ${y} is inside a block`, "spawns", index);
    else if (isTwin) report(`The spawn point ${x}, ${y} is there twice`, "spawns", index);
  }
  return problems;
}
