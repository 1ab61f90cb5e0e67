// One client: its account, its connections, and the tools with which a scenario plays it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Room } from "@colyseus/sdk";
import { BattleLink, type Content, type LobbyLink, Refusal, Salvo, type Session } from "../src/client/index.ts";
import { between, type Random } from "../src/sim/core/random.ts";
import { Meter, processOf, socketOf } from "./sockets.ts";
import type { Tally } from "./tally.ts";

type AnyLink = Pick<LobbyLink, "status" | "reason" | "room" | "onChange">;

/** What a server says while it is on its way down. */
const STOPPING = ["shutting_down", "draining"];
/** What a link hears when it comes back to a room that went with its process. */
const GONE = ["no_such_room", "battle_over"];

const contents = new Map<string, Promise<Content>>();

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
  /** The links that are coming back from a drop that the bot did not make, and when the last one stopped trying. */
  readonly #severed = new Set<AnyLink>();
  #mendedAt = 0;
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
    this.content = await this.contentOf(lobby.latest.content!.hash);
    this.tally.joins.add(since);
  }

  /** Browsers keep the content, so it is fetched once for all. A copy for each would fill this process. */
  contentOf(hash: string): Promise<Content> {
    if (!contents.has(hash)) {
      contents.set(hash, this.salvo.content(hash));
      contents.get(hash)!.catch(() => contents.delete(hash));
    }
    return contents.get(hash)!;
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
    const since = performance.now();
    await work.catch(async (error) => {
      if (error instanceof Refusal && isRace(error.code)) return;
      if (!(await this.wasInterrupted(error, since))) this.tally.fail(error);
    });
  }

  /** Does `work` again after each interruption. */
  async insist<Value>(work: () => Promise<Value>): Promise<Value> {
    for (;;) {
      const since = performance.now();
      try {
        return await work();
      } catch (error) {
        if (!(await this.wasInterrupted(error, since))) throw error;
      }
    }
  }

  /** Whether a drop or a restart explains a failure. It answers once that is over. The drop is judged by itself. */
  async wasInterrupted(error: unknown, since: number): Promise<boolean> {
    if (!(error instanceof Refusal)) return false;
    const { lobby } = this.session;
    const isStopping = STOPPING.includes(error.code);
    // A join can fail before any socket has heard that the server is gone.
    await (isStopping ? sleep(500) : lobby.request("whereabouts").catch(() => {}));
    while (this.#severed.size > 0) await sleep(50);
    return lobby.status === "open" && (isStopping || this.#mendedAt > since);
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
    let drop: { reason: Refusal; process: string } | undefined;
    this.#watched.add(link);
    this.meter.add(link.room);
    link.onChange(() => {
      if (link.status === status) return;
      status = link.status;
      if (drop) this.#judge(link, drop.reason, drop.process);
      const isUnplanned = status === "rejoining" && !this.#cut.has(link.room);
      drop = isUnplanned ? { reason: link.reason!, process: processOf(link.room) } : undefined;
      if (drop) this.#severed.add(link);
      if (status !== "open") return;
      this.meter.add(link.room);
      if (link instanceof BattleLink) this.tally.resumed.add(link.briefing.battleId);
    });
  }

  /** A drop is an error, unless it was the end of a process, and the server has answered since. */
  #judge(link: AnyLink, reason: Refusal, process: string): void {
    this.#severed.delete(link);
    this.#mendedAt = performance.now();
    const isRestart =
      link.status === "open" ? processOf(link.room) !== process : GONE.includes(link.reason?.code ?? "");
    if (isRestart) this.tally.processesLost.add(process);
    // The bot itself gave the link up, and what made it do so has been counted.
    else if (link.status === "open" || link.reason)
      this.tally.fail(link.reason ?? new Refusal("dropped", reason.message));
  }
}
