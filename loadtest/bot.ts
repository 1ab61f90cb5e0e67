// One client: its account, its connections, and the tools with which a scenario plays it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Room } from "@colyseus/sdk";
import { BattleLink, type Content, type LobbyLink, Refusal, Salvo, type Session } from "../src/client/index.ts";
import { between, type Random } from "../src/sim/core/random.ts";
import { Meter, socketOf } from "./sockets.ts";
import type { Tally } from "./tally.ts";

type AnyLink = Pick<LobbyLink, "status" | "reason" | "room" | "onChange">;

export class Bot {
  /** Both are set by `signIn`. */
  session!: Session;
  content!: Content;
  readonly salvo: Salvo;
  readonly meter = new Meter();
  /** How many times as long as asked its pauses are. */
  leisure = 1;
  #token: string;
  readonly #watched = new WeakSet<AnyLink>();
  readonly #cut = new WeakSet<Room>();
  #connectedAt: number | undefined;

  constructor(
    endpoint: string,
    token: string,
    readonly random: Random,
    readonly tally: Tally,
  ) {
    this.salvo = new Salvo(endpoint);
    this.#token = token;
  }

  /** Does what the browser game does for a player who comes back. */
  async signIn(): Promise<void> {
    const since = performance.now();
    this.#token = (await this.salvo.resume(this.#token)).token;
    this.session = await this.salvo.connect();
    this.#connectedAt = performance.now();
    this.session.onChange(() => this.#watchLinks());
    this.#watchLinks();
    const { lobby } = this.session;
    await lobby.request("profile");
    await lobby.request("browse");
    this.content = await this.salvo.content(lobby.latest.content!.hash);
    this.tally.joins.add(since);
  }

  /** Gives up its seats. */
  async leave(): Promise<void> {
    await this.session.leaveRoom();
    await this.session.lobby.leave();
  }

  /** Closes whatever is still open. The server holds those seats, as after a drop. */
  close(): void {
    if (this.#connectedAt === undefined) return;
    this.tally.traffic.overall.add(this.meter.bytes, performance.now() - this.#connectedAt);
    this.#connectedAt = undefined;
    this.session.close();
  }

  /** Waits for a random time, as a person would. */
  pause(leastMs: number, mostMs: number): Promise<void> {
    return sleep(between(this.random, leastMs, mostMs) * this.leisure);
  }

  /** Times a request. A battle's reply comes just behind the patch that shows its effect. */
  async timed<Reply>(command: Promise<Reply>): Promise<Reply> {
    const sentAt = performance.now();
    const reply = await command;
    this.tally.timeCommand(sentAt);
    return reply;
  }

  /** Counts a failure of `work` as an error and carries on. A refusal that a fair race explains is no error. */
  async attempt(work: Promise<unknown>, isRace: (code: string) => boolean = () => false): Promise<void> {
    await work.catch((error) => {
      if (!(error instanceof Refusal && isRace(error.code))) this.tally.fail(error);
    });
  }

  /** Cuts a link's connection as a bad network would. The link comes back by itself, and this drop is no error. */
  drop(link: AnyLink): void {
    if (link.status !== "open") return;
    this.#cut.add(link.room);
    socketOf(link.room).destroy();
  }

  #watchLinks(): void {
    const { lobby, room, battle } = this.session;
    for (const link of [lobby, room, battle]) if (link && !this.#watched.has(link)) this.#watch(link);
  }

  #watch(link: AnyLink): void {
    let { status } = link;
    this.#watched.add(link);
    this.meter.add(link.room);
    link.onChange(() => {
      if (link.status === status) return;
      status = link.status;
      if (status === "rejoining" && !this.#cut.has(link.room))
        this.tally.fail(new Refusal("dropped", link.reason!.message));
      if (status !== "open") return;
      this.meter.add(link.room);
      if (link instanceof BattleLink) this.tally.resumed.add(link.briefing.battleId);
    });
  }
}
