// Real-time play: something to do in each of the 30 ticks of a second.
import { setTimeout as sleep } from "node:timers/promises";
import type { Schema } from "@colyseus/schema";
import type { InputHandle } from "@colyseus/sdk";
import { type BattleLink, inputOf, type Wire } from "../src/client/index.ts";
import { msOf } from "../src/sim/core/time.ts";
import type { Bot } from "./bot.ts";

/** After a longer stall of this process the rest of the time is let go, as a browser does. */
const MAX_CATCH_UP_TICKS = 5;

/** Each caller keeps a beat of its own, as real clients do: inputs that arrive together are cheaper to read. */
export async function everyTick(isOver: () => unknown, step: (count: number) => void): Promise<void> {
  let due = performance.now() + Math.random() * msOf(1);
  for (let count = 0; ; count++) {
    if (due > performance.now()) await sleep(due - performance.now());
    if (isOver()) return;
    step(count);
    due = Math.max(due + msOf(1), performance.now() - msOf(MAX_CATCH_UP_TICKS));
  }
}

/** Until the battle ends, sends an input a tick, as `steer` has set it. Inputs are timed to the patch that holds them. */
export async function sendInputs<M extends Wire, Input extends Schema>(
  { tally }: Bot,
  battle: BattleLink<M>,
  Input: new () => Input,
  steer: (input: Input, count: number) => void,
  gradual?: readonly string[],
): Promise<void> {
  let timed: { input: InputHandle<Input>; sequence: number; sentAt: number } | undefined;
  const stopTiming = battle.onChange(() => {
    if (battle.status === "open" && timed && timed.input.lastProcessed < timed.sequence) return;
    if (battle.status === "open" && timed) tally.timeCommand(timed.sentAt);
    timed = undefined;
  });
  const send = (count: number): void => {
    if (battle.status !== "open" || battle.pause) return;
    const input = inputOf(battle.room, Input, gradual);
    steer(input.data, count);
    const sequence = input.send();
    // A prime, so that the timed inputs meet every phase of the patches.
    if (count % 7 === 0) timed ??= { input, sequence, sentAt: performance.now() };
    tally.count("inputs");
  };
  await everyTick(() => battle.report || battle.status === "closed", send).finally(stopTiming);
}
