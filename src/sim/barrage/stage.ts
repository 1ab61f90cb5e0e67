import { isAlive } from "../combat/actor.ts";
import type { Book, CombatEvent, Stage } from "../combat/stage.ts";
import type { Emit } from "../core/mode.ts";
import type { Flight } from "./flight.ts";
import { shootDown } from "./planes.ts";
import type { Airspace } from "./steering.ts";
import type { Arena, BarrageContent } from "./tables.ts";
import type { BarrageWorld, Plane } from "./world.ts";

export type BarrageEvent =
  | CombatEvent
  /** `by` is the seat itself when nobody shot it down. */
  | { type: "kill"; seat: number; by: number }
  | { type: "eat"; seat: number; food: string };

/** The content, compiled. */
export interface Armoury {
  content: BarrageContent;
  book: Book;
  flights: readonly Flight[];
  /** Each role's index in `flights`. */
  roles: ReadonlyMap<string, number>;
  /** In ticks. */
  mobRound: number;
}

/** A world together with the content that its ids name. It lives for one call into the rules. */
export class BarrageStage implements Stage<BarrageWorld>, Airspace {
  readonly content: BarrageContent;
  readonly book: Book;
  readonly arena: Arena;
  readonly blocks: number[];

  constructor(
    readonly world: BarrageWorld,
    readonly armoury: Armoury,
    readonly emit: Emit<BarrageEvent>,
  ) {
    this.content = armoury.content;
    this.book = armoury.book;
    this.arena = armoury.content.maps[world.map]!;
    this.blocks = world.blocks;
  }

  wounded(source: Plane, target: Plane): void {
    if (!isAlive(target)) shootDown(this, target, source);
  }
}
