// The trees that are running in a world. A tree that another sets off joins the end of the list, so nothing recurses.
import type { CombatWorld, Stage } from "../combat/stage.ts";
import { NEVER } from "../core/time.ts";
import { MOMENTS_PER_TICK, type Scene } from "./action.ts";
import type { Board } from "./board.ts";

/** Counted, never timed, so that running out is the same everywhere. Trees that are left over are cancelled. */
export const MAX_TICK_WORK = 20_000;
export const MAX_RUNS = 512;

export interface Run {
  tree: string;
  board: Board;
  /** Null until its first tick. */
  state: unknown;
  wake: number;
  cancelled: boolean;
}

export function startRun({ world }: Stage, tree: string, board: Board): void {
  if (world.runs.length < MAX_RUNS) world.runs.push({ tree, board, state: null, wake: world.tick, cancelled: false });
}

/** They run no further action. Their `cancel` is called in the next `updateRuns`, never from inside another action. */
export function cancelRuns({ world }: Stage, matches: (run: Run) => boolean): void {
  for (const run of world.runs) {
    if (!matches(run)) continue;
    run.cancelled = true;
    run.wake = world.tick;
  }
}

export function updateRuns(stage: Stage): void {
  const { world, book } = stage;
  let work = 0;
  for (let run = firstDue(world); run; run = firstDue(world)) {
    const current = run;
    const tree = book.trees.get(run.tree)!;
    const scene: Scene = {
      stage,
      board: run.board,
      moment: world.tick * MOMENTS_PER_TICK,
      wake: NEVER,
      proceed() {
        if (++work > MAX_TICK_WORK) current.cancelled = true;
        return !current.cancelled;
      },
    };
    if (scene.proceed()) run.state = tree.run(scene, run.state);
    run.wake = scene.wake;
    if (run.cancelled && run.state !== null) tree.cancel?.(scene, run.state);
    if (run.cancelled || run.state === null) world.runs.splice(world.runs.indexOf(run), 1);
  }
}

function firstDue({ runs, tick }: CombatWorld): Run | undefined {
  return runs.find((run) => run.wake <= tick);
}

export function nextRun(world: CombatWorld): number {
  return world.runs.reduce((next, run) => Math.min(next, run.wake), NEVER);
}
