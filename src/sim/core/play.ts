// The only code that moves a world's clock. Rooms, simulations and re-runs all go through it.
import { decodeWorld } from "./codec.ts";
import type { Command, Emit, Presence, Rules, Setup, World } from "./mode.ts";
import { NEVER } from "./time.ts";

export interface Order<C extends Command = Command> {
  seat: number;
  command: C | Presence;
}

export interface StampedOrder<C extends Command = Command> extends Order<C> {
  tick: number;
}

export function ignore(): void {}

/** `origin` is a saved world to go on with. */
export function startingWorld(rules: Rules, { setup, origin }: { setup: Setup; origin?: Uint8Array }): World {
  return origin ? decodeWorld(origin) : rules.create(setup);
}

/** The next tick that needs a step. */
export function wakeTick<W extends World>(rules: Pick<Rules<W>, "nextTick">, world: W): number {
  return Math.max(rules.nextTick(world), world.tick + 1);
}

/** Plays one tick, which must not lie past `wakeTick`. Answers with each order's refusal, if any. */
export function playTick<W extends World, C extends Command, Event>(
  rules: Rules<W, C, Event>,
  world: W,
  tick: number,
  orders: readonly Order<C>[],
  emit: Emit<Event> = ignore,
): (string | undefined)[] {
  world.tick = tick;
  const refusals = orders.map(({ seat, command }) => rules.apply(world, seat, command, emit));
  rules.step(world, emit);
  return refusals;
}

/** Plays on until the battle ends or `until` is reached, sleeping where it can. Orders come sorted by tick. */
export function playOn<W extends World, C extends Command, Event>(
  rules: Rules<W, C, Event>,
  world: W,
  orders: readonly StampedOrder<C>[] = [],
  until: number = NEVER,
  emit: Emit<Event> = ignore,
): W {
  let next = orders.findLastIndex((order) => order.tick <= world.tick) + 1;
  while (world.tick < until && !rules.result(world)) {
    const tick = Math.min(wakeTick(rules, world), orders[next]?.tick ?? NEVER, until);
    if (tick === NEVER) break;
    const first = next;
    while (orders[next]?.tick === tick) next++;
    playTick(rules, world, tick, orders.slice(first, next), emit);
  }
  return world;
}

/** Runs a battle again from its setup and its commands. */
export function rerun<W extends World, C extends Command, Event>(
  rules: Rules<W, C, Event>,
  setup: Setup,
  orders: readonly StampedOrder<C>[] = [],
): W {
  return playOn(rules, rules.create(setup), orders);
}
