// Ties one world to the wall clock: stamps commands with ticks, plays the ticks that are due, and sleeps in between.
import type { Command, Presence, Result, Rules, World } from "../sim/core/mode.ts";
import { type Order, playTick, wakeTick } from "../sim/core/play.ts";
import { msOf, TICKS_PER_SECOND } from "../sim/core/time.ts";
import type { Phase } from "./phases.ts";
import type { Cost, Scheduler, Task } from "./scheduler.ts";

/** After a longer stall the battle's clock slips, so that nobody loses a turn to the server's trouble. */
export const MAX_CATCH_UP_TICKS = 8;

export interface Audience {
  /** The most patches a second. */
  patchRate: number;
  /** Asked once for each tick that is played, with how many more are played along with it. */
  takeInputs(ticksToCome: number): Order[];
  /** After each tick, with the orders that it obeyed; or, if it threw, with all that it was given. */
  played(orders: readonly Order[]): void;
  /** The world has moved on; `events` are its passing effects since the last time. */
  publish(events: unknown[]): void;
  slipped(): void;
  finished(result: Result): void;
  failed(error: unknown): void;
}

interface Waiting extends Order {
  answer(refusal: string | undefined): void;
}

export class Runner implements Task {
  readonly cost: Cost = { runs: 0, ms: 0 };
  /** When tick 0 was, or would have been. */
  #origin = 0;
  #phase: Phase | undefined;
  #waiting: Waiting[] = [];
  #events: unknown[] = [];
  #publishedAt: number;
  /** Kept, since the rules may have to look ahead for it. */
  #wakeTick: number;
  #status: "ready" | "running" | "stopped" = "ready";

  constructor(
    readonly name: string,
    private readonly rules: Rules,
    readonly world: World,
    private readonly scheduler: Scheduler,
    private readonly audience: Audience,
  ) {
    this.#publishedAt = world.tick;
    this.#wakeTick = wakeTick(rules, world);
  }

  /** Until then the battle's clock stands still, and commands wait. */
  start(): void {
    if (this.#status !== "ready") return;
    this.#status = "running";
    this.#phase = this.scheduler.phases.join(this.name);
    this.#origin = this.#phase.before(performance.now()) - msOf(this.world.tick);
    if (this.rules.result(this.world)) this.scheduler.wake(this, performance.now());
    else this.#sleep();
  }

  /** The battle's time now, with a fraction. A sleeping world's own tick is behind it. */
  get tick(): number {
    return this.#status === "ready" ? this.world.tick : this.#tickAt(performance.now());
  }

  /** Resolves with the refusal, if any, once the command's effect has been published. */
  submit(seat: number, command: Command | Presence): Promise<string | undefined> {
    if (this.#status === "stopped") return Promise.resolve("battle_over");
    return new Promise((answer) => {
      this.#waiting.push({ seat, command, answer });
      this.#sleep();
    });
  }

  stop(): void {
    this.#status = "stopped";
    this.#phase?.leave();
    this.#phase = undefined;
    this.scheduler.cancel(this);
    for (const { answer } of this.#waiting.splice(0)) answer("battle_over");
  }

  run(now: number): void {
    try {
      this.#play(now);
    } catch (error) {
      this.stop();
      this.audience.failed(error);
    }
  }

  #play(now: number): void {
    const { rules, world } = this;
    // The small step makes up for rounding, when this runs at the very start of a tick.
    let present = Math.floor(this.#tickAt(now) + 1e-6);
    const lateness = present - Math.max(this.#wakeTick, this.#patchTick);
    if (lateness > MAX_CATCH_UP_TICKS) {
      this.#origin += msOf(lateness);
      present -= lateness;
      this.audience.slipped();
    }

    let hasObeyed = false;
    let result = rules.result(world);
    while (world.tick < present && !result) {
      const tick = Math.min(this.#wakeTick, present);
      const orders = tick === present ? this.#waiting : [];
      const refusals = this.#playTick(tick, [...orders, ...this.audience.takeInputs(present - tick)]);
      hasObeyed ||= orders.some((_, index) => refusals[index] === undefined);
      for (const [index, { answer }] of orders.splice(0).entries()) answer(refusals[index]);
      result = rules.result(world);
    }

    if (result || hasObeyed || world.tick >= this.#patchTick || this.#wakeTick > world.tick + 1) {
      this.#publishedAt = world.tick;
      this.audience.publish(this.#events.splice(0));
    }
    if (result) {
      this.stop();
      this.audience.finished(result);
    } else this.#sleep();
  }

  #playTick(tick: number, orders: readonly Order[]): (string | undefined)[] {
    let refusals: (string | undefined)[] = [];
    try {
      refusals = playTick(this.rules, this.world, tick, orders, this.#emit);
      this.#wakeTick = wakeTick(this.rules, this.world);
      return refusals;
    } finally {
      this.audience.played(orders.filter((_, index) => refusals[index] === undefined));
    }
  }

  readonly #emit = (event: unknown): void => {
    this.#events.push(event);
  };

  #tickAt(now: number): number {
    return ((now - this.#origin) * TICKS_PER_SECOND) / 1000;
  }

  /** When the next patch is due. */
  get #patchTick(): number {
    const { patchRate } = this.audience;
    return Math.ceil(
      ((Math.floor((this.#publishedAt * patchRate) / TICKS_PER_SECOND) + 1) * TICKS_PER_SECOND) / patchRate,
    );
  }

  /** Nobody sees a tick before its patch, so the ticks of one patch are played together. */
  #sleep(): void {
    if (this.#status !== "running") return;
    const tick = this.#waiting.length > 0 ? this.world.tick + 1 : Math.max(this.#wakeTick, this.#patchTick);
    this.scheduler.wake(this, this.#origin + msOf(tick));
  }
}
