// What anyone can do with a tank, whether a person, a bot or a robot sits in it.
import { isAlive } from "../combat/actor.ts";
import { isStunned } from "../combat/buffs.ts";
import { cast } from "../combat/skills.ts";
import { clamp } from "../core/math.ts";
import { ticksOf } from "../core/time.ts";
import { dequeue, enqueue } from "../core/wait.ts";
import { drive, type Facing } from "./driving.ts";
import { angleOf } from "./flight.ts";
import type { TanksStage } from "./stage.ts";
import { MAX_SPEED } from "./tables.ts";
import type { Field, Tank } from "./world.ts";

/** One tick's drive, of at most `distance` px. Answers whether the tank moved. */
export function steer(field: Field, tank: Tank, facing: Facing, distance: number = MAX_SPEED): boolean {
  if (tank.speed === 0) return false;
  const { x, y } = tank;
  drive(field, field.actors.filter(isAlive), tank, facing, Math.min(tank.speed, distance));
  if (tank.x === x && tank.y === y) return false;
  tank.movedAt = field.tick;
  return true;
}

/** A tank in wait keeps one pull for afterwards. */
export function pullTrigger(tank: Tank): void {
  if (isAlive(tank) && tank.wait.queued.length === 0) enqueue(tank.wait, "fire");
}

export function fireGuns(stage: TanksStage): void {
  const { world, book } = stage;
  for (const tank of world.actors) {
    if (!dequeue(tank.wait, world.tick) || tank.shell || world.tick < tank.loadedAt || isStunned(book, tank)) continue;
    const { gun } = stage.chassisOf(tank);
    tank.loadedAt = world.tick + ticksOf(book.skills[gun]!.cooldown);
    cast(stage, tank, gun, { angle: angleOf(tank.facing), power: 100 });
  }
}

/** Works out what the tank's buffs come to in the next tick. */
export function tune(stage: TanksStage, tank: Tank): void {
  const { world, book, arsenal } = stage;
  const isHeld = !isAlive(tank) || isStunned(book, tank) || tank.wait.until > world.tick + 1;
  const speed = Math.round((stage.chassisOf(tank).speed * tank.attributes.speed) / 100);
  const newest = tank.buffs.at(-1);
  tank.speed = isHeld ? 0 : clamp(speed, 0, MAX_SPEED);
  tank.aura = newest ? arsenal.buffs.indexOf(newest.id) : -1;
}
