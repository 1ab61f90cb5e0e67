// The content that stands at the top level of the files, outside any mode.
import { z } from "zod";
import { periodsShape } from "../sim/core/cadence.ts";
import { colour, description, entries, label, type Shapes, settings, whole } from "../sim/core/tables.ts";
import { careShape, talentShape } from "./care-tables.ts";
import { auctionShape, goodsShape, itemShape, MAX_LEVEL, taskShape, traits, wareShape } from "./goods-tables.ts";
import { SOCIAL_TABLES } from "./social/tables.ts";

export { MAX_LEVEL };

/** The world's periodic jobs, in the order in which they run. */
export const WORLD_JOBS = ["publishLobbies", "matchQueues", "callAuction", "freeIdleSeats", "restockShop"] as const;
export type WorldJob = (typeof WORLD_JOBS)[number];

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

function progressShape(shapes: Shapes) {
  const { ref } = shapes;
  return z.strictObject({
    levels: z
      .array(whole(1, 100_000_000))
      .length(MAX_LEVEL - 1)
      .describe("The exp from each level to the next, for players and pets"),
    player: z.strictObject(growing),
    start: goodsShape(shapes),
    care: careShape,
    auction: auctionShape,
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

const phrase = z.string().trim().min(1).max(200);
const translationShape = z
  .record(phrase, phrase)
  .describe("Names and descriptions in this language, by their original");

export const TABLES = {
  pets: entries(speciesShape),
  items: entries(itemShape),
  talents: entries(() => talentShape),
  wares: entries(wareShape),
  tasks: entries(taskShape),
  weathers: entries(() => weatherShape),
  translations: entries(() => translationShape),
  progress: settings(progressShape),
  world: settings(() => worldShape),
  ...SOCIAL_TABLES,
};

export type Species = z.output<ReturnType<typeof speciesShape>>;
export type Weather = z.output<typeof weatherShape>;
