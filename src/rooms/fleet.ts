// Every process as admins see it. Each tells all a sample of its figures, so that any one can show the whole game,
// and a process's charts outlive it. The leases would not do as the list: a drained process has none.
import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { ADMIN_LIMITS, type ProcessFigures, type Sample } from "../schema/admin.ts";
import { Refusal, type RefusalData } from "../schema/refusals.ts";
import { drain, undrain } from "./cluster.ts";
import type { Vitals } from "./gauges.ts";
import { refusalFor } from "./refusing.ts";
import type { Task } from "./scheduler.ts";
import type { Services } from "./services.ts";

const TOPIC = "figures";
const { sampleMs, historyMinutes } = ADMIN_LIMITS;
const SILENT_MS = 3 * sampleMs;
const PATIENCE_MS = { drain: 30_000, vitals: 2000 };

type Totals = Record<"at" | "runs" | "ms" | "overflows" | "sent" | "received", number>;
type Errand = keyof typeof PATIENCE_MS;
type Answer = { reply: unknown } | { refusal: RefusalData };

export class Fleet implements Task {
  readonly name = "figures";
  readonly #known = new Map<string, ProcessFigures & { heardAt: number }>();
  #totals: Totals;

  constructor(private readonly services: Services) {
    this.#totals = this.#count();
  }

  async watch(): Promise<void> {
    const { commons, scheduler } = this.services;
    await commons.presence.subscribe(TOPIC, (figures: ProcessFigures) => this.#hear(figures));
    await subscribeIPC(commons.presence, errandTopic(matchMaker.processId), (errand, [on]) =>
      this.#do(errand as Errand, on),
    );
    scheduler.wake(this, performance.now());
  }

  run(now: number): void {
    const { scheduler, gauges, liveBattles, capacity } = this.services;
    const [before, after] = [this.#totals, this.#count()];
    const gain = (name: keyof Totals): number => after[name] - before[name];
    const rate = (name: keyof Totals): number => Math.round((1000 * gain(name)) / Math.max(gain("at"), 1));
    this.#tell({
      // The same moments in every process, so that their charts line up.
      at: Math.round(Date.now() / sampleMs) * sampleMs,
      players: gauges.players,
      battles: liveBattles.local.size,
      stepMs: rounded(gain("ms") / Math.max(gain("runs"), 1)),
      longestMs: rounded(scheduler.longestMs),
      overflows: gain("overflows"),
      sent: rate("sent"),
      received: rate("received"),
      load: rounded(capacity.load),
    });
    this.#totals = after;
    scheduler.longestMs = 0;
    scheduler.wake(this, now + 1.5 * sampleMs - ((Date.now() + sampleMs / 2) % sampleMs));
  }

  figures(minutes: number): ProcessFigures[] {
    const since = Date.now() - minutes * 60_000;
    return [...this.#known.values()]
      .map(({ heardAt, status, samples, ...rest }) => ({
        ...rest,
        status:
          performance.now() - heardAt > SILENT_MS && rest.id !== matchMaker.processId ? ("gone" as const) : status,
        samples: samples.filter(({ at }) => at >= since),
      }))
      .filter(({ status, samples }) => status !== "gone" || samples.length > 0)
      .sort((a, b) => `${a.address} ${a.id}`.localeCompare(`${b.address} ${b.id}`));
  }

  async drain(on: boolean, id = matchMaker.processId): Promise<void> {
    if (!this.#living.includes(id)) throw new Refusal("no_such_process");
    await this.#ask(id, "drain", on);
  }

  /** By room, of the processes that answer. */
  async vitals(): Promise<Record<string, Vitals>> {
    const answers = await Promise.all(this.#living.map((id) => this.#ask(id, "vitals").catch(() => ({}))));
    return Object.assign({}, ...answers);
  }

  get #living(): string[] {
    const others = this.figures(0).filter(({ status }) => status !== "gone");
    return [...new Set([matchMaker.processId, ...others.map(({ id }) => id)])];
  }

  async #ask(id: string, errand: Errand, on?: boolean): Promise<unknown> {
    const { presence } = this.services.commons;
    const answer = await (id === matchMaker.processId
      ? this.#do(errand, on)
      : requestFromIPC<Answer>(presence, errandTopic(id), errand, [on], PATIENCE_MS[errand]).catch(() => {
          throw new Refusal("unanswered", "That process does not answer.");
        }));
    if ("refusal" in answer) throw new Refusal(answer.refusal.code, answer.refusal.message);
    return answer.reply;
  }

  async #do(errand: Errand, on?: boolean): Promise<Answer> {
    const { gauges, log } = this.services;
    try {
      if (errand === "vitals")
        return { reply: Object.fromEntries([...gauges.rooms].map((room) => [room.roomId, room.vitals()])) };
      await (on ? drain : undrain)(this.services);
      this.#tell();
      return { reply: null };
    } catch (error) {
      return { refusal: refusalFor(error, log).toJSON() };
    }
  }

  #count(): Totals {
    const { scheduler, gauges } = this.services;
    return { at: performance.now(), ...scheduler.cost, overflows: scheduler.overflows, ...gauges.bytes };
  }

  #tell(...samples: Sample[]): void {
    const { commons, capacity, library } = this.services;
    const figures: ProcessFigures = {
      id: matchMaker.processId,
      address: commons.publicAddress,
      status: capacity.closedFor ?? (capacity.takesBattles ? "ok" : "full"),
      content: library.content().hash,
      samples,
    };
    // While Redis is away, what is published would pile up.
    if (commons.isReachable()) commons.presence.publish(TOPIC, figures);
    else this.#hear(figures);
  }

  #hear(figures: ProcessFigures): void {
    const heardAt = performance.now();
    const keptMs = historyMinutes * 60_000;
    const samples = [...(this.#known.get(figures.id)?.samples ?? []), ...figures.samples].slice(-keptMs / sampleMs);
    this.#known.set(figures.id, { ...figures, samples, heardAt });
    for (const [id, known] of this.#known) if (heardAt - known.heardAt > keptMs) this.#known.delete(id);
  }
}

function errandTopic(host: string): string {
  return `errand:${host}`;
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
