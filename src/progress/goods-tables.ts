// The shapes of the content about items, the shop and tasks.
import { z } from "zod";
import { looks } from "../sim/combat/tables.ts";
import { description, label, type Shapes, whole } from "../sim/core/tables.ts";
import { gold, MAIN_ATTRIBUTES } from "./care-tables.ts";

export const MAX_LEVEL = 90;

export const TRAITS = [...MAIN_ATTRIBUTES, "hp", "atk", "def", "crit", "critDamage"] as const;

/** What a player, a pet or a piece of gear adds to a fighter. */
export type Traits = Partial<Record<(typeof TRAITS)[number], number>>;

export const traits: z.ZodType<Traits> = z.strictObject(
  Object.fromEntries(TRAITS.map((name) => [name, z.number().min(0).max(10_000).optional()])),
);

export const GEAR_SLOTS = ["weapon", "hat", "armour", "boots", "ring", "amulet"] as const;
export type GearSlot = (typeof GEAR_SLOTS)[number];

const level = whole(1, MAX_LEVEL).default(1).describe("The player's least level");

export function itemShape({ ref }: Shapes) {
  return z.strictObject({
    ...looks,
    sells: gold.default(0).describe("What the shop pays for one. At 0 it does not buy it"),
    battle: z
      .strictObject({ skill: ref("artillery.skills"), carry: whole(1, 9).default(2).describe("The most per battle") })
      .optional()
      .describe("Makes it usable in artillery"),
    hatches: z.array(ref("pets")).min(1).max(200).optional().describe("Makes it an egg of one of these"),
    qualities: z.array(whole(0, 1000)).min(1).max(10).optional().describe("An egg's weight for each quality"),
    gear: z.strictObject({ slot: z.enum(GEAR_SLOTS), level, adds: traits }).optional(),
    food: z.strictObject({ happy: whole(0, 1000).default(0), exp: whole(0, 1_000_000).default(0) }).optional(),
    teaches: z.boolean().optional().describe("Makes it pay for a try at a higher IQ"),
    stone: z
      .strictObject({ odds: whole(0, 100).default(0) })
      .optional()
      .describe("Makes it a stone for merging"),
    boost: whole(1, 1000).optional().describe("Percent added to battles' exp and gold while it is in the bag"),
    lastsMs: whole(1000, 366 * 86_400_000)
      .optional()
      .describe("Makes it a timed item. A stack runs out one by one"),
  });
}

export function goodsShape({ ref }: Shapes) {
  const stack = z.strictObject({ item: ref("items"), count: whole(1, 99) });
  return z.strictObject({ gold: gold.default(0), items: z.array(stack).max(20).default([]) });
}

export function wareShape({ ref }: Shapes) {
  return z.strictObject({
    item: ref("items"),
    price: gold.min(1),
    level,
    stock: whole(1, 999).optional().describe("How many each player may buy between restocks; any number if left out"),
    restocks: whole(1, 100_000).default(1).describe("It comes back at every so many of the shop's restocks"),
  });
}

/** Counted from when a task opens. */
export const DEEDS = ["battle", "win", "useItem", "feed", "train", "raiseIq", "hatch", "merge", "buy", "sell"] as const;
export type Deed = (typeof DEEDS)[number];

/** Read from what the player has, so it does not matter when they got it. */
export const MEASURES = ["level", "pets", "petLevel", "iq", "stars", "talents", "assistants", "gear"] as const;
export type Measure = (typeof MEASURES)[number];

export const TASK_KINDS = ["main", "daily", "side"] as const;

export function taskShape(shapes: Shapes) {
  const step = z.strictObject({
    goal: z.enum([...DEEDS, ...MEASURES]),
    count: whole(1, 1_000_000).default(1),
    mode: z.string().min(1).max(64).optional().describe("For battle and win: only this mode counts"),
  });
  return z.strictObject({
    name: label,
    description,
    kind: z.enum(TASK_KINDS),
    level,
    after: z.array(shapes.ref("tasks")).max(10).default([]).describe("Tasks that must be finished first"),
    steps: z.array(step).min(1).max(5).describe("All of them, in any order"),
    reward: goodsShape(shapes).extend({ exp: whole(0, 1_000_000).default(0).describe("Also for the fighting pet") }),
  });
}

export const auctionShape = z.strictObject({
  raisePercent: whole(1, 100).describe("The least by which a bid beats the last"),
  feePercent: whole(0, 100).describe("What the seller pays of the price"),
  mostCalls: whole(3, 100).describe("A lot closes at this call, however the bidding goes"),
});

export type Item = z.output<ReturnType<typeof itemShape>>;
export type Ware = z.output<ReturnType<typeof wareShape>>;
export type Task = z.output<ReturnType<typeof taskShape>>;
