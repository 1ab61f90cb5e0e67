// What the arena does by itself: food drifts and is eaten, hazard zones strike, and all is restocked.
import { createBoard } from "../actions/board.ts";
import { startRun } from "../actions/runs.ts";
import { isAlive } from "../combat/actor.ts";
import { hurt } from "../combat/harm.ts";
import { createCadence } from "../core/cadence.ts";
import { clamp, length, type Point } from "../core/math.ts";
import { between, weighted } from "../core/random.ts";
import { TICKS_PER_SECOND, ticksOf } from "../core/time.ts";
import type { BarrageStage } from "./stage.ts";
import { move } from "./steering.ts";
import { type BarrageContent, foodTree, type Job, MAX_FOOD } from "./tables.ts";
import type { Food } from "./world.ts";

/** Food keeps this far from the edges. */
const MARGIN = 60;

/** In ticks. A job is due at each multiple of it. */
export function periodOf({ rules }: BarrageContent, job: Job): number {
  return createCadence([job], rules.cadence, TICKS_PER_SECOND).next(0);
}

/** `share` is how much of the mob round has passed. */
export function foodAt({ x, y, toX, toY }: Omit<Food, "id" | "kind">, share: number, point: Point): Point {
  point.x = x + (toX - x) * share;
  point.y = y + (toY - y) * share;
  return point;
}

export function addFood({ world, content }: BarrageStage, place: Point): void {
  const kinds = Object.keys(content.foods);
  if (kinds.length === 0 || world.food.length >= MAX_FOOD) return;
  const kind = weighted(world.random, kinds, (id) => content.foods[id]!.weight);
  const [x, y] = [Math.round(place.x), Math.round(place.y)];
  world.food.push({ id: ++world.foodSerial, kind, x, y, toX: x, toY: y });
}

export function driftFood({ world, arena, content }: BarrageStage): void {
  const { drift } = content.rules.food;
  for (const food of world.food) {
    food.x = food.toX;
    food.y = food.toY;
    food.toX = clamp(food.x + between(world.random, -drift, drift), MARGIN, arena.width - MARGIN);
    food.toY = clamp(food.y + between(world.random, -drift, drift), MARGIN, arena.height - MARGIN);
  }
}

/** The nearest plane in reach takes it, but not before the start. */
export function eatFood(stage: BarrageStage): void {
  const { world, content, armoury } = stage;
  if (world.tick < ticksOf(content.rules.startMs)) return;
  const share = (world.tick % armoury.mobRound) / armoury.mobRound;
  const place = { x: 0.5, y: 0.5 };
  for (let index = world.food.length - 1; index >= 0; index--) {
    const food = world.food[index]!;
    const { x, y } = foodAt(food, share, place);
    let nearest = content.rules.food.reach;
    let seat = -1;
    for (const plane of world.actors) {
      if (Math.abs(plane.x - x) >= nearest || !isAlive(plane)) continue;
      const distance = length(plane.x - x, plane.y - y);
      if (distance < nearest) [nearest, seat] = [distance, plane.seat];
    }
    if (seat < 0) continue;
    world.food.splice(index, 1);
    world.actors[seat]!.score += content.rules.points.food;
    stage.emit({ type: "eat", seat, food: food.kind });
    startRun(stage, foodTree(food.kind), createBoard(seat, { interruptible: true }));
  }
}

export function strikeHazards(stage: BarrageStage): void {
  for (const plane of stage.world.actors) {
    const isInside = stage.arena.hazards.some(({ x, y, radius }) => length(plane.x - x, plane.y - y) < radius);
    if (isInside) hurt(stage, createBoard(plane.seat), plane, { amount: 1 });
  }
}

export function restock(stage: BarrageStage): void {
  const { world, arena } = stage;
  for (const [index, { hp }] of arena.blocks.entries()) world.blocks[index] = hp;
  for (const plane of world.actors) if (isAlive(plane)) move(stage, plane, 0, 0);
  for (let count = world.food.length; count < arena.food; count++) {
    const place = { x: 0, y: 0 };
    const along = (side: number): number => between(world.random, MARGIN, side - MARGIN);
    move(stage, place, along(arena.width), along(arena.height));
    addFood(stage, place);
  }
}
