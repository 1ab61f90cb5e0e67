// One player's live connections: always the lobby, and a room, a queue and a battle while the account sits in them.
import type { Client, Room } from "@colyseus/sdk";
import { createNanoEvents, type Unsubscribe } from "nanoevents";
import type { LOBBY } from "../schema/lobby.ts";
import { type PayloadOf, PROTOCOL_VERSION, type ReplyOf } from "../schema/protocol.ts";
import type { PVP, PvpState, RoomSettings } from "../schema/pvp.ts";
import type { QUEUE, Quest } from "../schema/queue.ts";
import type { Refusal } from "../schema/refusals.ts";
import { BattleLink } from "./battle.ts";
import { joinRefusal } from "./failures.ts";
import { newKey } from "./keys.ts";
import { Link, type Route } from "./link.ts";

export type LobbyLink = Link<typeof LOBBY>;
export type PvpLink = Link<typeof PVP, PvpState>;
export type QueueLink = Link<typeof QUEUE>;

type Requests = (typeof LOBBY)["requests"];
type Keyed = { [Name in keyof Requests]: "key" extends keyof PayloadOf<Requests[Name]> ? Name : never }[keyof Requests];

const HEARTBEAT_MS = 5000;
const OPTIONS = { protocol: PROTOCOL_VERSION };

export class Session {
  readonly lobby: LobbyLink;
  /** A link stays here after it has closed, so that its `reason` can be read, until it is left or replaced. */
  room: PvpLink | undefined;
  battle: BattleLink | undefined;
  /** Set from `quickMatch` until its battle is joined, or the search ends. */
  queue: QueueLink | undefined;
  readonly #client: Client;
  readonly #events = createNanoEvents();
  #heartbeat: ReturnType<typeof setInterval> | undefined;
  #followed = "";

  private constructor(client: Client) {
    this.#client = client;
    this.lobby = this.#track(new Link({ join: () => client.joinOrCreate("lobby", OPTIONS), awaits: "content" }));
  }

  /** Joins the lobby, and goes back to any seat that the account holds. */
  static async open(client: Client): Promise<Session> {
    const session = new Session(client);
    await session.lobby.open();
    session.#listen();
    try {
      const { pvp, queue, battle } = await session.lobby.request("whereabouts");
      if (battle) await session.#follow(battle);
      if (pvp) await session.joinRoom(pvp).catch(unlessGone);
      if (queue) await session.#search(() => client.joinById(queue, OPTIONS)).catch(unlessGone);
    } catch (error) {
      session.close();
      throw error;
    }
    return session;
  }

  /** When `room`, `queue` or `battle` is set or unset, or any link's status changes. */
  onChange(listener: () => void): Unsubscribe {
    return this.#events.on("change", listener);
  }

  /** Sends a request that changes what the player keeps. After a drop it is sent again, and still applied once. */
  async change<Name extends Keyed>(
    name: Name,
    payload: Omit<PayloadOf<Requests[Name]>, "key">,
  ): Promise<ReplyOf<Requests[Name]>> {
    return this.#insist(name, { ...payload, key: newKey() });
  }

  /** Gives up any seat in a room. `nextBattle` waits for the match. The search outlives a restart of the server. */
  quickMatch(quest: Quest): Promise<QueueLink> {
    return this.#search(() => this.#enqueue(quest));
  }

  /** Refused with `matched` if it is too late. */
  async leaveQueue(): Promise<void> {
    const { queue } = this;
    await queue?.request("withdraw");
    this.queue = undefined;
    await queue?.leave();
  }

  createRoom(settings: RoomSettings = {}): Promise<PvpLink> {
    const create = (): ReturnType<Route["join"]> => this.#client.create("pvp", { ...settings, ...OPTIONS });
    return this.#enter((roomId) => (roomId ? this.#client.joinById(roomId, OPTIONS) : create()));
  }

  joinRoom(roomId: string, password?: string): Promise<PvpLink> {
    return this.#enter(() => this.#client.joinById(encodeURIComponent(roomId), { password, ...OPTIONS }));
  }

  /** Takes no seat. It is `battle` until it is left, or one of this player's own begins. */
  async watch(battleId: string): Promise<BattleLink> {
    const join = (): ReturnType<Route["join"]> =>
      this.#client.joinById(encodeURIComponent(battleId), { watch: true, ...OPTIONS });
    return this.#show(await new BattleLink(join).open());
  }

  async leaveRoom(): Promise<void> {
    const { room } = this;
    this.room = undefined;
    await Promise.all([this.leaveBattle(), room?.leave()]);
  }

  /** Goes back to the room. In a battle that is still on, this is quitting. */
  async leaveBattle(): Promise<void> {
    const { battle } = this;
    this.battle = undefined;
    this.#events.emit("change");
    await battle?.leave();
  }

  /** The battle that this player is in, or the next one. */
  nextBattle(): Promise<BattleLink> {
    const { queue } = this;
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.battle?.status === "open" && !this.battle.report && !this.battle.isWatching) resolve(this.battle);
        else if (this.queue) return;
        else if (queue?.reason) reject(queue.reason);
        else if (!this.room || this.room.status === "closed") reject(this.room?.reason ?? new Error("Not in a room."));
        else return;
        stop();
      };
      const stop = this.onChange(check);
      check();
    });
  }

  /** Closes every socket. Seats stay held for a while, as after a drop. */
  close(): void {
    clearInterval(this.#heartbeat);
    for (const link of [this.lobby, this.room, this.queue, this.battle]) link?.close(this.lobby.reason);
  }

  /** Sends a request again after each drop. */
  async #insist<Name extends keyof Requests>(name: Name, payload?: object): Promise<ReplyOf<Requests[Name]>> {
    for (;;) {
      await this.lobby.until(() => true);
      try {
        return await this.lobby.request<Name>(name, ...([payload] as never));
      } catch (error) {
        if ((error as Refusal).code !== "disconnected") throw error;
        this.lobby.rejoin();
      }
    }
  }

  #enqueue({ mode, teamSize }: Quest): Promise<Room> {
    return this.#client.joinOrCreate("queue", { mode, teamSize, ...OPTIONS });
  }

  async #search(enter: () => Promise<Room>): Promise<QueueLink> {
    const startOver = (error: unknown): Promise<Room> =>
      isGone(error) ? this.#enqueue(queue.latest.waiting!) : Promise.reject(error);
    const join: Route["join"] = (roomId) =>
      roomId ? this.#client.joinById(roomId, OPTIONS).catch(startOver) : enter();
    const queue: QueueLink = await new Link<typeof QUEUE>({ join, awaits: "waiting" }).open();
    this.queue?.close();
    this.room?.close();
    this.room = undefined;
    this.queue = this.#track(queue);
    this.#events.emit("change");
    void queue.until(() => false).catch(() => this.#endSearch(queue));
    return queue;
  }

  /** However the queue's link has closed, since a drop may have swallowed the word that a battle was found. */
  async #endSearch(queue: QueueLink): Promise<void> {
    await this.#findBattle();
    if (this.queue === queue) this.queue = undefined;
    this.#events.emit("change");
  }

  async #findBattle(): Promise<void> {
    const seats = await this.#insist("whereabouts").catch(() => undefined);
    if (seats?.battle) await this.#follow(seats.battle);
  }

  async #enter(route: Route["join"]): Promise<PvpLink> {
    // A room does not outlive a restart, but a battle that it had just begun does.
    const join: Route["join"] = (roomId) =>
      route(roomId).catch(async (error) => {
        if (roomId && isGone(error)) await this.#findBattle();
        throw error;
      });
    const room = await new Link<typeof PVP, PvpState>({ join, awaits: "state" }).open();
    this.room?.close();
    this.room = this.#track(room);
    const follow = (): void => {
      if (room.status === "open" && room.state.battle) void this.#follow(room.state.battle);
    };
    room.onChange(follow);
    follow();
    this.#events.emit("change");
    return room;
  }

  /** Joins each battle once, so that one who has left it is not pulled back. */
  async #follow(roomId: string): Promise<void> {
    if (this.#followed === roomId) return;
    this.#followed = roomId;
    const battle = new BattleLink(() => this.#client.joinById(roomId, OPTIONS));
    await battle.open(true).catch(() => {});
    if (battle.status !== "open") return;
    if (this.lobby.status === "closed") return battle.close();
    this.#show(battle);
  }

  #show(battle: BattleLink): BattleLink {
    void this.battle?.leave();
    this.battle = this.#track(battle);
    this.#events.emit("change");
    return battle;
  }

  #track<L extends Pick<LobbyLink, "status" | "onChange">>(link: L): L {
    let { status } = link;
    link.onChange(() => {
      if (link.status === status) return;
      status = link.status;
      this.#events.emit("change");
    });
    return link;
  }

  #listen(): void {
    this.#heartbeat = setInterval(() => {
      for (const link of [this.lobby, this.room, this.queue, this.battle]) link?.probe();
    }, HEARTBEAT_MS);
    this.lobby.onChange(() => {
      if (this.lobby.status === "closed") this.close();
    });
  }
}

function isGone(joinError: unknown): boolean {
  return joinRefusal(joinError).code === "no_such_room";
}

function unlessGone(refusal: Refusal): void {
  if (!["no_such_room", "wrong_password", "room_playing", "room_full", "not_seated"].includes(refusal.code))
    throw refusal;
}
