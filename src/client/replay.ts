// A replay behind the face of a live battle, so that one view serves both. The caller owns the clock.
import type { Schema } from "@colyseus/schema";
import type { Content } from "../progress/content.ts";
import { briefingOf, reportOf, SPECTATOR, type Wire } from "../schema/battle.ts";
import { Playback, type Scene, scenesOf } from "../schema/playback.ts";
import { Refusal } from "../schema/refusals.ts";
import { damaged, type Replay, readReplay } from "../schema/replay.ts";
import { TICKS_PER_SECOND } from "../sim/core/time.ts";
import { BattleLink } from "./battle.ts";

export class ReplayLink extends BattleLink {
  /** What the battle was played with, and its pictures by `file`. */
  readonly content: Content;
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly firstTick: number;
  readonly lastTick: number;
  readonly #replay: Replay;
  readonly #scenes: Scene[];
  readonly #playback = new Playback();
  /** How many scenes the state includes. */
  #shown = 0;
  #tick = 0;

  private constructor(replay: Replay) {
    super(() => Promise.reject(new Refusal("only_watching")));
    const { beginning, ending, pages } = replay;
    this.content = replay.content;
    this.files = replay.files;
    this.#replay = replay;
    this.#scenes = scenesOf(pages);
    this.firstTick = this.#scenes[0]!.tick;
    this.lastTick = Math.max(pages.at(-1)!.tick, this.firstTick);
    this.status = "open";
    this.hear("briefing", briefingOf(beginning, ending?.entrants ?? beginning.setup.entrants, SPECTATOR));
    this.seek(this.firstTick);
  }

  /** This, `seek` and `play` throw the refusal `bad_replay` for a damaged file. */
  static async read(file: Uint8Array): Promise<ReplayLink> {
    return new ReplayLink(await readReplay(file));
  }

  override get roomId(): string {
    return this.#replay.beginning.id;
  }

  /** A new object after a seek. */
  override get state(): InstanceType<Wire["State"]> & Schema {
    return this.#playback.state;
  }

  override get tick(): number {
    return this.#tick;
  }

  override get patchTick(): number {
    return this.#scenes[this.#shown - 1]!.tick;
  }

  /** Moves on by this much of the battle's time, with its events. */
  play(ms: number): void {
    this.#roll(this.#tick + (ms * TICKS_PER_SECOND) / 1000, true);
  }

  /** Jumps there, with no events on the way. */
  seek(tick: number): void {
    this.#shown = Math.max(
      this.#scenes.findLastIndex((scene) => "opening" in scene && scene.tick <= tick),
      0,
    );
    this.latest.report = undefined;
    this.#roll(tick, false);
  }

  override request(): Promise<never> {
    return Promise.reject(new Refusal("only_watching"));
  }

  override async leave(): Promise<void> {}

  override close(): void {}

  #roll(tick: number, isHeard: boolean): void {
    this.#tick = Math.min(Math.max(tick, this.firstTick), this.lastTick);
    for (let scene = this.#scenes[this.#shown]; scene && scene.tick <= this.#tick; scene = this.#scenes[this.#shown]) {
      if (isHeard && "events" in scene && scene.events.length > 0) this.hear("events", scene.events);
      try {
        this.#playback.show(scene);
      } catch (error) {
        throw damaged(error);
      }
      this.#shown++;
      if (isHeard) this.changed();
    }
    if (!isHeard) this.changed();
    const { ending } = this.#replay;
    if (ending && this.#tick === this.lastTick && !this.report) this.hear("report", reportOf(ending.result));
  }
}
