// Standing, walking and falling. A fall is instant here; clients animate it.
import { isAlive } from "../combat/actor.ts";
import { kill } from "../combat/harm.ts";
import { clamp, type Point } from "../core/math.ts";
import { forfeit } from "./result.ts";
import type { ArtilleryStage } from "./stage.ts";
import { addCrater, type Crater, floorBelow, isSolid, type Terrain } from "./terrain.ts";
import type { Fighter } from "./world.ts";

/** A slope is judged over a few pixels, since single ones are all stairs. 7 in 4 is 60°. */
const SLOPE_RUN = 4;
const SLOPE_RISE = 7;
export const HEADROOM = 24;

/** Where feet come to rest in the column `x`, or undefined if the way is blocked. */
function footing(terrain: Terrain, x: number, y: number): number | undefined {
  let top = y;
  while (isSolid(terrain, x, top - 1)) if (y - --top > SLOPE_RISE) return undefined;
  for (let above = 2; above <= HEADROOM; above++) if (isSolid(terrain, x, top - above)) return undefined;
  return floorBelow(terrain, x, top);
}

/** One pixel further, or undefined at a wall, a slope over 60° or the edge of the map. */
export function stepFrom(terrain: Terrain, feet: Point, direction: number): Point | undefined {
  const x = feet.x + direction;
  const y = x < 0 || x >= terrain.ground.width ? undefined : footing(terrain, x, feet.y);
  if (y === undefined || y >= feet.y) return y === undefined ? undefined : { x, y };
  let ahead: number | undefined = y;
  for (let run = 2; run <= SLOPE_RUN && ahead !== undefined; run++) {
    ahead = footing(terrain, feet.x + direction * run, ahead);
  }
  return ahead === undefined || feet.y - ahead > SLOPE_RISE ? undefined : { x, y };
}

export function isDrowned({ world, ground }: Pick<ArtilleryStage, "world" | "ground">, feet: Point): boolean {
  return feet.y >= ground.height || feet.y > world.water;
}

/** One tick of the active fighter's walk. It costs strength by time, so the slowed get less far. */
export function walk(stage: ArtilleryStage): void {
  const { turn, tick } = stage.world;
  const fighter = stage.active;
  // One who waits cannot say stop, and so stands still meanwhile.
  if (!isAlive(fighter) || tick < fighter.wait.until) return;
  const { walkSpeed, walkTicksPerStrength } = stage.content.rules;
  const pays = turn.walkedTicks % walkTicksPerStrength === 0;
  if ((pays && fighter.strength === 0) || !stepFrom(stage, fighter, turn.walking)) {
    turn.walking = 0;
    return;
  }
  if (pays) fighter.strength--;
  const pace = (walkSpeed * Math.min(fighter.attributes.speed, 500)) / 100;
  const pixels = Math.floor(pace * (turn.walkedTicks + 1)) - Math.floor(pace * turn.walkedTicks);
  turn.walkedTicks++;
  for (let pixel = 0; pixel < pixels && !isDrowned(stage, fighter); pixel++) {
    Object.assign(fighter, stepFrom(stage, fighter, turn.walking));
  }
  dropAll(stage);
}

/** Lets everyone who lost the ground fall. `cause` is credited with those who die of it. */
export function dropAll(stage: ArtilleryStage, cause?: Fighter): void {
  for (const fighter of stage.world.actors) {
    fighter.y = floorBelow(stage, fighter.x, fighter.y);
    if (!isAlive(fighter) || !isDrowned(stage, fighter)) continue;
    forfeit(fighter, cause);
    kill(stage, fighter);
    stage.emit({ type: "fall", seat: fighter.seat });
  }
}

export function dig(stage: ArtilleryStage, crater: Crater, cause: Fighter): void {
  addCrater(stage, crater);
  dropAll(stage, cause);
}

/** Puts a fighter at a point, or on top of the ground that fills it. Call `dropAll` afterwards. */
export function warp(stage: ArtilleryStage, fighter: Fighter, to: Point): void {
  fighter.x = clamp(to.x, 0, stage.ground.width - 1);
  fighter.y = to.y;
  while (isSolid(stage, fighter.x, fighter.y - 1)) fighter.y--;
  stage.emit({ type: "warp", seat: fighter.seat });
}
