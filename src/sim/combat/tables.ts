// The shapes of skills and buffs. Each mode has its own tables of them, since each adds its own actions.
import { z } from "zod";
import type { Grammar } from "../actions/action.ts";
import { colour, description, label, whole } from "../core/tables.ts";
import { MAX_ANGER, MAX_STRENGTH } from "./actor.ts";
import { amountsShape } from "./attributes.ts";

export const TRIGGERS = ["applied", "beforeTurn", "afterTurn", "onFight", "attacking", "hit", "removed"] as const;
export type Trigger = (typeof TRIGGERS)[number];

const ICONS = [
  ...["shot", "fan", "waves", "rain", "burst", "drill", "flame", "drop", "snow", "bolt", "leaf", "skull"],
  ...["heart", "fang", "shield", "sword", "star", "portal", "swap", "clock", "wing", "spiral", "flask", "egg", "gem"],
  ...["sling", "hat", "armour", "boot", "ring", "amulet", "fruit", "bone", "book", "coin"],
] as const;

export const looks = {
  name: label,
  description,
  icon: z.enum(ICONS).default("star"),
  colour: colour.default("#ffc94d"),
};

export function skillShape(grammar: Grammar) {
  return z.strictObject({
    ...looks,
    target: z
      .enum(["aim", "ground", "self", "allies", "enemies"])
      .default("aim")
      .describe("aim (at an enemy) and ground (at a place) take an angle; the others pick the tree's first targets"),
    strength: whole(0, MAX_STRENGTH).default(0).describe("Strength that it costs"),
    anger: whole(0, MAX_ANGER).default(0).describe("Anger that it costs"),
    cooldown: whole(0, 600_000).default(0).describe("In artillery, how many own turns it sits out"),
    damage: whole(0, 10_000).default(100).describe("Percent of the normal damage"),
    lifeSteal: whole(0, 1000).default(0).describe("Percent of the damage that heals the caster"),
    botWhen: grammar.condition.optional().describe("Bots use it only when this holds"),
    tree: grammar.tree,
  });
}

export function buffShape(grammar: Grammar) {
  return z.strictObject({
    ...looks,
    debuff: z.boolean().default(false),
    category: z.string().min(1).max(40).optional().describe("An actor holds one buff of a category; by default its id"),
    priority: whole(0, 1000).default(0).describe("Higher replaces, equal refreshes, lower is refused"),
    add: amountsShape(-100_000, 100_000).default({}).describe("Added to attributes while it lasts"),
    percent: amountsShape(-100, 1000).default({}).describe("Percent added to attributes while it lasts"),
    stuns: z.boolean().default(false),
    immune: z.boolean().default(false).describe("Blocks new debuffs"),
    on: z.strictObject(Object.fromEntries(TRIGGERS.map((name) => [name, grammar.tree.optional()]))).default({}),
    ends: z
      .strictObject({
        triggers: whole(1, 1000).optional().describe("After its triggers, but applied and removed, ran this often"),
        rounds: whole(1, 1000).optional().describe("In artillery, after this many of the holder's turns"),
        ms: whole(1, 3_600_000).optional(),
      })
      .describe("Whichever comes first. With none, it lasts until it is dispelled"),
  });
}

export type Skill = z.output<ReturnType<typeof skillShape>>;
export type Buff = z.output<ReturnType<typeof buffShape>>;

export function skillTree(skill: string): string {
  return `skills.${skill}.tree`;
}

export function buffTree(buff: string, trigger: Trigger): string {
  return `buffs.${buff}.on.${trigger}`;
}

export function impactTree(shell: string): string {
  return `shells.${shell}.onImpact`;
}
