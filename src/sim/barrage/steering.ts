// What one input does to a plane. The server obeys with this, and a client predicts with it.
import { clamp, cos, length, type Point, sin } from "../core/math.ts";
import { TICKS_PER_SECOND, ticksOf } from "../core/time.ts";
import { type Arena, type BarrageContent, SKILL_SLOTS } from "./tables.ts";

/** A plane stands on a grid of this many steps to the px, which the wire carries exactly. */
export const STEPS_PER_PX = 8;

/** The bits of `keys`. The lowest four are the skills. */
export const THRUST = 1 << SKILL_SLOTS;
export const FOCUS = THRUST << 1;
export const ALL_KEYS = (FOCUS << 1) - 1;

/** Angles are whole degrees: 0 is right and 90 is up. */
export interface Controls {
  heading: number;
  aim: number;
  keys: number;
}

export interface Craft extends Point {
  aim: number;
  loadout: string;
  /** By slot, the tick from which each skill may be used. */
  readyAt: number[];
}

/** What a craft flies in. `blocks` has each block's hp. */
export interface Airspace {
  content: BarrageContent;
  arena: Arena;
  blocks: ArrayLike<number>;
}

/** `pace` is its speed in percent. Answers with the bits of the skills that it sets off. */
export function steer(space: Airspace, craft: Craft, controls: Controls, pace: number, tick: number): number {
  const { rules, planes, skills } = space.content;
  const { heading, aim, keys } = controls;
  craft.aim = aim;
  if (keys & THRUST) {
    const speed = (rules.speed * pace * (keys & FOCUS ? rules.focusPercent : 100)) / (10_000 * TICKS_PER_SECOND);
    move(space, craft, speed * cos(heading), -speed * sin(heading));
  }
  let casts = 0;
  for (let slot = 0; slot < SKILL_SLOTS; slot++) {
    if (!(keys & (1 << slot)) || tick < craft.readyAt[slot]!) continue;
    craft.readyAt[slot] = tick + Math.max(ticksOf(skills[planes[craft.loadout]!.skills[slot]!]!.cooldown), 1);
    casts |= 1 << slot;
  }
  return casts;
}

/** It slides around blocks and along the edges. */
export function move({ content, arena, blocks }: Airspace, craft: Point, dx: number, dy: number): void {
  const { hitRadius } = content.rules;
  let x = craft.x + dx;
  let y = craft.y + dy;
  for (let index = 0; index < blocks.length; index++) {
    if (blocks[index] === 0) continue;
    const block = arena.blocks[index]!;
    const reach = block.radius + hitRadius;
    if (Math.abs(x - block.x) >= reach) continue;
    const distance = length(x - block.x, y - block.y);
    if (distance >= reach) continue;
    x = distance === 0 ? x + reach : block.x + ((x - block.x) * reach) / distance;
    y = distance === 0 ? y : block.y + ((y - block.y) * reach) / distance;
  }
  craft.x = Math.round(clamp(x, hitRadius, arena.width - hitRadius) * STEPS_PER_PX) / STEPS_PER_PX;
  craft.y = Math.round(clamp(y, hitRadius, arena.height - hitRadius) * STEPS_PER_PX) / STEPS_PER_PX;
}

/** Any angle as whole degrees from 0 to 359. */
export function wholeAngle(degrees: number): number {
  return ((Math.round(degrees) % 360) + 360) % 360;
}
