// Ties one world to the wall clock: stamps commands with ticks, plays the ticks that are due, and sleeps in between.
import type { Command, Presence, Result, Rules, World } from "../sim/core/mode.ts";
import { type Order, playTick, wakeTick } from "../sim/core/play.ts";
import { msOf, TICKS_PER_SECOND } from "../sim/core/time.ts";
import type { Scheduler, Task } from "./scheduler.ts";

/** After a longer stall the battle's clock slips, so that nobody loses a turn to the server's trouble. */
export const MAX_CATCH_UP_TICKS = 8;

export interface Audience {
  /** The most patches a second. */
  patchRate: number;
  /** Asked once for each tick that is played. */
  takeInputs(): Order[];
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
  #origin: number;
  #waiting: Waiting[] = [];
  #events: unknown[] = [];
  #publishedAt: number;
  #isStopped = false;

  constructor(
    readonly name: string,
    private readonly rules: Rules,
    readonly world: World,
    private readonly scheduler: Scheduler,
    private readonly audience: Audience,
  ) {
    this.#origin = performance.now() - msOf(world.tick);
    this.#publishedAt = world.tick;
    this.#sleep();
  }

  /** The battle's time now, with a fraction. A sleeping world's own tick is behind it. */
  get tick(): number {
    return this.#tickAt(performance.now());
  }

  /** Resolves with the refusal, if any, once the command's effect has been published. */
  submit(seat: number, command: Command | Presence): Promise<string | undefined> {
    if (this.#isStopped) return Promise.resolve("battle_over");
    return new Promise((answer) => {
      this.#waiting.push({ seat, command, answer });
      this.#sleep();
    });
  }

  stop(): void {
    this.#isStopped = true;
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
    const lateness = present - wakeTick(rules, world);
    if (lateness > MAX_CATCH_UP_TICKS) {
      this.#origin += msOf(lateness);
      present -= lateness;
      this.audience.slipped();
    }

    let hasObeyed = false;
    let result = rules.result(world);
    while (world.tick < present && !result) {
      const tick = Math.min(wakeTick(rules, world), present);
      const orders = tick === present ? this.#waiting : [];
      const refusals = playTick(rules, world, tick, [...orders, ...this.audience.takeInputs()], this.#emit);
      hasObeyed ||= orders.some((_, index) => refusals[index] === undefined);
      for (const [index, { answer }] of orders.splice(0).entries()) answer(refusals[index]);
      result = rules.result(world);
    }

    const slot = (tick: number): number => Math.floor((tick * this.audience.patchRate) / TICKS_PER_SECOND);
    if (result || hasObeyed || slot(world.tick) > slot(this.#publishedAt) || wakeTick(rules, world) > world.tick + 1) {
      this.#publishedAt = world.tick;
      this.audience.publish(this.#events.splice(0));
    }
    if (result) {
      this.stop();
      this.audience.finished(result);
    } else this.#sleep();
  }

  readonly #emit = (event: unknown): void => {
    this.#events.push(event);
  };

  #tickAt(now: number): number {
    return ((now - this.#origin) * TICKS_PER_SECOND) / 1000;
  }

  #sleep(): void {
    const tick = this.#waiting.length > 0 ? this.world.tick + 1 : wakeTick(this.rules, this.world);
    this.scheduler.wake(this, this.#origin + msOf(tick));
  }
}
