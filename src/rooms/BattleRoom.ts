import type { Schema } from "@colyseus/schema";
import type { Edition } from "../content/library.ts";
import { BATTLE, type Report, type Wire } from "../schema/battle.ts";
import { REFUSALS, Refusal, type RefusalCode } from "../schema/refusals.ts";
import { decodeWorld, encodeWorld } from "../sim/core/codec.ts";
import { type Arrival, type Entrant, type Format, MAX_SEATS, type Result } from "../sim/core/mode.ts";
import { Feed } from "./feed.ts";
import { type BattlePlan, endTopic } from "./launch.ts";
import { Runner } from "./runner.ts";
import { type Member, SeatedRoom } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import { eraseSeat, refreshCard, type Visitor } from "./visitors.ts";

/** One battle of any mode: commands in, patches out, and the result to the Store. */
export class BattleRoom extends SeatedRoom<typeof BATTLE, Schema> {
  override autoDispose = false;
  #plan!: BattlePlan;
  #wire!: Wire;
  #edition!: Edition;
  #feed!: Feed;
  #runner!: Runner;
  /** By seat, with those who dropped in. A bot has no player. */
  #entrants: Entrant[] = [];
  #playerIds: (string | null)[] = [];
  #report: Report | undefined;
  /** Whether its end is in the paymaster's hands. */
  #isEnding = false;
  #linger: NodeJS.Timeout | undefined;
  #releaseContent = (): void => {};

  override onCreate({ services, ...plan }: BattlePlan & { services: Services }): void {
    this.open(services);
    const { lineup, setup, checkpoint } = plan;
    const { edition, release } = services.library.borrow(services.library.find(plan.content));
    this.#releaseContent = release;
    const rules = edition.rules.get(lineup.mode)!;
    const wire = services.wires.get(lineup.mode)!;
    const world = checkpoint ? decodeWorld(checkpoint) : rules.create(setup);
    const feed = new Feed(this, wire, world);

    this.metadata = { mode: lineup.mode, map: lineup.map };
    this.#plan = plan;
    this.#wire = wire;
    this.#edition = edition;
    this.#feed = feed;
    this.#entrants = [...setup.entrants];
    this.#playerIds = lineup.seats.map((seat) => ("playerId" in seat ? seat.playerId : null));
    this.#runner = new Runner(`${lineup.mode} battle`, rules, world, services.scheduler, {
      patchRate: wire.patchRate,
      takeInputs: () => feed.takeInputs(),
      publish: (events) => feed.publish(events),
      slipped: () => {
        feed.restoreCredit();
        this.notify(this.members.values(), "clock", this.#runner.tick);
      },
      finished: (result) => void this.#finish(result),
      failed: (err) => {
        services.log.error({ err, battle: lineup.id, tick: world.tick }, "a battle broke down");
        this.close("battle_failed");
      },
    });
    for (const visitor of plan.visitors) this.enrol(visitor, services.holdMs);

    this.serve(BATTLE.requests, {
      clock: () => this.#runner.tick,
      save: (member) => this.#save(member),
      ...services.chat.handlers("battle", this.members, (member) => this.#teamOf(member), this.notify.bind(this)),
    });
    const order = (type: string) => (member: Member, payload: unknown) => this.#order(member, type, payload as object);
    this.serve(wire.commands, Object.fromEntries(Object.keys(wire.commands).map((type) => [type, order(type)])));
  }

  /** The PVP room sends a latecomer. Each player gets one seat in a battle, so leaving is for good. */
  dropIn(visitor: Visitor, team: number): void {
    const { dropIn, seatsPerTeam } = this.#format;
    const isThere = (id: string | null): boolean => id === null || this.members.has(id);
    const mates = this.#playerIds.filter((id, seat) => isThere(id) && this.#entrants[seat]!.team === team);
    const hasRoom = mates.length < seatsPerTeam && this.#entrants.length < MAX_SEATS;
    if (!dropIn || !hasRoom || this.#isEnding || this.isClosed || this.#playerIds.includes(visitor.id)) return;
    const arrival: Arrival = { type: "join", entrant: { name: visitor.card.name, level: visitor.card.level, team } };
    void this.#runner.submit(this.#entrants.length, arrival);
    this.#entrants.push(arrival.entrant);
    this.#playerIds.push(visitor.id);
    for (const member of this.members.values()) this.#brief(member);
    this.enrol(visitor, this.services.holdMs);
  }

  /** Seats are given at the start, and by `dropIn`. */
  protected seat(): void {
    throw new Refusal("not_seated");
  }

  protected changed(member: Member, how: "return" | "drop" | "card"): void {
    if (how === "card") return;
    const seat = this.#seatOf(member);
    void this.#runner.submit(seat, { type: how });
    if (member.client) this.#feed.connect(seat, this.#teamOf(member), member.client);
    else this.#feed.disconnect(seat);
    this.notify([member], "clock", this.#runner.tick);
    this.#brief(member);
    if (this.#report) this.notify([member], "report", this.#report);
  }

  protected left(member: Member): void {
    this.#feed.disconnect(this.#seatOf(member));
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

  get #format(): Format {
    const { lineup, setup } = this.#plan;
    return this.#edition.maps.get(lineup.mode)![setup.map]!.formats[setup.format]!;
  }

  #seatOf({ id }: Member): number {
    return this.#playerIds.indexOf(id);
  }

  #teamOf(member: Member): number {
    return this.#entrants[this.#seatOf(member)]!.team;
  }

  #brief(member: Member): void {
    const { lineup, setup, weather, content } = this.#plan;
    const entrants = this.#entrants.map(({ kit: _kit, ...entrant }) => entrant);
    const battle = { battleId: lineup.id, mode: lineup.mode, map: setup.map, format: setup.format, weather, content };
    this.notify([member], "briefing", { ...battle, entrants, seat: this.#seatOf(member) });
  }

  async #order(member: Member, type: string, payload: object): Promise<void> {
    const code = await this.#runner.submit(this.#seatOf(member), { ...payload, type });
    if (code) throw new Refusal(code, this.#wire.refusals[code] ?? REFUSALS[code as RefusalCode] ?? code);
  }

  async #save(member: Member): Promise<void> {
    if (!this.#format.saves) throw new Refusal("cannot_save");
    await this.#runner.submit(this.#seatOf(member), { type: "drop" });
    if (this.#isEnding || this.isClosed) throw new Refusal("battle_over");
    this.#isEnding = true;
    this.#runner.stop();
    const { lineup, setup, content: contentHash } = this.#plan;
    const { id, runId, mode, map } = lineup;
    const world = encodeWorld(this.#runner.world);
    const rulesVersion = this.#wire.mode.version;
    const save = {
      playerId: member.id,
      mode,
      map,
      runId,
      contentHash,
      rulesVersion,
      setup,
      world,
      savedAt: Date.now(),
    };
    const isSaved = await this.services.paymaster.save(id, save, this.#edition);
    this.#sendHome();
    // After the reply.
    setImmediate(() => this.close(isSaved ? "battle_saved" : "battle_failed"));
    if (!isSaved) throw new Refusal("battle_failed");
  }

  async #finish(result: Result): Promise<void> {
    const { paymaster, keeper, library, holdMs } = this.services;
    const playerIds = this.#playerIds.slice(0, result.seats.length);
    this.#isEnding = true;
    const entrants = this.#entrants.slice(0, result.seats.length);
    const rewards = await paymaster.settle(this.#plan.lineup.id, {
      entrants,
      playerIds,
      result,
      usesPets: this.#wire.mode.usesPets,
    });
    this.#sendHome();
    if (!rewards) return this.close("battle_failed");

    const seats = result.seats.map(({ outcome, quit, stats }, seat) => ({
      outcome,
      quit,
      stats,
      reward: rewards[seat] ?? null,
    }));
    this.#report = { ticks: result.ticks, seats };
    this.notify(this.members.values(), "report", this.#report);
    if (this.members.size === 0) this.close("battle_over");
    else this.#linger = setTimeout(() => this.close("battle_over"), holdMs).unref();
    await Promise.allSettled(playerIds.map((id) => id && refreshCard(keeper, library.content(), id)));
  }

  /** The seats here are from now on only for reading the report. */
  #sendHome(): void {
    for (const id of this.members.keys()) eraseSeat(this.roomName, id);
    this.presence.publish(endTopic(this.#plan.home), null);
  }
}
