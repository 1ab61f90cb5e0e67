import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { matchMaker } from "@colyseus/core";
import * as battles from "../db/battles.ts";
import type { Lineup } from "../progress/battles.ts";
import { lookUp } from "../progress/content.ts";
import { mirrorList } from "../schema/mirror.ts";
import { PVP, PvpState, type RoomSettings, SeatState } from "../schema/pvp.ts";
import { Refusal } from "../schema/refusals.ts";
import type { MapInfo } from "../sim/core/mode.ts";
import { type BattlePlan, endTopic } from "./BattleRoom.ts";
import { say } from "./chat.ts";
import type { Posting } from "./directory.ts";
import { granted } from "./refusing.ts";
import { type Entry, MAX_RESERVATIONS, type Member, SeatedRoom } from "./SeatedRoom.ts";
import * as seating from "./seating.ts";
import type { Services } from "./services.ts";
import type { Visitor } from "./visitors.ts";

export interface PvpPlan {
  owner: Visitor;
  settings: RoomSettings;
}

/** Seats, teams, ready and start. It outlives its battles. */
export class PvpRoom extends SeatedRoom<typeof PVP, PvpState> {
  override autoDispose = false;
  override maxClients = 16 * (MAX_RESERVATIONS + 1);
  override state = new PvpState().assign({ battle: "", botLevel: "normal" });
  #seats: seating.Seat[] = [];
  #password = "";
  #isTest = false;
  /** From the owner's start until the battle is paid. */
  #isPlaying = false;
  readonly #kicked = new Set<string>();
  #stopPulse = (): void => {};

  override async onCreate({ services, owner, settings }: PvpPlan & { services: Services }): Promise<void> {
    this.open(services);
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
      start: (member) => this.#start(member),
      chat: async (member, message) => {
        const teamOf = ({ id }: Member): number | undefined => seating.seatOfPlayer(this.#seats, id)?.team;
        const { hearers, line } = await say(services, this.members, teamOf, member, message);
        this.notify(hearers, "chat", line);
      },
    });
  }

  protected seat({ visitor, password = "" }: Entry): void {
    if (visitor.test !== this.#isTest) throw new Refusal("no_such_room");
    if (this.#kicked.has(visitor.id)) throw new Refusal("kicked");
    if (this.#password !== "" && password !== this.#password) throw new Refusal("wrong_password");
    if (this.#isPlaying) throw new Refusal("room_playing");
    seating.join(this.#seats, visitor.id);
  }

  protected changed({ id }: Member, how: string): void {
    if (how === "drop") seating.setReady(this.#seats, false, id);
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

  #mapsOf(mode: string): Record<string, MapInfo> {
    const maps = this.services.library.current.maps.get(mode);
    if (!maps) throw new Refusal("no_such_mode");
    return maps;
  }

  #layOut(mode: string, map: string): void {
    const info = lookUp(this.#mapsOf(mode), map);
    if (!info) throw new Refusal("no_such_map");
    this.#seats = seating.layOut(info, this.#seats);
  }

  #configure({ mode = this.state.mode, map, name, botLevel, password }: RoomSettings): void {
    const { state } = this;
    const chosen = map ?? (mode === state.mode ? state.map : Object.keys(this.#mapsOf(mode))[0]!);
    if (mode !== state.mode || chosen !== state.map) {
      this.#layOut(mode, chosen);
      // They were ready for another battle.
      seating.setReady(this.#seats, false);
    }
    this.#password = password ?? this.#password;
    state.assign({ mode, map: chosen, name: name ?? state.name, botLevel: botLevel ?? state.botLevel });
  }

  #kick(playerId: string): void {
    const member = this.members.get(playerId);
    if (!member || playerId === this.state.ownerId) throw new Refusal("seat_empty");
    this.#kicked.add(playerId);
    this.remove(member, "kicked");
  }

  async #start(owner: Member): Promise<void> {
    const { keeper, library, wires, paymaster } = this.services;
    const { mode, map, botLevel: bot } = this.state;
    this.#decree(owner, () => {
      // The content may have been reloaded since the map was chosen.
      this.#layOut(mode, map);
      seating.checkStart(this.#seats, owner.id);
      this.#isPlaying = true;
    });
    const seats = this.#seats
      .filter(seating.isTaken)
      .map(({ team, holder }) => (holder.kind === "player" ? { team, playerId: holder.id } : { team, bot }));
    const lineup: Lineup = { id: randomUUID(), mode, map, usesPets: wires.get(mode)!.mode.usesPets, seats };
    const visitors = [...this.members.values()].map(({ id, login, test, card }) => ({ id, login, test, card }));
    const { edition, release } = library.borrow();
    try {
      const entrants = await granted(battles.open(keeper, edition.content, lineup));
      const plan: BattlePlan = { lineup, entrants, visitors, content: edition.content.hash, home: this.roomId };
      this.state.battle = (await matchMaker.createRoom("battle", plan)).roomId;
      this.#publish();
    } catch (error) {
      void paymaster.callOff(lineup.id);
      this.#resume();
      throw error;
    } finally {
      release();
    }
  }

  #resume(): void {
    this.#isPlaying = false;
    this.state.battle = "";
    seating.setReady(this.#seats, false);
    for (const member of this.members.values()) member.activeAt = Date.now();
    this.#publish();
  }

  #freeIdleSeats(): void {
    if (this.#isPlaying) return;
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
      test: this.#isTest,
    };
    if (!isDeepStrictEqual(posting, this.metadata)) void this.setMetadata(posting);
  }
}
