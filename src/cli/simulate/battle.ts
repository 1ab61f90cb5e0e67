import { hashWorld } from "../../sim/core/codec.ts";
import type { Emit, Result, Rules, Setup } from "../../sim/core/mode.ts";
import { ignore, playOn } from "../../sim/core/play.ts";
import { ticksOf } from "../../sim/core/time.ts";

/** Content may allow a battle that never ends, so an hour of battle time is all that one gets. */
const MAX_TICKS = ticksOf(3_600_000);

export interface Played {
  /** Undefined if the battle did not finish. */
  result: Result | undefined;
  /** Of the final world. */
  hash: string;
}

/** Plays one battle of bots to its end. */
export function playBattle(rules: Rules, setup: Setup, emit: Emit<unknown> = ignore): Played {
  const world = playOn(rules, rules.create(setup), [], MAX_TICKS, emit);
  return { result: rules.result(world), hash: hashWorld(world) };
}
