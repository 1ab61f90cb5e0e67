// A typed connection to one room that outlives its socket. Seats belong to accounts, so coming back is just joining again.
import type { Room } from "@colyseus/sdk";
import { createNanoEvents, type Unsubscribe } from "nanoevents";
import type { NoticeOf, PayloadArgs, Protocol, ReplyOf } from "../schema/protocol.ts";
import { Refusal } from "../schema/refusals.ts";
import { closeRefusal, isPassing, joinRefusal, requestRefusal } from "./failures.ts";

export type LinkStatus = "joining" | "open" | "rejoining" | "closed";

export interface Route {
  /** `roomId` is given when coming back. */
  join(roomId?: string): Promise<Room>;
  /** The link is open once this has arrived: a notice's name, or "state". */
  awaits: string;
}

const LONGEST_PAUSE_MS = 3000;
const JOIN_PATIENCE_MS = 15_000;
const PATIENCE_MS = 5 * 60_000;

export class Link<P extends Protocol, State = undefined> {
  status: LinkStatus = "joining";
  /** Why it is rejoining or closed. Undefined after `leave`. */
  reason: Refusal | undefined;
  /** The last notice of each name. */
  readonly latest: { [Name in keyof P["notices"]]?: NoticeOf<P, Name> } = {};
  readonly #events = createNanoEvents();
  readonly #route: Route;
  #room!: Room;
  /** The socket whose ping has had no answer yet. */
  #probed: Room | undefined;

  constructor(route: Route) {
    this.#route = route;
  }

  get roomId(): string {
    return this.#room.roomId;
  }

  /** A new object after each rejoin: read it from here, and do not keep its parts. */
  get state(): State {
    return this.#room.state as State;
  }

  /** The Colyseus room of the present socket. */
  get room(): Room {
    return this.#room;
  }

  on<Name extends keyof P["notices"] & string>(name: Name, listener: (notice: NoticeOf<P, Name>) => void): Unsubscribe {
    return this.#events.on(`notice:${name}`, listener);
  }

  /** After each patch, and each change of `status`. */
  onChange(listener: () => void): Unsubscribe {
    return this.#events.on("change", listener);
  }

  /** Rejects with a Refusal. */
  async request<Name extends keyof P["requests"] & string>(
    name: Name,
    ...[payload]: PayloadArgs<P["requests"][Name]>
  ): Promise<ReplyOf<P["requests"][Name]>> {
    if (this.status !== "open") throw (this.status === "closed" && this.reason) || new Refusal("disconnected");
    try {
      return await this.#room.request(name, payload);
    } catch (error) {
      throw requestRefusal(error as Error);
    }
  }

  /** Resolves when `holds` does, and rejects if the link closes first. */
  until<T>(holds: () => T | undefined | false): Promise<T> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const value = this.status === "open" && holds();
        if (value) resolve(value);
        else if (this.status === "closed") reject(this.reason ?? new Refusal("disconnected"));
        else return;
        for (const stop of stops) stop();
      };
      const stops = [this.onChange(check), this.#events.on("notice", check)];
      check();
    });
  }

  /** With `persist`, it tries until it is refused for good, as it does after a drop. */
  async open(persist = false): Promise<this> {
    await (persist ? this.#keepJoining() : this.#join());
    return this;
  }

  /** Gives up the seat. */
  async leave(): Promise<void> {
    const wasOpen = this.status === "open";
    this.#become("closed");
    if (wasOpen) await this.#room.leave();
  }

  /** Closes the socket and keeps the seat, for as long as the server holds it. */
  close(reason?: Refusal): void {
    const wasOpen = this.status === "open";
    this.#become("closed", reason);
    if (wasOpen) this.#room.connection.close();
  }

  /** Call every few seconds. A browser cannot see the server's pings, so it would wait for ever on a silent socket. */
  probe(): void {
    if (this.#probed === this.#room) this.rejoin();
    if (this.status !== "open") return;
    const room = this.#room;
    this.#probed = room;
    this.knock(() => {
      if (this.#probed === room) this.#probed = undefined;
    });
  }

  protected knock(answered: () => void): void {
    this.#room.ping(answered);
  }

  /** Gives up on a socket that has gone silent. */
  rejoin(reason: Refusal = new Refusal("disconnected")): void {
    if (this.status !== "open") return;
    this.#become("rejoining", reason);
    this.#room.connection.close();
    void this.#keepJoining(this.roomId);
  }

  /** `noted` runs once the notice is in `latest`, and before any listener. */
  protected hear(name: string, notice: unknown, noted?: (name: string) => void): void {
    (this.latest as Record<string, unknown>)[name] = notice;
    noted?.(name);
    this.#events.emit(`notice:${name}`, notice);
    this.#events.emit("notice");
  }

  protected changed(): void {
    this.#events.emit("change");
  }

  async #keepJoining(roomId?: string): Promise<void> {
    const giveUp = performance.now() + PATIENCE_MS;
    const isWanted = (): boolean => this.status === "joining" || this.status === "rejoining";
    for (let pause = 200; isWanted(); pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      await this.#join(roomId).catch(async (refusal: Refusal) => {
        if (!isPassing(refusal) || performance.now() > giveUp) return this.#become("closed", refusal);
        // Spread out, so that a restarted server is not met by everyone at once.
        await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
      });
    }
  }

  async #join(roomId?: string): Promise<void> {
    const room = await inTime(this.#route.join(roomId)).catch((error) => Promise.reject(joinRefusal(error)));
    room.reconnection.enabled = false;
    const isCurrent = (): boolean => this.#room === room && this.status === "open";
    await new Promise<void>((resolve, reject) => {
      const arrived = (name: string): void => {
        if (name !== this.#route.awaits || this.#room === room) return;
        this.#room = room;
        if (this.status === "closed") room.connection.close();
        else this.#become("open");
        resolve();
      };
      room.onStateChange(() => (isCurrent() ? this.changed() : arrived("state")));
      room.onMessage("*", (name: string | number, notice: unknown) => this.hear(String(name), notice, arrived));
      room.onLeave((code, reason) => {
        const refusal = closeRefusal(code, reason);
        if (!isCurrent()) reject(refusal);
        else if (isPassing(refusal)) this.rejoin(refusal);
        else this.#become("closed", refusal);
      });
    });
  }

  #become(status: LinkStatus, reason?: Refusal): void {
    if (this.status === "closed") return;
    this.status = status;
    this.reason = reason;
    this.changed();
  }
}

/** A process that is paused takes connections, and never answers them. */
function inTime(joining: Promise<Room>): Promise<Room> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error("timeout"));
      joining.then(
        (late) => {
          late.reconnection.enabled = false;
          late.onMessage("*", () => {});
          late.connection.close();
        },
        () => {},
      );
    }, JOIN_PATIENCE_MS);
    joining.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
