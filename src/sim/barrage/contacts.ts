// One tick's touches, and what each does. They are settled by time and then by key, never by where a bullet is stored.
import { createBoard } from "../actions/board.ts";
import { isAlive } from "../combat/actor.ts";
import { hurt } from "../combat/harm.ts";
import { MAX_SEATS } from "../core/mode.ts";
import { end, startHook, volleyOf } from "./bullets.ts";
import { NO_FATHER } from "./flight.ts";
import type { BarrageStage } from "./stage.ts";
import { MAX_BLOCKS, MAX_VOLLEYS, VOLLEY_SIZE } from "./tables.ts";
import { DEAD, DISAPPEARED } from "./world.ts";

// What a bullet can touch: another bullet by its key, or one of these plus a seat, a block's index or a wall's number.
export const PLANES = MAX_VOLLEYS * VOLLEY_SIZE;
export const BLOCKS = PLANES + MAX_SEATS;
export const WALLS = BLOCKS + MAX_BLOCKS;
export const EXPIRY = WALLS + 4;

/** The bullet stored at `at` meets the one stored at `other`. */
export function meetBullet(stage: BarrageStage, at: number, other: number): void {
  const { hp } = stage.world.bullets;
  if (teamOf(stage, at) === teamOf(stage, other)) {
    startHook(stage, at, "onCollisionWithFamily");
    return;
  }
  const loss = Math.min(hp[at]!, hp[other]!);
  hp[at]! -= loss;
  hp[other]! -= loss;
  startHook(stage, at, "onCollisionWithEnemy");
  startHook(stage, other, "onCollisionWithEnemy");
  if (hp[at] === 0) end(stage, at, DEAD);
  if (hp[other] === 0) end(stage, other, DEAD);
}

/** It meets anything but a bullet. */
export function meetOther(stage: BarrageStage, at: number, what: number): void {
  if (what === EXPIRY) end(stage, at, DISAPPEARED, true);
  else if (what >= WALLS) {
    startHook(stage, at, "onCollisionWithWall", undefined, what - WALLS);
    end(stage, at, DISAPPEARED, volleyOf(stage.world, at).father === NO_FATHER);
  } else if (what >= BLOCKS) meetBlock(stage, at, what - BLOCKS);
  else meetPlane(stage, at, what - PLANES);
}

function meetBlock(stage: BarrageStage, at: number, block: number): void {
  const { world, blocks, content } = stage;
  if (blocks[block] === 0) return;
  blocks[block] = Math.max(blocks[block]! - world.bullets.hp[at]!, 0);
  if (blocks[block] === 0) world.actors[volleyOf(world, at).seat]!.score += content.rules.points.block;
  end(stage, at, DISAPPEARED);
}

function meetPlane(stage: BarrageStage, at: number, seat: number): void {
  const plane = stage.world.actors[seat]!;
  if (!isAlive(plane)) return;
  if (plane.team === teamOf(stage, at)) {
    startHook(stage, at, "onCollisionWithFamily", seat);
    return;
  }
  const { seat: owner, skill } = volleyOf(stage.world, at);
  startHook(stage, at, "onCollisionWithEnemy", seat);
  hurt(stage, createBoard(owner, { skill }), plane, { amount: 1 });
  if (!isAlive(plane)) startHook(stage, at, "onKillEnemy", seat);
  end(stage, at, DISAPPEARED);
}

function teamOf({ world }: BarrageStage, at: number): number {
  return world.actors[volleyOf(world, at).seat]!.team;
}
