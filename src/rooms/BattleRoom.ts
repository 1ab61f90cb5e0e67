import { randomUUID } from "node:crypto";
import type { Schema } from "@colyseus/schema";
import type { Lineup } from "../progress/battles.ts";
import { weatherAt } from "../progress/weather.ts";
import { BATTLE, type Briefing, type Report, type Wire } from "../schema/battle.ts";
import { REFUSALS, Refusal, type RefusalCode } from "../schema/refusals.ts";
import type { Entrant, Result } from "../sim/core/mode.ts";
import { say } from "./chat.ts";
import { Runner } from "./runner.ts";
import { MAX_RESERVATIONS, type Member, SeatedRoom } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import { eraseSeat, refreshCard, type Visitor } from "./visitors.ts";

/** Only the server makes one. The battle is already open in the Store. */
export interface BattlePlan {
  lineup: Lineup;
  entrants: Entrant[];
  visitors: Visitor[];
  /** The hash of the content to play by. */
  content: string;
  /** The PVP room to tell when it is over. */
  home: string;
}

export function endTopic(home: string): string {
  return `battle-over:${home}`;
}

/** One battle of any mode: commands in, patches out, and the result to the Store. */
export class BattleRoom extends SeatedRoom<typeof BATTLE, Schema> {
  override autoDispose = false;
  #plan!: BattlePlan;
  #wire!: Wire;
  #runner!: Runner;
  #briefing!: Omit<Briefing, "seat">;
  #report: Report | undefined;
  /** Whether its end is in the paymaster's hands. */
  #isEnding = false;
  #linger: NodeJS.Timeout | undefined;
  #releaseContent = (): void => {};

  override onCreate({ services, ...plan }: BattlePlan & { services: Services }): void {
    this.open(services);
    const { lineup, entrants, visitors } = plan;
    const { id: battleId, mode, map } = lineup;
    const edition = services.library.find(plan.content)!;
    const rules = edition.rules.get(mode)!;
    const wire = services.wires.get(mode)!;
    const weather = weatherAt(edition.content, Date.now());
    const world = rules.create({ map, seed: randomUUID(), wind: weather.wind, entrants });
    const state = new wire.State();
    wire.project(world, state);

    this.state = state;
    this.metadata = { mode, map };
    this.maxClients = entrants.length * (MAX_RESERVATIONS + 2);
    this.#plan = plan;
    this.#wire = wire;
    this.#releaseContent = services.library.borrow(edition).release;
    const roster = entrants.map(({ kit: _kit, ...entrant }) => entrant);
    this.#briefing = { battleId, mode, map, weather: weather.name, content: plan.content, entrants: roster };
    this.#runner = new Runner(`${mode} battle`, rules, world, wire.patchRate, services.scheduler, {
      publish: (events) => {
        if (events.length > 0) this.broadcast("events", events);
        wire.project(world, state);
        this.broadcastPatch();
      },
      slipped: () => this.notify(this.members.values(), "clock", this.#runner.tick),
      finished: (result) => void this.#finish(result),
      failed: (err) => {
        services.log.error({ err, battle: battleId, tick: world.tick }, "a battle broke down");
        this.close("battle_failed");
      },
    });
    for (const visitor of visitors) this.enrol(visitor, services.holdMs);

    this.serve(BATTLE.requests, {
      clock: () => this.#runner.tick,
      chat: async (member, message) => {
        const teamOf = (other: Member): number => entrants[this.#seatOf(other)]!.team;
        const { hearers, line } = await say(services, this.members, teamOf, member, message);
        this.notify(hearers, "chat", line);
      },
    });
    const order = (type: string) => (member: Member, payload: unknown) => this.#order(member, type, payload as object);
    this.serve(wire.commands, Object.fromEntries(Object.keys(wire.commands).map((type) => [type, order(type)])));
  }

  /** Every seat was given when the battle began. */
  protected seat(): void {
    throw new Refusal("not_seated");
  }

  protected changed(member: Member, how: "return" | "drop" | "card"): void {
    if (how === "card") return;
    const seat = this.#seatOf(member);
    void this.#runner.submit(seat, { type: how });
    if (how === "drop") return;
    this.notify([member], "clock", this.#runner.tick);
    this.notify([member], "briefing", { ...this.#briefing, seat });
    if (this.#report) this.notify([member], "report", this.#report);
  }

  protected left(member: Member): void {
    void this.#runner.submit(this.#seatOf(member), { type: "leave" });
    if (this.#report && this.members.size === 0) this.close("battle_over");
  }

  protected closed(): void {
    this.#runner?.stop();
    clearTimeout(this.#linger);
    this.#releaseContent();
    if (this.#isEnding || !this.#plan) return;
    void this.services.paymaster.callOff(this.#plan.lineup.id).then(() => this.#sendHome());
  }

  #seatOf({ id }: Member): number {
    return this.#plan.lineup.seats.findIndex((seat) => "playerId" in seat && seat.playerId === id);
  }

  async #order(member: Member, type: string, payload: object): Promise<void> {
    const code = await this.#runner.submit(this.#seatOf(member), { ...payload, type });
    if (code) throw new Refusal(code, this.#wire.refusals[code] ?? REFUSALS[code as RefusalCode] ?? code);
  }

  async #finish({ ticks, seats }: Result): Promise<void> {
    const { paymaster, keeper, library, holdMs } = this.services;
    const { lineup, entrants, visitors } = this.#plan;
    this.#isEnding = true;
    const rewards = await paymaster.settle(lineup.id, entrants, { ticks, seats });
    // The seats here are now only for reading the report.
    for (const id of this.members.keys()) eraseSeat(this.roomName, id);
    this.#sendHome();
    if (!rewards) return this.close("battle_failed");

    this.#report = {
      ticks,
      seats: seats.map(({ outcome, quit, stats }, seat) => ({ outcome, quit, stats, reward: rewards[seat] ?? null })),
    };
    this.notify(this.members.values(), "report", this.#report);
    if (this.members.size === 0) this.close("battle_over");
    else this.#linger = setTimeout(() => this.close("battle_over"), holdMs).unref();
    await Promise.allSettled(visitors.map(({ id }) => refreshCard(keeper, library.content(), id)));
  }

  #sendHome(): void {
    this.presence.publish(endTopic(this.#plan.home), null);
  }
}
