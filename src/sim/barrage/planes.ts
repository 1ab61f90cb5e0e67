// A plane's life: it enters, obeys its pilot, is shot down, and comes back away from danger.
import { isAlive } from "../combat/actor.ts";
import { applyBuff, isStunned } from "../combat/buffs.ts";
import { kill } from "../combat/harm.ts";
import { cast } from "../combat/skills.ts";
import { atan2, length, type Point } from "../core/math.ts";
import type { Presence } from "../core/mode.ts";
import { chance } from "../core/random.ts";
import { ticksOf } from "../core/time.ts";
import { dequeue, enqueue, mustQueue } from "../core/wait.ts";
import { addFood } from "./arena.ts";
import { endAll, endFollowers, volleyOf } from "./bullets.ts";
import type { BarrageStage } from "./stage.ts";
import { type Controls, move, steer, wholeAngle } from "./steering.ts";
import { SKILL_SLOTS } from "./tables.ts";
import { addPlane, type BarrageCommand, DISAPPEARED, type Plane, STUNNED } from "./world.ts";

/** For choosing where to enter, an enemy plane is as bad as a bullet that is this many times nearer. */
const PLANE_DANGER = 3;

export type BarrageRefusal = "battle_over" | "no_such_plane";

export function obey(
  stage: BarrageStage,
  seat: number,
  command: BarrageCommand | Presence,
): BarrageRefusal | undefined {
  const { world, content } = stage;
  if (world.over) return "battle_over";
  const plane = command.type === "join" ? addPlane(content, world, command.entrant) : world.actors[seat]!;
  if (plane.quit) return;
  if (command.type === "input") fly(stage, plane, command);
  else if (command.type === "drop" || command.type === "return") plane.away = command.type === "drop";
  else if (command.type === "leave") leave(stage, plane);
  else if (command.type === "loadout") {
    if (!Object.hasOwn(content.planes, command.plane)) return "no_such_plane";
    plane.wanted = command.plane;
    if (world.tick < ticksOf(content.rules.startMs)) plane.loadout = plane.wanted;
  }
}

export function fly(stage: BarrageStage, plane: Plane, controls: Controls): void {
  if (!isAlive(plane) || plane.pace === STUNNED) return;
  const { tick } = stage.world;
  const casts = steer(stage, plane, controls, plane.pace, tick);
  for (let slot = 0; casts !== 0 && slot < SKILL_SLOTS; slot++) {
    if (!(casts & (1 << slot))) continue;
    if (mustQueue(plane.wait, tick)) enqueue(plane.wait, slot);
    else useSkill(stage, plane, slot);
  }
}

export function useSkill(stage: BarrageStage, plane: Plane, slot: number): void {
  const aim = { angle: plane.aim, power: 0, muzzle: { x: plane.x, y: plane.y, tick: stage.world.tick } };
  cast(stage, plane, stage.content.planes[plane.loadout]!.skills[slot]!, aim);
}

/** Before the bullets move. */
export function tendPlane(stage: BarrageStage, plane: Plane): void {
  const { tick } = stage.world;
  if (isAlive(plane)) {
    const slot = plane.pace === STUNNED ? undefined : dequeue(plane.wait, tick);
    if (slot !== undefined) useSkill(stage, plane, slot as number);
  } else if (tick >= plane.respawnAt && !plane.away && !plane.quit) enter(stage, plane, safestSpawn(stage, plane));
}

/** When the tick ends. Its pace holds for the whole of the next, so that a client knows it. */
export function restPlane({ book }: BarrageStage, plane: Plane): void {
  plane.fromX = plane.x;
  plane.fromY = plane.y;
  plane.pace = plane.buffs.length > 0 && isStunned(book, plane) ? STUNNED : plane.attributes.speed;
}

export function enter(stage: BarrageStage, plane: Plane, { x, y }: Point): void {
  const { arena, content } = stage;
  plane.health = plane.attributes.hp;
  plane.loadout = plane.wanted;
  plane.aim = wholeAngle(atan2(y - arena.height / 2, arena.width / 2 - x));
  move(stage, plane, x - plane.x, y - plane.y);
  applyBuff(stage, plane.seat, plane, content.rules.cover);
  restPlane(stage, plane);
}

function safestSpawn({ world, arena }: BarrageStage, plane: Plane): Point {
  const { bullets, actors } = world;
  const clearances = arena.spawns.map(({ x, y }) => {
    let clearance = Number.POSITIVE_INFINITY;
    for (const other of actors) {
      if (!isAlive(other) || other.team === plane.team) continue;
      clearance = Math.min(clearance, length(other.x - x, other.y - y) / PLANE_DANGER);
    }
    for (let at = 0; at < bullets.count; at++) {
      const distance = length(bullets.x[at]! - x, bullets.y[at]! - y);
      if (distance < clearance && actors[volleyOf(world, at).seat]!.team !== plane.team) clearance = distance;
    }
    return clearance;
  });
  return arena.spawns[clearances.indexOf(Math.max(...clearances))]!;
}

export function shootDown(stage: BarrageStage, plane: Plane, by: Plane): void {
  const { world, content } = stage;
  const { respawnMs, points, food } = content.rules;
  plane.deaths++;
  plane.respawnAt = world.tick + ticksOf(respawnMs);
  endFollowers(stage, plane.seat);
  stage.emit({ type: "kill", seat: plane.seat, by: by.seat });
  if (by.team === plane.team) return;
  by.kills++;
  by.score += points.kill;
  if (chance(world.random, food.dropPercent)) addFood(stage, plane);
}

/** Its bullets go too, so that its share is free for a latecomer. */
function leave(stage: BarrageStage, plane: Plane): void {
  plane.quit = true;
  kill(stage, plane);
  endAll(stage, DISAPPEARED, ({ seat }) => seat === plane.seat);
}
