// Whoever can cast, be hurt and hold buffs: a pet, a plane or a tank. Modes add their own fields.
import { clamp } from "../core/math.ts";
import type { Wait } from "../core/wait.ts";
import { type Amounts, type Attributes, type Gauge, PLAIN_ATTRIBUTES } from "./attributes.ts";

export const MAX_STRENGTH = 100;
export const MAX_ANGER = 100;

export interface HeldBuff {
  id: string;
  /** Tells this holding from an earlier one of the same buff. */
  serial: number;
  /** The serial number at which it was last applied or refreshed. */
  renewed: number;
  /** The seat that applied it, which is credited with what it does. */
  source: number;
  /** The skill that applied it, if one did. */
  skill: string | null;
  /** What is left of each way to end; NEVER where the buff has no such end. */
  triggers: number;
  rounds: number;
  endsAt: number;
  /** What its trees added with `modifyAttr`. It goes when the buff goes. */
  added: Amounts;
}

export interface Actor {
  seat: number;
  team: number;
  level: number;
  x: number;
  y: number;
  health: number;
  strength: number;
  anger: number;
  base: Attributes;
  /** The base with the buffs applied. */
  attributes: Attributes;
  buffs: HeldBuff[];
  wait: Wait;
}

export function createActor(seat: number, team: number, level: number, given: Attributes): Actor {
  // A world's hash depends on the order of keys, which a stored setup may have lost.
  const base = { ...PLAIN_ATTRIBUTES, ...given };
  return {
    seat,
    team,
    level,
    x: 0,
    y: 0,
    health: base.hp,
    strength: MAX_STRENGTH,
    anger: 0,
    base,
    attributes: { ...base },
    buffs: [],
    wait: { until: 0, queued: [] },
  };
}

export function isAlive(actor: Actor): boolean {
  return actor.health > 0;
}

/** Answers with how much really changed. */
export function changeGauge(actor: Actor, gauge: Gauge, by: number): number {
  const most = gauge === "health" ? actor.attributes.hp : gauge === "anger" ? MAX_ANGER : MAX_STRENGTH;
  const before = actor[gauge];
  actor[gauge] = clamp(before + by, 0, most);
  return actor[gauge] - before;
}
