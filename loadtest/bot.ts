// One client: its account, its connections, and the tools with which a scenario plays it.
import { setTimeout as sleep } from "node:timers/promises";
import { BattleLink, type Content, type LobbyLink, Refusal, Salvo, type Session } from "../src/client/index.ts";
import { between, type Random } from "../src/sim/core/random.ts";
import { Meter } from "./sockets.ts";
import type { Tally } from "./tally.ts";

type AnyLink = Pick<LobbyLink, "status" | "reason" | "room" | "onChange">;

export class Bot {
  /** Both are set by `signIn`. */
  session!: Session;
  content!: Content;
  readonly salvo: Salvo;
  readonly meter = new Meter();
  /** What its profile should say: what it began with, and every reward that it was shown. */
  exp = 0;
  readonly #token: string;
  readonly #watched = new WeakSet<AnyLink>();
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
    await this.salvo.resume(this.#token);
    this.session = await this.salvo.connect();
    this.#connectedAt = performance.now();
    this.session.onChange(() => this.#watchLinks());
    this.#watchLinks();
    const { lobby } = this.session;
    this.exp = (await lobby.request("profile")).exp;
    await lobby.request("browse");
    this.content = await this.salvo.content(lobby.latest.content!.hash);
    this.tally.joined++;
  }

  /** Checks that it kept what it was shown, and gives up its seats. */
  async leave(): Promise<void> {
    const { exp } = await this.session.lobby.request("profile");
    if (exp !== this.exp) {
      this.tally.fail(new Refusal("wrong_exp", `${this.salvo.login!.name} was shown ${this.exp} exp and has ${exp}.`));
    }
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
    return sleep(between(this.random, leastMs, mostMs));
  }

  /** Times a command to a battle. Its reply comes just behind the patch that shows its effect. */
  async timed(command: Promise<unknown>): Promise<void> {
    const sentAt = performance.now();
    await command;
    this.tally.commandMicroseconds.record(Math.ceil((performance.now() - sentAt) * 1000));
  }

  /** Counts a failure of `work` as an error and carries on. A refusal that a fair race explains is no error. */
  async attempt(work: Promise<unknown>, isRace: (code: string) => boolean = () => false): Promise<void> {
    await work.catch((error) => {
      if (!(error instanceof Refusal && isRace(error.code))) this.tally.fail(error);
    });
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
      if (status === "rejoining") this.tally.fail(new Refusal("dropped", link.reason!.message));
      if (status !== "open") return;
      this.meter.add(link.room);
      if (link instanceof BattleLink) this.tally.resumed.add(link.briefing.battleId);
    });
  }
}
