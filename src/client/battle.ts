import { type BattleProtocol, type Briefing, type Report, SPECTATOR, type Wire } from "../schema/battle.ts";
import type { PayloadArgs, ReplyOf } from "../schema/protocol.ts";
import { TICKS_PER_SECOND } from "../sim/core/time.ts";
import { Link, type Route } from "./link.ts";

/** A reading this far behind ours is more than a slow packet. */
const DRIFT_TICKS = 6;

/** Read `briefing.mode`, then narrow it with `as`. */
export class BattleLink<M extends Wire = Wire> extends Link<BattleProtocol<M>, InstanceType<M["State"]>> {
  /** The last round trip, in milliseconds. */
  ping = 0;
  /** Set while the battle waits for its players after a restart. `resumesAt` is on the clock of `performance.now`. */
  pause: { tick: number; resumesAt: number | undefined } | undefined;
  #origin = 0;

  constructor(join: Route["join"]) {
    super({ join, awaits: "briefing" });
    this.#common.on("clock", (tick) => {
      this.#origin = tick - localTick();
      this.pause = undefined;
    });
    this.#common.on("pause", ({ resumesInMs }) => {
      this.pause = { tick: this.tick, resumesAt: resumesInMs === null ? undefined : performance.now() + resumesInMs };
    });
  }

  get briefing(): Briefing {
    return this.#common.latest.briefing!;
  }

  /** Set once the battle is over and paid. */
  get report(): Report | undefined {
    return this.#common.latest.report;
  }

  /** The battle's time in ticks, with a fraction. It runs behind the server by as much as the patches do. */
  get tick(): number {
    return this.pause?.tick ?? this.#origin + localTick();
  }

  /** In a mode with input: the tick that the state shows. It is 0 until a socket's first patch. */
  get patchTick(): number {
    return Math.round((this.room.clock.lastServerTime() * TICKS_PER_SECOND) / 1000);
  }

  get isWatching(): boolean {
    return this.briefing.seat === SPECTATOR;
  }

  /** A command waits for the end of a pause. */
  override async request<Name extends keyof BattleProtocol<M>["requests"] & string>(
    name: Name,
    ...payload: PayloadArgs<BattleProtocol<M>["requests"][Name]>
  ): Promise<ReplyOf<BattleProtocol<M>["requests"][Name]>> {
    if (this.pause && name !== "clock" && name !== "chat") await this.until(() => !this.pause);
    return super.request(name, ...payload);
  }

  as<Other extends Wire>(): BattleLink<Other> {
    return this as unknown as BattleLink<Other>;
  }

  async checkClock(): Promise<void> {
    const asked = performance.now();
    const origin = (await this.#common.request("clock")) - localTick();
    this.ping = performance.now() - asked;
    if (origin > this.#origin || origin < this.#origin - DRIFT_TICKS) this.#origin = origin;
  }

  protected override knock(answered: () => void): void {
    this.checkClock().then(answered, () => {});
  }

  get #common(): BattleLink {
    return this.as();
  }
}

function localTick(): number {
  return (performance.now() * TICKS_PER_SECOND) / 1000;
}
