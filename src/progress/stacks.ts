// How items lie in a bag. A player has one row for each kind of item; slots and expiry are worked out from it.
import { type Content, lookUp } from "./content.ts";
import type { Rows } from "./records.ts";

export const BAG_SLOTS = 100;
export const STACK_SIZE = 99;

export type Held = Omit<Rows["items"], "playerId">;

export function spareOf({ count, worn }: Held): number {
  return count - Number(worn);
}

export function slotsUsed(items: readonly Held[]): number {
  return items.reduce((slots, stack) => slots + Math.ceil(spareOf(stack) / STACK_SIZE), 0);
}

/** How many more of this item fit. */
export function roomFor(items: readonly Held[], item: string): number {
  const own = items.find((stack) => stack.item === item);
  const slots = BAG_SLOTS - slotsUsed(items.filter((stack) => stack !== own));
  return Math.max(slots * STACK_SIZE - (own ? spareOf(own) : 0), 0);
}

/** What is left of a stack: the same object if nothing has run out. Each item's time starts when the last one's ends. */
export function lasting<Row extends Held>({ items }: Content, stack: Row, now: number): Row {
  if (stack.expiresAt === null || now < stack.expiresAt) return stack;
  const lastsMs = lookUp(items, stack.item)?.lastsMs;
  if (!lastsMs) return { ...stack, expiresAt: null };
  const gone = Math.min(Math.floor((now - stack.expiresAt) / lastsMs) + 1, stack.count);
  return { ...stack, count: stack.count - gone, expiresAt: stack.expiresAt + gone * lastsMs };
}

/** In percent. Boosts do not add up: the best one counts. */
export function boostOf({ items }: Content, held: readonly Held[]): number {
  return Math.max(0, ...held.map(({ item }) => lookUp(items, item)?.boost ?? 0));
}
