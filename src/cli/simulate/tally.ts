// What is kept of the battles: whole numbers under a bounded set of keys. Sums of whole numbers do not depend on
// their order, so neither does the result depend on how the battles were shared out, and its size does not grow.
import { contentOf } from "../../progress/content.ts";
import type { CombatEvent } from "../../sim/combat/stage.ts";
import type { Emit, Mode, Setup } from "../../sim/core/mode.ts";
import { type Played, playBattle } from "./battle.ts";
import { type Experiment, schedule } from "./experiment.ts";

const COUNTERS = ["ticks", "fought", "won", "casts", "damage", "events"] as const;

export type Counter = Map<string, number>;

/** `ticks` counts battles by their length, `fought` and `won` by `cornerKey`, and `casts` and `damage` by skill. */
export interface Tally extends Record<(typeof COUNTERS)[number], Counter> {
  battles: number;
  draws: number;
  /** The sum of the final worlds' hashes. */
  hash: bigint;
}

/** The battles with indexes from `from` up to, but without, `to`. */
export interface Batch {
  from: number;
  to: number;
}

export function cornerKey(map: string, side: number, pet = ""): string {
  return `${map}/${side}/${pet}`;
}

export function createTally(): Tally {
  const counters = Object.fromEntries(COUNTERS.map((name) => [name, new Map()]));
  return { ...counters, battles: 0, draws: 0, hash: 0n } as Tally;
}

export function addTally(total: Tally, part: Tally): void {
  total.battles += part.battles;
  total.draws += part.draws;
  total.hash += part.hash;
  for (const name of COUNTERS) for (const [key, amount] of part[name]) add(total[name], key, amount);
}

export function batchPlayer(experiment: Experiment, mode: Mode): (batch: Batch) => Tally {
  const rules = mode.rules(contentOf(experiment.content, mode));
  const setupOf = schedule(experiment, mode);
  return ({ from, to }) => {
    const tally = createTally();
    for (let index = from; index < to; index++) {
      const setup = setupOf(index);
      countBattle(tally, setup, playBattle(rules, setup, eventCounter(tally)));
    }
    return tally;
  };
}

function eventCounter({ events, casts, damage }: Tally): Emit<unknown> {
  return (anything) => {
    const event = anything as CombatEvent | undefined;
    if (typeof event?.type !== "string") return;
    add(events, event.type);
    if (event.type === "cast") add(casts, event.skill);
    else if (event.type === "hurt" && event.skill) add(damage, event.skill, event.amount);
  };
}

function countBattle(tally: Tally, { map, entrants }: Setup, { result, hash }: Played): void {
  tally.battles++;
  tally.hash += BigInt(`0x${hash}`);
  if (!result) return;
  add(tally.ticks, String(result.ticks));
  if (result.seats.every(({ outcome }) => outcome === "draw")) tally.draws++;
  for (const [seat, { team, kit }] of entrants.entries()) {
    const corner = cornerKey(map, team, kit?.pet);
    add(tally.fought, corner);
    if (result.seats[seat]!.outcome === "win") add(tally.won, corner);
  }
}

function add(counter: Counter, key: string, amount = 1): void {
  counter.set(key, (counter.get(key) ?? 0) + amount);
}
