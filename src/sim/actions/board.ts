import type { Point } from "../core/math.ts";

/** What the actions of one running tree share. Actors appear by seat. */
export interface Board {
  /** Whose tree it is: the one who cast the skill, or who holds the buff. */
  caster: number;
  /** Whose attributes and credit its damage has: the caster, or the one who applied the buff. */
  source: number;
  /** The skill behind it. Unless a buff stands between, that sets its damage percent and life steal. */
  skill: string | null;
  /** The serial number of the buff behind it, or 0. */
  buff: number;
  /** Whether a stun cancels it. */
  interruptible: boolean;
  angle: number;
  power: number;
  /** Where it happens, when that is not at the caster. */
  at: Point | null;
  hit: number[];
  targets: number[];
}

export function createBoard(caster: number, rest: Partial<Board> = {}): Board {
  return {
    caster,
    source: caster,
    skill: null,
    buff: 0,
    interruptible: false,
    angle: 90,
    power: 50,
    at: null,
    hit: [],
    targets: [caster],
    ...rest,
  };
}
