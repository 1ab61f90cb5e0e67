// Who can be seen, and who can be shot at.
import { isAlive } from "../combat/actor.ts";
import { length, type Point } from "../core/math.ts";
import { distanceAhead, type Facing, facingTo } from "./driving.ts";
import { toTank, toWall } from "./flight.ts";
import { isInBush, SHIELDS } from "./terrain.ts";
import type { Field, Tank } from "./world.ts";

/** From its enemies, be they people, bots or robots. */
export function isHidden(field: Field, tank: Tank): boolean {
  return isAlive(tank) && field.tick >= tank.revealedUntil && isInBush(field, tank);
}

export function inPlainSight<T extends Tank>(field: Field, tanks: readonly T[]): T[] {
  return tanks.filter((tank) => isAlive(tank) && !isHidden(field, tank));
}

export function apart(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

export function nearest<T extends Point>(from: Point, places: readonly T[]): T | undefined {
  return places.reduce((best, place) => (apart(from, place) < apart(from, best!) ? place : best), places[0]);
}

/** Which way to fire at the nearest of `targets` that shares a row or column, with no iron or friend in between. */
export function lineOfFire(field: Field, tank: Tank, targets: readonly Tank[], reach: number): Facing | undefined {
  let best: Facing | undefined;
  let least = reach;
  for (const target of targets) {
    const from = { x: tank.x, y: tank.y, facing: facingTo(tank, target) };
    const along = distanceAhead(from, from.facing, target);
    const touch = toTank(from, target);
    if (along >= least || touch > along || toWall(field, from, touch, SHIELDS) < touch) continue;
    const isInTheWay = (other: Tank): boolean =>
      other !== tank && other.team === tank.team && isAlive(other) && toTank(from, other) < touch;
    if (field.actors.some(isInTheWay)) continue;
    best = from.facing;
    least = along;
  }
  return best;
}
