// Mistakes in the economy's tables that no single entry shows.
import type { PartialContent, Problem } from "../sim/core/tables.ts";
import { LEVELS_PER_STAR, MAX_IQ, MAX_STARS } from "./care-tables.ts";
import { GEAR_SLOTS, MAX_LEVEL, type Task } from "./goods-tables.ts";
import { MAX_ASSISTANTS, MAX_PETS } from "./pets.ts";
import type { TABLES } from "./tables.ts";

type Top = PartialContent<typeof TABLES>;

const HIGHEST: Partial<Record<Task["steps"][number]["goal"], number>> = {
  level: MAX_LEVEL,
  petLevel: LEVELS_PER_STAR * MAX_STARS,
  iq: MAX_IQ,
  stars: MAX_STARS,
  talents: MAX_STARS,
  gear: GEAR_SLOTS.length,
  assistants: MAX_ASSISTANTS,
  pets: MAX_PETS,
};

export function checkGoods(content: Top, modes: readonly string[]): Problem[] {
  return [
    ...itemProblems(content),
    ...wareProblems(content),
    ...taskProblems(content, modes),
    ...careProblems(content),
  ];
}

function* itemProblems({ items = {}, progress }: Top): Generator<Problem> {
  for (const [id, item] of Object.entries(items)) {
    const problem = (field: string, message: string): Problem => ({ path: ["items", id, field], message });
    const { qualities, hatches, lastsMs, battle, sells, boost, food } = item;
    const known = progress?.care.qualities.length ?? Infinity;
    if (qualities && !hatches) yield problem("qualities", 'Only an egg has qualities: add "hatches"');
    if (qualities && qualities.length > known) yield problem("qualities", `There are only ${known} qualities`);
    if (qualities?.every((weight) => weight === 0)) yield problem("qualities", "At least one weight must be above 0");
    if (lastsMs && battle) yield problem("battle", "A timed item cannot be carried into battle");
    if (lastsMs && sells > 0) yield problem("sells", "A timed item cannot be sold");
    if (boost && !lastsMs) yield problem("boost", 'This boost would never end: add "lastsMs"');
    if (food && food.happy + food.exp === 0) yield problem("food", 'Food must give "happy" or "exp"');
  }
}

function* wareProblems({ items = {}, wares = {} }: Top): Generator<Problem> {
  for (const [id, { item, price }] of Object.entries(wares)) {
    const sells = items[item]?.sells ?? 0;
    if (price < sells)
      yield {
        path: ["wares", id, "price"],
        message: `The shop pays ${sells} for this item, so players could mint gold`,
      };
  }
}

function* taskProblems({ tasks = {} }: Top, modes: readonly string[]): Generator<Problem> {
  for (const [id, { after, steps, kind }] of Object.entries(tasks)) {
    // A set visits what is added to it while it is being walked.
    const needed = new Set(after);
    for (const other of needed) for (const earlier of tasks[other]?.after ?? []) needed.add(earlier);
    if (needed.has(id))
      yield { path: ["tasks", id, "after"], message: "This task waits for itself, so it never opens" };
    if (kind !== "daily" && after.some((other) => tasks[other]?.kind === "daily"))
      yield { path: ["tasks", id, "after"], message: "Only a daily task can wait for a daily one" };
    for (const [index, { goal, count, mode }] of steps.entries()) {
      const path = ["tasks", id, "steps", index];
      if (count > (HIGHEST[goal] ?? Infinity))
        yield { path: [...path, "count"], message: `Nobody can get "${goal}" above ${HIGHEST[goal]}` };
      if (mode !== undefined && goal !== "battle" && goal !== "win")
        yield { path: [...path, "mode"], message: 'Only "battle" and "win" take a mode' };
      else if (mode !== undefined && !modes.includes(mode))
        yield { path: [...path, "mode"], message: `Expected one of this server's modes: ${modes.join(", ")}` };
    }
  }
}

function* careProblems({ progress }: Top): Generator<Problem> {
  const { least = 0, start = 0, most = 0 } = progress?.care.happiness ?? {};
  if (start < least || start > most)
    yield { path: ["progress", "care", "happiness", "start"], message: `Expected from ${least} to ${most}` };
}
