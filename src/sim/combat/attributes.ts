import { z } from "zod";
import { whole } from "../core/tables.ts";

/** Every attribute that counts in a battle, with the value that it has unless something says otherwise. */
export const PLAIN_ATTRIBUTES = {
  hp: 1,
  atk: 100,
  def: 0,
  happy: 100,
  luck: 0,
  agility: 0,
  crit: 0,
  critDamage: 50,
  // The rest are percentages.
  speed: 100,
  damageDealt: 100,
  damageTaken: 100,
  extraTurn: 0,
};

export type Attributes = typeof PLAIN_ATTRIBUTES;
export type Attribute = keyof Attributes;
export const ATTRIBUTES = Object.keys(PLAIN_ATTRIBUTES) as Attribute[];

/** No attribute passes this, which keeps every product in the damage formula finite and on the wire. */
export const MAX_ATTRIBUTE = 1_000_000;

/** Amounts that are spent and refilled, unlike attributes. */
export const GAUGES = ["health", "strength", "anger"] as const;
export type Gauge = (typeof GAUGES)[number];

export type Amounts = Partial<Attributes>;

export function amountsShape(least: number, most: number): z.ZodType<Amounts> {
  return z.strictObject(Object.fromEntries(ATTRIBUTES.map((name) => [name, whole(least, most).optional()])));
}

export interface Modifier {
  add: Amounts;
  percent: Amounts;
}

/** Always worked out afresh from the base, so modifiers may end in any order. */
export function modified(base: Attributes, modifiers: readonly Modifier[]): Attributes {
  const attributes = { ...base };
  for (const name of ATTRIBUTES) {
    let sum = base[name];
    let percent = 100;
    for (const modifier of modifiers) {
      sum += modifier.add[name] ?? 0;
      percent += modifier.percent[name] ?? 0;
    }
    const value = Math.floor((Math.max(sum, 0) * Math.max(percent, 0)) / 100);
    attributes[name] = Math.min(Math.max(value, name === "hp" ? 1 : 0), MAX_ATTRIBUTE);
  }
  return attributes;
}
