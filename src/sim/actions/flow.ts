// The words that order other actions in time.
import { z } from "zod";
import { whole } from "../core/tables.ts";
import { NEVER, TICKS_PER_SECOND } from "../core/time.ts";
import { type Action, defineFlow, MOMENTS_PER_MS, MOMENTS_PER_TICK, type Word } from "./action.ts";

/** Which child is running, and that child's own state. */
type Place = [index: number, state: unknown];

function sum(actions: readonly Action[], measure: "least" | "most" | "work"): number {
  return actions.reduce((total, action) => total + action[measure], 0);
}

function causesOf(actions: readonly Action[]): string[] {
  return [...new Set(actions.flatMap((action) => action.causes))];
}

/** Runs `count` children one after another. Each starts at the very moment at which the last one ended. */
function inTurn(count: number, child: (index: number) => Action): Pick<Action<Place>, "run" | "cancel"> {
  return {
    run(scene, place) {
      let state = place ? place[1] : null;
      for (let index = place ? place[0] : 0; index < count; index++) {
        if (state === null && !scene.proceed()) break;
        state = child(index).run(scene, state);
        if (state !== null) return [index, state];
      }
      return null;
    },
    cancel: (scene, [index, state]) => child(index).cancel?.(scene, state),
  };
}

export function sequence(steps: readonly Action[]): Action {
  return {
    least: sum(steps, "least"),
    most: sum(steps, "most"),
    work: sum(steps, "work"),
    causes: causesOf(steps),
    ...inTurn(steps.length, (index) => steps[index]!),
  };
}

function repeat(times: number, body: Action): Action {
  const timesInATick = Math.min(times, Math.ceil(1000 / TICKS_PER_SECOND / body.least) + 1);
  return {
    least: body.least === 0 ? 0 : times * body.least,
    most: body.most === 0 ? 0 : times * body.most,
    work: 1 + timesInATick * (body.work + 1),
    causes: body.causes,
    ...inTurn(times, () => body),
  };
}

/** Its state is each branch's, and the latest moment at which one ended. */
function parallel(branches: readonly Action[]): Action<{ states: unknown[]; ended: number }> {
  return {
    run(scene, before) {
      const start = scene.moment;
      let ended = before?.ended ?? start;
      const states = branches.map((branch, index) => {
        const last = before ? before.states[index] : null;
        // When one branch gets the tree cancelled, the others stay as they are until their `cancel` is called.
        if ((before && last === null) || !scene.proceed()) return last;
        scene.moment = start;
        const state = branch.run(scene, last);
        if (state === null) ended = Math.max(ended, scene.moment);
        return state;
      });
      scene.moment = ended;
      return states.some((state) => state !== null) ? { states, ended } : null;
    },
    cancel(scene, { states }) {
      for (const [index, state] of states.entries()) if (state !== null) branches[index]!.cancel?.(scene, state);
    },
    least: Math.max(...branches.map((branch) => branch.least)),
    most: Math.max(...branches.map((branch) => branch.most)),
    work: 1 + sum(branches, "work"),
    causes: causesOf(branches),
  };
}

/** Its state is the moment at which it ends. */
export function delay(ms: number): Action<number> {
  return {
    run(scene, state) {
      const end = state ?? scene.moment + ms * MOMENTS_PER_MS;
      const tick = Math.ceil(end / MOMENTS_PER_TICK);
      if (tick > scene.stage.world.tick) {
        scene.wake = Math.min(scene.wake, tick);
        return end;
      }
      scene.moment = end;
      return null;
    },
    least: ms,
    most: ms,
    work: 1,
    causes: [],
  };
}

export const FLOW: Word[] = [
  defineFlow({
    name: "sequence",
    shape: ({ tree }) => tree.describe("Runs these one after another"),
    compile: (tree, compiler) => compiler.compile(tree),
  }),
  defineFlow({
    name: "parallel",
    shape: ({ phrase }) => z.array(phrase).min(1).max(64).describe("Runs these side by side, until all are done"),
    compile: (phrases, compiler) => parallel(phrases.map((phrase) => compiler.compile([phrase]))),
  }),
  defineFlow({
    name: "repeat",
    shape: ({ tree }) =>
      z.strictObject({ times: whole(1, 10_000).optional().describe("Without it, until cancelled"), do: tree }),
    compile: (params, compiler) => repeat(params.times ?? NEVER, compiler.compile(params.do)),
  }),
  defineFlow({
    name: "delay",
    shape: () => whole(0, 600_000).describe("Lets this many milliseconds pass"),
    compile: delay,
  }),
  defineFlow({
    name: "if",
    shape: ({ condition, tree }) => z.strictObject({ test: condition, then: tree, else: tree.default([]) }),
    compile(params, compiler): Action<Place> {
      const holds = compiler.condition(params.test);
      const branches = [compiler.compile(params.then), compiler.compile(params.else)] as const;
      const [yes, no] = branches;
      return {
        run(scene, place) {
          const index = place ? place[0] : holds(scene) ? 0 : 1;
          const state = branches[index]!.run(scene, place ? place[1] : null);
          return state === null ? null : [index, state];
        },
        cancel: (scene, [index, state]) => branches[index]!.cancel?.(scene, state),
        least: Math.min(yes.least, no.least),
        most: Math.max(yes.most, no.most),
        work: 1 + Math.max(yes.work, no.work),
        causes: causesOf(branches),
      };
    },
  }),
];
