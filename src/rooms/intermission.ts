// A battle that came back after a restart stands still until its players have come back too.
import type { Place } from "./roster.ts";

const COUNTDOWN_MS = 3000;
/** Once the battle could go on, how long it still waits for the others. */
const GRACE_MS = 10_000;

export interface Stagehands {
  /** The time of the restart has changed. */
  announce(): void;
  resume(): void;
  giveUp(): void;
}

export class Intermission {
  #resumesAt: number | undefined;
  #timer: NodeJS.Timeout;

  constructor(
    patienceMs: number,
    private readonly hands: Stagehands,
  ) {
    this.#timer = setTimeout(() => hands.giveUp(), patienceMs);
  }

  /** Null while too few are back. */
  get resumesInMs(): number | null {
    return this.#resumesAt === undefined ? null : Math.max(Math.round(this.#resumesAt - performance.now()), 0);
  }

  /** A side must not lose because its only player did not come back. Where players come and go, anyone will do. */
  review(awaited: readonly Place[], isBack: (place: Place) => boolean, dropIn: boolean): void {
    const teams = new Set(awaited.filter(isBack).map(({ entrant }) => entrant.team));
    const canGoOn = dropIn ? teams.size > 0 : awaited.every(({ entrant }) => teams.has(entrant.team));
    const waitMs = awaited.every(isBack) ? COUNTDOWN_MS : canGoOn ? GRACE_MS : undefined;
    if (waitMs === undefined || waitMs >= (this.resumesInMs ?? Number.POSITIVE_INFINITY)) return;
    this.#resumesAt = performance.now() + waitMs;
    this.stop();
    this.#timer = setTimeout(() => this.hands.resume(), waitMs);
    this.hands.announce();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
