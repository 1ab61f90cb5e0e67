// Tasks open by themselves, and a daily one starts afresh because its row is of another day. No job runs for either.
import { outfitOf } from "./bag.ts";
import { type Content, lookUp } from "./content.ts";
import type { Deed, Measure, Task } from "./goods-tables.ts";
import type { Holdings } from "./holdings.ts";
import { levelOf, petLevelOf } from "./levels.ts";
import { dayOf, type Player, type Rows, type Ruling } from "./records.ts";

export interface TaskState {
  task: string;
  /** For each step, up to its count. */
  progress: number[];
  status: "open" | "done" | "claimed";
}

const MEASURED: Record<Measure, (player: Player, content: Content) => number> = {
  level: ({ exp }, content) => levelOf(content, exp),
  pets: ({ pets }) => pets.length,
  petLevel: ({ pets }, content) => Math.max(...pets.map((pet) => petLevelOf(content, pet))),
  iq: ({ pets }) => Math.max(...pets.map(({ iq }) => iq)),
  stars: ({ pets }) => Math.max(...pets.map(({ stars }) => stars)),
  talents: ({ pets }) => Math.max(...pets.map(({ talents }) => talents.length)),
  assistants: ({ pets }) => pets.filter(({ assists }) => assists).length,
  gear: ({ items }, content) => Object.keys(outfitOf(content, items)).length,
};

/** The rows of the tasks that the player can see, with a fresh one for each that is not yet begun. */
function currentRows({ player, occasion: { content, now } }: Holdings): [Task, Rows["tasks"]][] {
  const day = dayOf(now);
  const level = levelOf(content, player.exp);
  const counts = (row: Rows["tasks"]): boolean => lookUp(content.tasks, row.task)?.kind !== "daily" || row.day >= day;
  const rows = new Map(player.tasks.filter(counts).map((row) => [row.task, row]));
  return Object.entries(content.tasks)
    .filter(([, task]) => task.level <= level && task.after.every((id) => rows.get(id)?.claimed))
    .map(([id, task]) => [task, rows.get(id) ?? { playerId: player.id, task: id, day, counts: [], claimed: false }]);
}

function stateOf({ player, occasion }: Holdings, { steps }: Task, row: Rows["tasks"]): TaskState {
  if (row.claimed) return { task: row.task, progress: steps.map(({ count }) => count), status: "claimed" };
  const progress = steps.map(({ goal, count }, step) =>
    Math.min(lookUp(MEASURED, goal)?.(player, occasion.content) ?? row.counts[step] ?? 0, count),
  );
  const isDone = steps.every(({ count }, step) => progress[step] === count);
  return { task: row.task, progress, status: isDone ? "done" : "open" };
}

export function taskBoard(holdings: Holdings): TaskState[] {
  return currentRows(holdings).map(([task, row]) => stateOf(holdings, task, row));
}

/** Advances every open step that asks for this deed. */
export function credit(holdings: Holdings, deed: Deed, times = 1, mode?: string): void {
  for (const [{ steps }, row] of currentRows(holdings)) {
    if (row.claimed) continue;
    const counts = steps.map((step, index) => {
      const fits = step.goal === deed && (step.mode ?? mode) === mode;
      return Math.min((row.counts[index] ?? 0) + (fits ? times : 0), step.count);
    });
    if (counts.some((count, index) => count > (row.counts[index] ?? 0))) holdings.putTask({ ...row, counts });
  }
}

export function claimTask(
  holdings: Holdings,
  { task: id }: { task: string },
): Ruling<null, "no_such_task" | "task_not_done" | "nothing_to_claim"> {
  const found = currentRows(holdings).find(([, row]) => row.task === id);
  if (!found) return { refusal: "no_such_task" };
  const [task, row] = found;
  const { status } = stateOf(holdings, task, row);
  if (status !== "done") return { refusal: status === "open" ? "task_not_done" : "nothing_to_claim" };
  holdings.putTask({ ...row, claimed: true });
  holdings.gain("exp", task.reward.exp);
  holdings.gainPetExp(holdings.pet(holdings.player.fightingPet)!, task.reward.exp);
  holdings.gainGoods(task.reward);
  return holdings.ruling(null);
}
