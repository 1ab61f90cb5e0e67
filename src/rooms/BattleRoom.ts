import type { Schema } from "@colyseus/schema";
import { BATTLE, briefingOf, type Report, reportOf, SPECTATOR, type Wire } from "../schema/battle.ts";
import { LIMITS } from "../schema/protocol.ts";
import { REFUSALS, Refusal, type RefusalCode } from "../schema/refusals.ts";
import { encodeWorld } from "../sim/core/codec.ts";
import type { Format, Result } from "../sim/core/mode.ts";
import { Feed } from "./feed.ts";
import type { Vitals } from "./gauges.ts";
import { Intermission } from "./intermission.ts";
import { type Head, Journal } from "./journal.ts";
import { type BattlePlan, endTopic } from "./launch.ts";
import { type Place, playersOf, Roster } from "./roster.ts";
import { Runner } from "./runner.ts";
import { type Entry, type Member, SeatedRoom } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import { eraseSeat, refreshCard, type Visitor } from "./visitors.ts";

/** One battle of any mode: commands in, patches out, and the result to the Store. */
export class BattleRoom extends SeatedRoom<typeof BATTLE, Schema> {
  override autoDispose = false;
  #head!: Head;
  #wire!: Wire;
  #format!: Format;
  #roster!: Roster;
  #journal!: Journal;
  #feed!: Feed;
  #runner!: Runner;
  #intermission: Intermission | undefined;
  #report: Report | undefined;
  /** Whether its end is in the paymaster's hands. */
  #isEnding = false;
  #linger: NodeJS.Timeout | undefined;
  #releaseContent = (): void => {};

  override onCreate({ services, plan }: { services: Services; plan: BattlePlan }): void {
    this.open(services);
    const { head, edition, world } = plan;
    const { mode, setup } = head;
    const wire = services.wires.get(mode)!;
    const rules = edition.rules.get(mode)!;
    this.#releaseContent = services.library.borrow(edition).release;
    this.metadata = { mode, map: setup.map };
    this.#head = head;
    this.#wire = wire;
    this.#format = edition.maps.get(mode)![setup.map]!.formats[setup.format]!;
    this.#roster = new Roster(plan.places);
    this.#journal = new Journal(this.roomId, services.scribe, world, this.#roster, plan.bookmark);
    this.#feed = new Feed(this, wire, world, this.#journal);
    this.#runner = new Runner(`${mode} battle`, rules, world, services.scheduler, {
      patchRate: wire.patchRate,
      takeInputs: (ticksToCome) => this.#feed.takeInputs(ticksToCome),
      played: (orders) => this.#journal.played(orders),
      publish: (events) => this.#feed.publish(events),
      slipped: () => this.#setClocks(),
      finished: (result) => void this.#finish(result),
      failed: (err) => {
        services.log.error({ err, battle: this.roomId, tick: world.tick }, "a battle broke down, and was set aside");
        this.close("battle_failed");
      },
    });

    const talk = services.chat.handlers(
      "battle",
      this.members,
      (member) => this.#teamOf(member),
      this.notify.bind(this),
    );
    this.serve(BATTLE.requests, {
      clock: () => this.#runner.tick,
      save: (member) => this.#save(member),
      ...talk,
      chat: (member, line) => {
        // Spectators hear, and could else tell a player what they see.
        this.#seatOf(member);
        return talk.chat(member, line);
      },
    });
    const order = (type: string) => (member: Member, payload: unknown) => this.#order(member, type, payload as object);
    this.serve(wire.commands, Object.fromEntries(Object.keys(wire.commands).map((type) => [type, order(type)])));

    services.liveBattles.begin(head);
    if (plan.isRecovered && !rules.result(world)) this.#interrupt();
    else this.#runner.start();
    for (const { visitor } of this.#awaited) this.enrol(visitor!, services.holdMs);
  }

  /** The PVP room sends a latecomer. */
  dropIn(visitor: Visitor, team: number): void {
    const arrival = !this.#isEnding && !this.isClosed && this.#roster.admit(visitor, team, this.#format);
    if (!arrival) return;
    void this.#runner.submit(arrival.seat, arrival.command);
    const watching = this.members.get(visitor.id);
    if (watching) this.remove(watching, "moved_on");
    for (const member of this.members.values()) this.#brief(member);
    this.enrol(visitor, this.services.holdMs);
  }

  override vitals(): Vitals {
    const { runs, ms } = this.#runner.cost;
    const { phase = "running" } = this.state as { phase?: string };
    return {
      ...super.vitals(),
      phase: this.#isEnding ? "over" : this.#intermission ? "paused" : phase,
      stepMs: ms / Math.max(runs, 1),
    };
  }

  /** Seats are given at the start, and by `dropIn`. Anyone else can only watch. */
  protected seat({ visitor, watch }: Entry): void {
    if (!watch) throw new Refusal("not_seated");
    if (!this.#head.isPublic || visitor.test !== this.#head.test) throw new Refusal("battle_private");
    if (this.#isEnding) throw new Refusal("battle_over");
    if (this.members.size - this.#players.length >= LIMITS.spectators) throw new Refusal("room_full");
  }

  protected changed(member: Member, how: "return" | "drop" | "card"): void {
    if (how === "card") return;
    const seat = member.isWatching ? SPECTATOR : this.#seatOf(member);
    if (!member.isWatching) void this.#runner.submit(seat, { type: how });
    if (member.client) this.#feed.connect(seat, this.#teamOf(member), member.client);
    else this.#feed.disconnect(seat);
    this.notify([member], "clock", this.#runner.tick);
    this.#announcePause([member]);
    this.#brief(member);
    if (this.#report) this.notify([member], "report", this.#report);
    this.#reviewPause();
  }

  protected left(member: Member): void {
    if (!member.isWatching) {
      this.#feed.disconnect(this.#seatOf(member));
      void this.#runner.submit(this.#seatOf(member), { type: "leave" });
    }
    if (this.#report && this.members.size === 0) this.close("battle_over");
  }

  protected closed(reason: RefusalCode): void {
    this.#intermission?.stop();
    clearTimeout(this.#linger);
    this.#releaseContent();
    if (this.#isEnding || !this.#runner) return;
    this.#end({ checkpoint: reason === "shutting_down" });
    if (reason === "shutting_down") return;
    const why = reason === "battle_failed" ? "failed" : reason === "battle_abandoned" ? "abandoned" : "closed";
    void this.services.paymaster.callOff(this.roomId, why, playersOf(this.#roster.places)).then(() => this.#sendHome());
  }

  get #awaited(): Place[] {
    return this.#roster.places.filter(({ visitor, hasLeft }) => visitor && !hasLeft);
  }

  get #players(): Member[] {
    return [...this.members.values()].filter(({ isWatching }) => !isWatching);
  }

  #seatOf({ id, isWatching }: Member): number {
    if (isWatching) throw new Refusal("only_watching");
    return this.#roster.seatOf(id);
  }

  #teamOf(member: Member): number {
    return member.isWatching ? SPECTATOR : this.#roster.places[this.#seatOf(member)]!.entrant.team;
  }

  #brief(member: Member): void {
    const entrants = this.#roster.places.map(({ entrant }) => entrant);
    const seat = member.isWatching ? SPECTATOR : this.#seatOf(member);
    this.notify([member], "briefing", briefingOf(this.#head, entrants, seat));
  }

  #setClocks(): void {
    this.#feed.restoreCredit();
    this.notify(this.members.values(), "clock", this.#runner.tick);
  }

  #interrupt(): void {
    for (const { visitor } of this.#awaited)
      void this.#runner.submit(this.#roster.seatOf(visitor!.id), { type: "drop" });
    this.#intermission = new Intermission(this.services.holdMs, {
      announce: () => this.#announcePause(this.members.values()),
      giveUp: () => this.close("battle_abandoned"),
      resume: async () => {
        await this.#journal.countTry();
        this.#intermission = undefined;
        this.#runner.start();
        this.#setClocks();
      },
    });
    this.#reviewPause();
  }

  #reviewPause(): void {
    const isBack = ({ visitor }: Place): boolean => this.members.get(visitor!.id)?.client !== undefined;
    this.#intermission?.review(this.#awaited, isBack, this.#format.dropIn === true);
  }

  #announcePause(members: Iterable<Member>): void {
    if (this.#intermission) this.notify(members, "pause", { resumesInMs: this.#intermission.resumesInMs });
  }

  async #order(member: Member, type: string, payload: object): Promise<void> {
    if (this.#intermission) throw new Refusal("battle_paused");
    const code = await this.#runner.submit(this.#seatOf(member), Object.assign(payload, { type }));
    if (code) throw new Refusal(code, this.#wire.refusals[code] ?? REFUSALS[code as RefusalCode] ?? code);
  }

  #end(last: { checkpoint: boolean }): void {
    this.#isEnding = true;
    this.services.liveBattles.end(this.roomId);
    this.#runner.stop();
    this.#journal.handIn(last);
  }

  async #save(member: Member): Promise<void> {
    if (!this.#format.saves) throw new Refusal("cannot_save");
    await this.#order(member, "drop", {});
    if (this.#isEnding) throw new Refusal("battle_over");
    this.#end({ checkpoint: false });
    const { mode, runId, setup, content: contentHash, rules: rulesVersion } = this.#head;
    const game = {
      mode,
      map: setup.map,
      runId,
      contentHash,
      rulesVersion,
      setup,
      world: encodeWorld(this.#runner.world),
    };
    const isSaved = await this.services.paymaster.save(this.roomId, {
      ...game,
      playerId: member.id,
      savedAt: Date.now(),
    });
    this.#sendHome();
    // After the reply.
    setImmediate(() => this.close(isSaved ? "battle_saved" : "battle_failed"));
    if (!isSaved) throw new Refusal("battle_failed");
  }

  async #finish(result: Result): Promise<void> {
    const { paymaster, keeper, library, holdMs } = this.services;
    this.#end({ checkpoint: false });
    const places = this.#roster.known;
    const playerIds = places.map(({ visitor }) => visitor?.id ?? null);
    const ending = {
      entrants: places.map(({ entrant }) => entrant),
      playerIds,
      result,
      usesPets: this.#wire.mode.usesPets,
    };
    const rewards = await paymaster.settle(this.roomId, ending, this.#journal.bookmark.size);
    this.#sendHome();
    if (!rewards) return this.close("battle_failed");

    this.#report = reportOf(result, rewards);
    this.notify(this.members.values(), "report", this.#report);
    if (this.members.size === 0) this.close("battle_over");
    else this.#linger = setTimeout(() => this.close("battle_over"), holdMs).unref();
    await Promise.allSettled(playerIds.map((id) => id && refreshCard(keeper, library.content(), id)));
  }

  /** The seats here are from now on only for reading the report. */
  #sendHome(): void {
    for (const { id } of this.#players) eraseSeat(this.roomName, id, this.roomId);
    this.presence.publish(endTopic(this.#head.home), null);
  }
}
