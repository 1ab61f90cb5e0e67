// The words of the action language. A word is compiled once into an Action, which keeps no state of its own:
// what it must remember between ticks it returns as plain data, and so a world can be cloned at any tick.
import type { z } from "zod";
import type { Actor } from "../combat/actor.ts";
import type { Stage } from "../combat/stage.ts";
import type { Shapes } from "../core/tables.ts";
import { NEVER, TICKS_PER_SECOND } from "../core/time.ts";
import type { Board } from "./board.ts";

/** One word with its parameters, as written in YAML: `{ delay: 500 }`. */
export type Phrase = Readonly<Record<string, unknown>>;

/** A list of phrases runs in sequence. */
export type Tree = readonly Phrase[];

/** Trees count in moments, of which both a tick and a millisecond are a whole number, so time never drifts. */
export const MOMENTS_PER_TICK = 1000;
export const MOMENTS_PER_MS = TICKS_PER_SECOND;

export interface Scene<S extends Stage = Stage> {
  stage: S;
  board: Board;
  /** The moment at which the current action starts. An action that took time moves it to its end. */
  moment: number;
  /** The next tick that the tree needs. An action that is not done lowers it. */
  wake: number;
  /** False once the tree was cancelled, as by its caster's death, or the tick's work is spent. */
  proceed(): boolean;
}

export interface Action<State = unknown> {
  /** `state` is null at the start. Answers with null when done, or with what it needs to go on. */
  run(scene: Scene, state: State | null): State | null;
  cancel?(scene: Scene, state: State): void;
  /** Bounds on how long it takes, in milliseconds. */
  least: number;
  most: number;
  /** A bound on how many actions it runs in one tick. */
  work: number;
  /** What it may set off; see `findCircles`. */
  causes: readonly string[];
}

export type Condition = (scene: Pick<Scene, "stage" | "board">) => boolean;

/** The shapes from which a word builds its own. */
export interface Grammar extends Shapes {
  tree: z.ZodType<Tree>;
  phrase: z.ZodType<Phrase>;
  condition: z.ZodType<Phrase>;
}

export interface Compiler {
  compile(tree: Tree): Action;
  condition(phrase: Phrase): Condition;
}

interface Declaration<Params> {
  name: string;
  shape(grammar: Grammar): z.ZodType<Params>;
}

export interface ActionWord<Params = unknown> extends Declaration<Params> {
  kind: "action";
  compile(params: Params, compiler: Compiler): Action;
}

export interface ConditionWord<Params = unknown> extends Declaration<Params> {
  kind: "condition";
  compile(params: Params, compiler: Compiler): Condition;
}

export type Word = ActionWord | ConditionWord;

/** For words that hold other actions. */
export function defineFlow<Params>(flow: Omit<ActionWord<Params>, "kind">): Word {
  return { kind: "action", ...flow };
}

export function defineCondition<Params>(condition: Omit<ConditionWord<Params>, "kind">): Word {
  return { kind: "condition", ...condition };
}

export function instant<S extends Stage>(apply: (scene: Scene<S>) => void, causes: readonly string[] = []): Action {
  const run = (scene: Scene): null => {
    apply(scene as Scene<S>);
    return null;
  };
  return { run, least: 0, most: 0, work: 1, causes };
}

export interface Effect<Params, S extends Stage> extends Declaration<Params> {
  apply(params: Params, scene: Scene<S>): void;
  causes?(params: Params): string[];
}

/** An action that is done at once. */
export function defineEffect<Params, S extends Stage = Stage>(effect: Effect<Params, S>): Word {
  return defineFlow<Params>({
    name: effect.name,
    shape: effect.shape,
    compile: (params) => instant<S>((scene) => effect.apply(params, scene), effect.causes?.(params)),
  });
}

export interface Lasting<Params, State, S extends Stage> extends Declaration<Params> {
  /** Answers with its state: plain data, and not null. */
  start(params: Params, scene: Scene<S>): State;
  /** Called on each later tick. Answers with the next state, or null when done. */
  update(params: Params, scene: Scene<S>, state: State): State | null;
  cancel?(params: Params, scene: Scene<S>, state: State): void;
  /** The longest that it takes, in milliseconds, if there is such a bound. */
  most?(params: Params): number;
}

/** An action that takes a tick or more. */
export function defineAction<Params, State, S extends Stage = Stage>(action: Lasting<Params, State, S>): Word {
  const compile = (params: Params): Action<State> => ({
    run(scene, state) {
      const { tick } = scene.stage.world;
      const own = scene as Scene<S>;
      const next = state === null ? action.start(params, own) : action.update(params, own, state);
      if (next === null) scene.moment = tick * MOMENTS_PER_TICK;
      else scene.wake = tick + 1;
      return next;
    },
    cancel: (scene, state) => action.cancel?.(params, scene as Scene<S>, state),
    least: 1000 / TICKS_PER_SECOND,
    most: action.most?.(params) ?? NEVER,
    work: 1,
    causes: [],
  });
  return defineFlow<Params>({ name: action.name, shape: action.shape, compile });
}

export function casterOf<S extends Stage>(scene: Pick<Scene<S>, "stage" | "board">): S["world"]["actors"][number] {
  return scene.stage.world.actors[scene.board.caster]!;
}

/** The picked targets that are still alive. */
export function targetsOf<S extends Stage>(scene: Pick<Scene<S>, "stage" | "board">): S["world"]["actors"][number][] {
  return scene.board.targets.map((seat) => scene.stage.world.actors[seat]!).filter((actor: Actor) => actor.health > 0);
}
