import { isAlive } from "../combat/actor.ts";
import type { Book, Stage } from "../combat/stage.ts";
import { ticksOf } from "../core/time.ts";
import type { Chassis, ShellKind, TanksContent } from "./tables.ts";
import { type Field, isRobot, type Player, type Robot, type Tank } from "./world.ts";

/** What is worked out once for each version of the content. */
export interface Arsenal {
  content: TanksContent;
  book: Book;
  /** The tables in the order that worlds and the wire count them. */
  shells: readonly [id: string, kind: ShellKind][];
  buffs: readonly string[];
  /** By skill: how far off a tank can be for its shot to be worth firing, in px. */
  reach: ReadonlyMap<string, number>;
}

/** A field together with the content that its ids name. It lives for one call into the rules. */
export class TanksStage implements Stage<Field> {
  readonly book: Book;
  readonly content: TanksContent;

  constructor(
    readonly world: Field,
    readonly arsenal: Arsenal,
  ) {
    this.book = arsenal.book;
    this.content = arsenal.content;
  }

  /** Everyone hears an event, so one could give a hidden tank away. Clients read what happened from the state. */
  emit(): void {}

  chassisOf(tank: Tank): Chassis {
    return isRobot(tank) ? this.content.robots[tank.kind]! : this.content.rules.player;
  }

  wounded(source: Player | Robot, target: Player | Robot): void {
    if (isAlive(target)) return;
    target.lives--;
    target.destroyedAt = this.world.tick;
    target.killer = source.seat;
    if (target.lives > 0) target.spawnAt = this.world.tick + ticksOf(this.content.rules.respawnMs);
    if (!isRobot(target)) target.deaths++;
    if (source.team === target.team) return;
    source.kills++;
    if (isRobot(source)) return;
    if (isRobot(target)) source.spoils += this.content.robots[target.kind]!.worth;
    else source.destroyed[target.seat]!++;
  }
}
