import { changeGauge } from "../combat/actor.ts";
import type { Book, CombatEvent, Stage } from "../combat/stage.ts";
import type { Emit } from "../core/mode.ts";
import { credit } from "./result.ts";
import type { ArtilleryContent } from "./tables.ts";
import type { Crater, Ground, Terrain } from "./terrain.ts";
import type { ArtilleryWorld, Fighter } from "./world.ts";

export type ArtilleryEvent =
  | CombatEvent
  | { type: "impact"; shell: number; kind: string; wave: number; bullet: number; tick: number; x: number; y: number }
  | { type: "fall" | "warp" | "stunned" | "extraTurn"; seat: number };

/** A world together with the content that its ids name. It lives for one call into the rules. */
export class ArtilleryStage implements Stage<ArtilleryWorld>, Terrain {
  readonly craters: Crater[];

  constructor(
    readonly world: ArtilleryWorld,
    readonly content: ArtilleryContent,
    readonly book: Book,
    readonly ground: Ground,
    readonly emit: Emit<ArtilleryEvent>,
  ) {
    this.craters = world.craters;
  }

  /** Whose turn it is, or last was. */
  get active(): Fighter {
    return this.world.actors[this.world.turn.seat]!;
  }

  wounded(source: Fighter, target: Fighter, amount: number): void {
    const { dealt, taken } = this.content.rules.anger;
    changeGauge(target, "anger", Math.ceil((amount * taken) / target.attributes.hp));
    if (source.team === target.team) return;
    changeGauge(source, "anger", Math.ceil((amount * dealt) / target.attributes.hp));
    source.damage += amount;
    credit(source, target, amount);
  }
}
