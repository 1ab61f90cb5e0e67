// What action trees act on. Each mode hands them a stage, and that is all that they know of the mode.
import type { Action } from "../actions/action.ts";
import type { Run } from "../actions/runs.ts";
import type { World } from "../core/mode.ts";
import type { Random } from "../core/random.ts";
import type { Actor } from "./actor.ts";
import type { Buff, Skill } from "./tables.ts";

export interface CombatWorld<A extends Actor = Actor> extends World {
  random: Random;
  /** By seat. */
  actors: A[];
  runs: Run[];
  /** The last serial number given to a buff. */
  serial: number;
}

/** A mode's skills and buffs, with every tree compiled. */
export interface Book {
  skills: Readonly<Record<string, Skill>>;
  buffs: Readonly<Record<string, Buff>>;
  trees: ReadonlyMap<string, Action>;
}

export type CombatEvent =
  | { type: "cast"; seat: number; skill: string }
  | { type: "hurt"; seat: number; amount: number; crit: boolean; skill: string | null }
  | { type: "heal"; seat: number; amount: number }
  | { type: "resist"; seat: number; buff: string };

export interface Stage<W extends CombatWorld = CombatWorld> {
  world: W;
  book: Book;
  emit(event: CombatEvent): void;
  /** Called after `target` lost health, so that the mode can keep score. */
  wounded(source: Actor, target: Actor, amount: number): void;
}
