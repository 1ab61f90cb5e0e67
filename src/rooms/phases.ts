// When in each patch's time a battle plays. Battles that play one after another find their code in the CPU's cache,
// so they share a phase; and once all phases are well used they spread evenly, so that no pass is long.
import { msOf } from "../sim/core/time.ts";

const PERIOD_MS = msOf(2);
/** In tenths of the period, each as far as can be from those before it. */
const OFFSETS = [0, 5, 2, 7, 4, 9, 1, 6, 3, 8];
/** So many real-time battles take two or three milliseconds. */
export const BATTLES_A_PHASE = 8;

export interface Phase {
  /** Its latest moment up to `now`. */
  before(now: number): number;
  leave(): void;
}

export class Phases {
  readonly #counts = new Map<string, number[]>();

  /** Each kind is counted by itself, since a sleeping duel weighs nothing beside an arena. */
  join(kind: string): Phase {
    const counts = this.#counts.get(kind) ?? OFFSETS.map(() => 0);
    this.#counts.set(kind, counts);
    const roomy = counts.findIndex((count) => count < BATTLES_A_PHASE);
    const index = roomy >= 0 ? roomy : counts.indexOf(Math.min(...counts));
    const offset = (OFFSETS[index]! * PERIOD_MS) / OFFSETS.length;
    counts[index]!++;
    return {
      before: (now) => offset + Math.floor((now - offset) / PERIOD_MS) * PERIOD_MS,
      leave: () => void counts[index]!--,
    };
  }
}
