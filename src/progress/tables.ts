// The content that stands at the top level of the files, outside any mode.
import { z } from "zod";
import { looks } from "../sim/combat/tables.ts";
import { periodsShape } from "../sim/core/cadence.ts";
import { colour, description, entries, label, type Shapes, settings, whole } from "../sim/core/tables.ts";
import { SOCIAL_TABLES } from "./social/tables.ts";

export const MAX_LEVEL = 90;

/** The world's periodic jobs, in the order in which they run. */
export const WORLD_JOBS = ["publishLobbies", "matchQueues", "freeIdleSeats"] as const;
export type WorldJob = (typeof WORLD_JOBS)[number];

export const MAIN_ATTRIBUTES = ["magic", "physique", "agility", "luck"] as const;
export const TRAITS = [...MAIN_ATTRIBUTES, "hp", "atk", "def", "crit", "critDamage"] as const;

/** What a player, a pet or a piece of gear adds to a fighter. */
export type Traits = Partial<Record<(typeof TRAITS)[number], number>>;

const traits: z.ZodType<Traits> = z.strictObject(
  Object.fromEntries(TRAITS.map((name) => [name, z.number().min(0).max(10_000).optional()])),
);

const growing = { base: traits.describe("At level 1"), growth: traits.default({}).describe("Added by each level") };

const percent = z.number().min(0).max(1000);

function speciesShape({ ref }: Shapes) {
  return z.strictObject({
    name: label,
    description,
    starter: z.boolean().default(false).describe("Whether a new player may choose it"),
    look: z.strictObject({
      body: z.enum(["blob", "bird", "beast", "shell", "ghost", "bat"]),
      crest: z.enum(["none", "flame", "leaf", "horns", "ears", "antennae", "fin", "crown", "bolt", "cap"]),
      colour,
      accent: colour,
    }),
    ...growing,
    skills: z.array(ref("artillery.skills")).length(4).describe("A free shot, two strength skills and an ultimate"),
  });
}

function itemShape({ ref }: Shapes) {
  return z.strictObject({
    ...looks,
    battle: z
      .strictObject({ skill: ref("artillery.skills"), carry: whole(1, 9).default(2).describe("The most per battle") })
      .optional()
      .describe("Makes it usable in artillery"),
    hatches: z.array(ref("pets")).min(1).max(200).optional().describe("Makes it an egg of one of these"),
  });
}

function progressShape({ ref }: Shapes) {
  return z.strictObject({
    levels: z
      .array(whole(1, 100_000_000))
      .length(MAX_LEVEL - 1)
      .describe("The exp from each level to the next, for players and pets"),
    player: z.strictObject(growing),
    start: z.strictObject({
      gold: whole(0, 1_000_000),
      items: z.array(z.strictObject({ item: ref("items"), count: whole(1, 99) })).max(20),
    }),
    rewards: z.strictObject({
      lossPercent: percent.describe("What a loss or a draw pays"),
      teamPercent: percent.describe("What a battle with allies pays"),
      botPercent: percent.describe("What a bot is worth"),
      repeatPercents: z.array(percent).min(1).max(100).describe("What an opponent is worth at each meeting in a day"),
      goldPerExp: z.number().min(0).max(1000),
      drops: z
        .array(z.strictObject({ item: ref("items"), percent: percent.max(100) }))
        .max(100)
        .describe("Each one's chance in a win that pays in full"),
    }),
  });
}

const weatherShape = z.strictObject({
  name: label,
  look: z.enum(["sun", "cloud", "wind", "storm"]).default("cloud"),
  wind: z.number().min(0).max(1).describe("The strongest wind, in px/tick²"),
  weight: whole(1, 1000).default(1).describe("How often it comes, against the others"),
});

const worldShape = z.strictObject({
  hourMs: whole(1000, 86_400_000).describe("A game hour, after which the weather changes"),
  idleHours: whole(1, 1000).describe("Game hours after which an idle player's seat in a room is freed"),
  cadence: periodsShape(WORLD_JOBS),
});

export const TABLES = {
  pets: entries(speciesShape),
  items: entries(itemShape),
  weathers: entries(() => weatherShape),
  progress: settings(progressShape),
  world: settings(() => worldShape),
  ...SOCIAL_TABLES,
};

export type Species = z.output<ReturnType<typeof speciesShape>>;
export type Item = z.output<ReturnType<typeof itemShape>>;
export type Weather = z.output<typeof weatherShape>;
