import { isDeepStrictEqual } from "node:util";
import { matchMaker } from "@colyseus/core";
import { lookUp } from "../progress/content.ts";
import { censor } from "../progress/social/words.ts";
import { mirrorList } from "../schema/mirror.ts";
import { PVP, PvpState, type RoomSettings, SeatState } from "../schema/pvp.ts";
import { Refusal } from "../schema/refusals.ts";
import type { Format } from "../sim/core/mode.ts";
import type { BattleRoom } from "./BattleRoom.ts";
import type { Posting } from "./directory.ts";
import { invite } from "./friends.ts";
import { endTopic, launchBattle } from "./launch.ts";
import { isRunning } from "./register.ts";
import { type Entry, type Member, SeatedRoom } from "./SeatedRoom.ts";
import * as seating from "./seating.ts";
import type { Services } from "./services.ts";
import { type Visitor, visitorOf } from "./visitors.ts";

export interface PvpPlan {
  owner: Visitor;
  settings: RoomSettings;
}

/** Seats, teams, ready and start. It outlives its battles. */
export class PvpRoom extends SeatedRoom<typeof PVP, PvpState> {
  override autoDispose = false;
  override state = new PvpState().assign({ battle: "", botLevel: "normal" });
  #seats: seating.Seat[] = [];
  #format!: Format;
  #password = "";
  #isTest = false;
  /** From the owner's start until the battle is paid. */
  #isPlaying = false;
  readonly #kicked = new Set<string>();
  /** They need no password. */
  readonly #invited = new Set<string>();
  #stopPulse = (): void => {};

  override async onCreate({ services, owner, settings }: PvpPlan & { services: Services }): Promise<void> {
    this.open(services);
    services.capacity.check("room");
    this.#isTest = owner.test;
    this.state.ownerId = owner.id;
    this.#configure({
      ...settings,
      name: settings.name ?? owner.card.name,
      mode: settings.mode ?? [...services.wires.keys()][0],
    });
    seating.join(this.#seats, owner.id);
    this.enrol(owner, services.reservationMs);
    this.#publish();
    this.#stopPulse = services.pulse.on("freeIdleSeats", () => this.#freeIdleSeats());
    await this.presence.subscribe(endTopic(this.roomId), () => this.#resume());

    this.serve(PVP.requests, {
      sit: ({ id }, { seat }) => this.#arrange(() => seating.move(this.#seats, id, seat)),
      ready: ({ id }, { ready }) => this.#arrange(() => seating.setReady(this.#seats, ready, id)),
      configure: (member, changes) => this.#decree(member, () => this.#configure(changes)),
      setSeat: (member, { seat, holder }) => this.#decree(member, () => seating.setSeat(this.#seats, seat, holder)),
      kick: (member, { playerId }) => this.#decree(member, () => this.#kick(playerId)),
      start: (member, { resume }) => this.#start(member, resume),
      invite: (member, { playerId }) => this.#invite(member, playerId),
      ...services.chat.handlers("room", this.members, (member) => this.#teamOf(member), this.notify.bind(this)),
    });
  }

  protected seat({ visitor, password = "" }: Entry): void {
    if (visitor.test !== this.#isTest) throw new Refusal("no_such_room");
    if (this.#kicked.has(visitor.id)) throw new Refusal("kicked");
    const hasKey = this.#password === "" || password === this.#password || this.#invited.has(visitor.id);
    if (!hasKey) throw new Refusal("wrong_password");
    if (this.#isPlaying && !this.#takesLatecomers) throw new Refusal("room_playing");
    seating.join(this.#seats, visitor.id);
    this.#invited.delete(visitor.id);
  }

  protected changed(member: Member, how: string): void {
    if (how === "drop") seating.setReady(this.#seats, false, member.id);
    if (how === "return" && this.#takesLatecomers) {
      // The battle may have just ended, and then the latecomer waits here with the others.
      matchMaker
        .remoteRoomCall<BattleRoom>(this.state.battle, "dropIn", [visitorOf(member), this.#teamOf(member)])
        .catch(() => {});
    }
    this.#publish();
  }

  protected left({ id }: Member): void {
    seating.vacate(this.#seats, id);
    const stayers = [...this.members.values()];
    const heir = stayers.find(({ client }) => client) ?? stayers[0];
    if (heir && id === this.state.ownerId) this.state.ownerId = heir.id;
    if (heir) this.#publish();
    else this.close("room_closed");
  }

  protected closed(): void {
    this.#stopPulse();
    this.services.directory.board.remove(this.roomId);
  }

  #arrange(change: () => void): void {
    if (this.#isPlaying) throw new Refusal("room_playing");
    change();
    this.#publish();
  }

  #decree({ id }: Member, change: () => void): void {
    if (id !== this.state.ownerId) throw new Refusal("not_owner");
    this.#arrange(change);
  }

  /** What is not asked for stays as it is where it can, and is else the first that there is. */
  #choose({ mode = this.state.mode, map, format }: RoomSettings): void {
    const { state } = this;
    const maps = this.services.library.current.maps.get(mode);
    if (!maps) throw new Refusal("no_such_mode");
    map ??= mode === state.mode ? state.map : Object.keys(maps)[0]!;
    const formats = lookUp(maps, map)?.formats;
    if (!formats) throw new Refusal("no_such_map");
    format ??= mode === state.mode && lookUp(formats, state.format) ? state.format : Object.keys(formats)[0]!;
    const layout = lookUp(formats, format);
    if (!layout) throw new Refusal("no_such_format");
    this.#seats = seating.layOut(layout, this.#seats);
    this.#format = layout;
    // They were ready for another battle.
    if (mode !== state.mode || map !== state.map || format !== state.format) seating.setReady(this.#seats, false);
    state.assign({ mode, map, format });
  }

  #configure(settings: RoomSettings): void {
    const { name = this.state.name, botLevel = this.state.botLevel, password = this.#password } = settings;
    if (settings.mode ?? settings.map ?? settings.format) this.#choose(settings);
    if (password !== this.#password) this.#invited.clear();
    this.#password = password;
    this.state.assign({ name: censor(this.services.library.content(), name), botLevel });
  }

  async #invite(host: Member, playerId: string): Promise<void> {
    await invite(this.services, host, playerId, {
      roomId: this.roomId,
      roomName: this.state.name,
      mode: this.state.mode,
    });
    this.#invited.add(playerId);
  }

  #kick(playerId: string): void {
    const member = this.members.get(playerId);
    if (!member || playerId === this.state.ownerId) throw new Refusal("seat_empty");
    this.#kicked.add(playerId);
    this.remove(member, "kicked");
  }

  async #start(owner: Member, resume: boolean): Promise<void> {
    this.#decree(owner, () => {
      // The content may have been reloaded since the map was chosen.
      this.#choose({});
      if (resume && !this.#format.saves) throw new Refusal("no_such_save");
      seating.checkStart(this.#seats, owner.id, this.#format);
      this.services.capacity.check("battle");
      this.#isPlaying = true;
    });
    const { mode, map, format, botLevel: bot } = this.state;
    const seats = this.#seats
      .filter(seating.isTaken)
      .map(({ team, holder }) => (holder.kind === "player" ? { team, playerId: holder.id } : { team, bot }));
    const visitors = [...this.members.values()].map(visitorOf);
    try {
      this.state.battle = await launchBattle(this.services, {
        mode,
        map,
        format,
        seats,
        visitors,
        resume,
        home: this.roomId,
        isPublic: this.#password === "",
      });
      this.#publish();
    } catch (error) {
      this.#resume();
      throw error;
    }
  }

  get #takesLatecomers(): boolean {
    return this.state.battle !== "" && this.#format.dropIn === true;
  }

  #teamOf({ id }: Member): number | undefined {
    return seating.seatOfPlayer(this.#seats, id)?.team;
  }

  #resume(): void {
    this.#isPlaying = false;
    this.state.battle = "";
    seating.setReady(this.#seats, false);
    for (const member of this.members.values()) member.activeAt = Date.now();
    this.#publish();
  }

  /** The news of a battle's end can be lost with the process that took the battle over. */
  async #checkBattle(): Promise<void> {
    const { battle } = this.state;
    const isOver = battle !== "" && !(await isRunning(this.services.keeper.store, battle).catch(() => true));
    if (isOver && this.state.battle === battle) this.#resume();
  }

  #freeIdleSeats(): void {
    if (this.#isPlaying) return void this.#checkBattle();
    const { hourMs, idleHours } = this.services.library.content().world;
    for (const member of [...this.members.values()]) {
      if (Date.now() - member.activeAt >= hourMs * idleHours) this.remove(member, "idle");
    }
  }

  #publish(): void {
    if (this.isClosed) return;
    const { state } = this;
    state.hasPassword = this.#password !== "";
    mirrorList(state.seats, this.#seats, SeatState, (mirror, { team, holder }) => {
      const member = holder.kind === "player" ? this.members.get(holder.id) : undefined;
      const ready = holder.kind === "player" && holder.ready;
      const card = member?.card ?? { name: "", level: 0, pet: "" };
      mirror.assign({
        team,
        holder: holder.kind,
        playerId: member?.id ?? "",
        ...card,
        ready,
        connected: !!member?.client,
      });
    });
    this.broadcastPatch();

    const posting: Posting = {
      id: this.roomId,
      name: state.name,
      mode: state.mode,
      map: state.map,
      players: this.#seats.filter(seating.isTaken).length,
      seats: this.#seats.filter(({ holder }) => holder.kind !== "locked").length,
      hasPassword: state.hasPassword,
      playing: this.#isPlaying,
      joinable:
        this.#seats.some(({ holder }) => holder.kind === "nobody") && (!this.#isPlaying || this.#takesLatecomers),
      test: this.#isTest,
      ownerId: state.ownerId,
    };
    if (isDeepStrictEqual(posting, this.metadata)) return;
    void this.setMetadata(posting);
    this.services.directory.board.post(posting);
  }
}
