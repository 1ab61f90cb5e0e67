// A replay's clock: it runs, stands, hurries and jumps.
import { signal } from "@preact/signals";
import type { ReplayLink, Report } from "../../../src/client/index.ts";
import { TICKS_PER_SECOND } from "../../../src/sim/core/time.ts";
import { watchKeys } from "../../battle/keys.ts";

/** A longer gap between two frames was a hidden tab or a stall, and is not made up for. */
const LONGEST_FRAME_MS = 250;
const SKIP_SECONDS = 5;
/** Lets the last blow be seen before the results cover it. */
const AFTERMATH_MS = 1000;

export class Projector {
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  /** From the start, to a tenth. */
  readonly seconds = signal(0);
  /** Set when it has played to its end. */
  readonly report = signal<Report | undefined>(undefined);
  readonly length: number;
  /** A drag asks for many jumps a frame, and only the last is made. */
  #wanted: number | undefined;
  #overMs = 0;

  constructor(
    private readonly link: ReplayLink,
    private readonly fail: (error: unknown) => void,
  ) {
    this.length = Math.ceil((link.lastTick - link.firstTick) / TICKS_PER_SECOND);
  }

  /** Answers with the way to stop. */
  start(): () => void {
    const life = new AbortController();
    let last = performance.now();
    const frame = (now: number): void => {
      if (life.signal.aborted) return;
      try {
        this.#advance(Math.min(Math.max(now - last, 0), LONGEST_FRAME_MS));
        last = now;
        requestAnimationFrame(frame);
      } catch (error) {
        this.fail(error);
      }
    };
    requestAnimationFrame(frame);
    const press = (key: string): void =>
      key === "toggle" ? this.toggle() : this.seek(this.seconds.value + (key === "on" ? SKIP_SECONDS : -SKIP_SECONDS));
    watchKeys({ Space: "toggle", ArrowLeft: "back", ArrowRight: "on" }, { press }, life.signal);
    return () => life.abort();
  }

  toggle(): void {
    this.isPlaying.value = !this.isPlaying.value;
    if (this.isPlaying.value && this.link.tick === this.link.lastTick) this.seek(0);
  }

  seek(seconds: number): void {
    this.#wanted = this.link.firstTick + seconds * TICKS_PER_SECOND;
    this.seconds.value = Math.min(Math.max(seconds, 0), this.length);
  }

  #advance(ms: number): void {
    const { link } = this;
    if (this.#wanted !== undefined) link.seek(this.#wanted);
    else if (this.isPlaying.value) link.play(ms * this.speed.value);
    this.#wanted = undefined;
    const isOver = link.tick === link.lastTick;
    this.seconds.value = isOver ? this.length : Math.round(((link.tick - link.firstTick) * 10) / TICKS_PER_SECOND) / 10;
    this.#overMs = isOver && this.isPlaying.value ? this.#overMs + ms : 0;
    if (this.#overMs < AFTERMATH_MS) return;
    this.isPlaying.value = false;
    this.report.value = link.report;
  }
}
