// A room whose seats belong to accounts and not to sockets. A reload, a drop and a takeover are then all the same
// thing: the account joins again, and finds its seat held.
import {
  CloseCode,
  Protocol as Codes,
  type Deferred,
  ErrorCode,
  getMessageBytes,
  Room,
  ServerError,
} from "@colyseus/core";
import type { Client } from "colyseus";
import {
  type Exchanges,
  type Handlers,
  LIMITS,
  type NoticeOf,
  type Protocol,
  parsePayload,
} from "../schema/protocol.ts";
import { Refusal, type RefusalCode, type RefusalData } from "../schema/refusals.ts";
import { MAX_SEATS } from "../sim/core/mode.ts";
import { guardFrames } from "./frames.ts";
import type { Vitals } from "./gauges.ts";
import { dismiss, explainRateLimit, guardSends, onceClosed, stopTimers } from "./internals.ts";
import { joinMessage, refusalFor } from "./refusing.ts";
import type { Services } from "./services.ts";
import { checkLogin, eraseSeat, type News, newsTopic, takeSeat, type Visitor, visitorOf } from "./visitors.ts";

/** More than this many unused reservations would let one member fill the room, and keep the others from returning. */
const MAX_RESERVATIONS = 3;

export interface Member extends Visitor {
  /** Undefined while the seat is only held. */
  client?: Client;
  isWatching: boolean;
  address?: string;
  activeAt: number;
  hold?: NodeJS.Timeout;
  reconnection?: Deferred<Client>;
  reservedAt: number[];
  hear(news: News): void;
}

/** What the door hands to `admit` and to `onJoin`. */
export interface Entry {
  visitor: Visitor;
  password?: string;
  watch?: boolean;
  /** Undefined for those whom no limit on addresses holds. */
  address?: string;
}

export abstract class SeatedRoom<P extends Protocol, State extends object = object> extends Room<{ state: State }> {
  /** Sockets and reservations, not seats: `seat` decides who gets those. */
  override maxClients = (MAX_SEATS + LIMITS.spectators) * (MAX_RESERVATIONS + 1);
  override maxMessagesPerSecond = LIMITS.messagesPerSecond;
  protected services!: Services;
  protected readonly members = new Map<string, Member>();
  protected isClosed = false;

  /** Gives a newcomer a seat, or throws a Refusal. */
  protected abstract seat(entry: Entry): void;
  /** The member's connection came or went, or their card changed. */
  protected abstract changed(member: Member, how: "return" | "drop" | "card"): void;
  protected abstract left(member: Member): void;

  /** News of a member that has nothing to do with their seat. */
  protected heard(_member: Member, _news: News): void {}

  vitals(): Vitals {
    return { players: [...this.members.values()].filter(({ client }) => client).length };
  }

  protected open(services: Services): void {
    this.services = services;
    this.seatReservationTimeout = services.reservationMs / 1000;
    stopTimers(this);
    guardFrames(this);
    this.onMessage("*", (client) => client.send("refused", new Refusal("unknown_message").toJSON()));
  }

  protected serve<Requests extends Exchanges>(requests: Requests, handlers: Handlers<Requests, Member>): void {
    for (const [name, { payload: shape }] of Object.entries(requests)) {
      this.onMessage(name, async (client, payload, context) => {
        try {
          const member = this.#memberOf(client);
          if (!member) throw new Refusal("not_seated");
          member.activeAt = Date.now();
          return (await handlers[name]!(member, parsePayload(shape, payload) as never)) ?? null;
        } catch (error) {
          const refusal = refusalFor(error, this.services.log).toJSON();
          return context.id === undefined ? client.send("refused", refusal) : context.reject(refusal);
        }
      });
    }
  }

  protected notify<Name extends keyof P["notices"] & string>(
    members: Iterable<Member>,
    name: Name,
    notice: NoticeOf<P, Name>,
  ): void {
    // Encoded once, however many hear it.
    let bytes: Uint8Array | undefined;
    for (const { client } of members) {
      if (!client) continue;
      bytes ??= getMessageBytes.raw(Codes.ROOM_DATA, name, notice);
      client.enqueueRaw(bytes);
    }
  }

  /** Called by the door before it reserves a socket, so that a race for the last seat is decided here, at once. */
  admit(entry: Entry): RefusalData | null {
    try {
      const member = this.#enter(entry);
      member.reservedAt = member.reservedAt.filter((at) => Date.now() - at < this.services.reservationMs);
      if (member.reservedAt.length >= MAX_RESERVATIONS) throw new Refusal("too_fast");
      member.reservedAt.push(Date.now());
      return null;
    } catch (error) {
      return refusalFor(error, this.services.log).toJSON();
    }
  }

  override async onJoin(client: Client, entry: Entry): Promise<void> {
    try {
      const { id, login } = entry.visitor;
      // A reservation can outlive its login.
      await checkLogin(this.services.keeper, id, login);
      if (entry.address) await this.services.capacity.checkAddress(entry.address);
      const member = this.#enter(entry);
      member.reservedAt.shift();
      member.address = entry.address;
      member.login = login;
      client.userData = id;
      this.#connect(member, client);
    } catch (error) {
      throw new ServerError(ErrorCode.APPLICATION_ERROR, joinMessage(refusalFor(error, this.services.log)));
    }
  }

  override onReconnect(client: Client): void {
    const member = this.members.get(client.userData);
    if (member) this.#connect(member, client);
    else dismiss(this, client, "not_seated");
  }

  override onDrop(client: Client, code?: number): void {
    explainRateLimit(client, code);
    const member = this.#memberOf(client);
    if (!member || this.isClosed) return;
    this.#hold(member);
    // This lets Colyseus's own SDK resume the connection by itself.
    const reconnection = this.allowReconnection(client, "manual");
    reconnection.catch(() => {});
    if ("reject" in reconnection) member.reconnection = reconnection;
  }

  override onLeave(client: Client): void {
    const member = this.#memberOf(client);
    if (member && !this.isClosed) this.remove(member);
  }

  override onUncaughtException(error: Error): void {
    if (!(error.cause instanceof ServerError || error.cause instanceof Refusal))
      this.services?.log.error({ err: error, room: this.roomId }, "a room failed");
  }

  override onBeforeShutdown(): void {
    this.close("shutting_down");
  }

  /** Also what the monitor calls. */
  override disconnect(): Promise<unknown> {
    this.close("room_closed");
    return Promise.resolve();
  }

  override onDispose(): void {
    this.#shut("room_closed");
  }

  protected close(reason: RefusalCode): void {
    if (this.#shut(reason)) void super.disconnect(CloseCode.CONSENTED);
  }

  /** The last thing that a room does, however it ends. */
  protected abstract closed(reason: RefusalCode): void;

  /** Holds a seat for a player who has yet to connect. */
  protected enrol(visitor: Visitor, holdMs: number, isWatching = false): Member {
    const { id } = visitor;
    const hear = (news: News): void => this.#hear(member, news);
    const member: Member = { isWatching, activeAt: Date.now(), reservedAt: [], hear, ...visitorOf(visitor) };
    takeSeat(this.#kindOf(member), id, this.roomId);
    this.members.set(id, member);
    member.hold = setTimeout(() => this.remove(member), holdMs);
    void this.presence.subscribe(newsTopic(id), hear);
    return member;
  }

  protected remove(member: Member, reason: RefusalCode = "not_seated"): void {
    this.#release(member, reason);
    this.left(member);
  }

  #enter(entry: Entry): Member {
    if (this.isClosed) throw new Refusal("no_such_room");
    const known = this.members.get(entry.visitor.id);
    if (known) return known;
    this.seat(entry);
    return this.enrol(entry.visitor, this.services.reservationMs, entry.watch);
  }

  /** An account has one seat of each kind. */
  #kindOf({ isWatching }: Member): string {
    return isWatching ? "spectator" : this.roomName;
  }

  #memberOf(client: Client): Member | undefined {
    const member = this.members.get(client.userData);
    return member?.client === client ? member : undefined;
  }

  #connect(member: Member, client: Client): void {
    this.#sever(member, "signed_in_elsewhere");
    guardSends(client);
    if (member.address) onceClosed(client, this.services.capacity.connect(member.address));
    member.client = client;
    this.changed(member, "return");
  }

  #hold(member: Member): void {
    member.client = undefined;
    member.hold ??= setTimeout(() => this.remove(member), this.services.holdMs);
    this.changed(member, "drop");
  }

  /** Ends the member's connection, and any wait for it to come back. */
  #sever(member: Member, reason: RefusalCode): void {
    const { client, reconnection, hold } = member;
    Object.assign(member, { client: undefined, reconnection: undefined, hold: undefined });
    clearTimeout(hold);
    reconnection?.reject(new Error(reason));
    if (client && this.clients.includes(client)) dismiss(this, client, reason);
  }

  #release(member: Member, reason: RefusalCode): void {
    this.#sever(member, reason);
    this.members.delete(member.id);
    this.presence.unsubscribe(newsTopic(member.id), member.hear);
    eraseSeat(this.#kindOf(member), member.id, this.roomId);
  }

  #shut(reason: RefusalCode): boolean {
    if (this.isClosed) return false;
    this.isClosed = true;
    for (const member of [...this.members.values()]) this.#release(member, reason);
    this.closed(reason);
    return true;
  }

  #hear(member: Member, news: News): void {
    if (news.type === "card") {
      member.card = news.card;
      this.changed(member, "card");
    } else if (news.type === "seated") {
      if (news.roomName === this.#kindOf(member) && news.roomId !== this.roomId) this.remove(member, "moved_on");
    } else if (news.type === "banned") {
      this.remove(member, "banned");
    } else if (news.type !== "login") {
      this.heard(member, news);
    } else if (news.login > member.login) {
      this.#sever(member, news.reason);
      this.#hold(member);
    }
  }
}
