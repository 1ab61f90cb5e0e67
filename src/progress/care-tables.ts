// The shapes of the content about raising pets.
import { z } from "zod";
import { amountsShape } from "../sim/combat/attributes.ts";
import { looks } from "../sim/combat/tables.ts";
import { colour, label, whole } from "../sim/core/tables.ts";

export const MAX_IQ = 100;
export const MAX_STARS = 3;
export const LEVELS_PER_STAR = 30;

export const MAIN_ATTRIBUTES = ["magic", "physique", "agility", "luck"] as const;
export type MainAttribute = (typeof MAIN_ATTRIBUTES)[number];
export type Mains = Record<MainAttribute, number>;

export function mains<Value>(valueFor: (name: MainAttribute) => Value): Record<MainAttribute, Value> {
  return Object.fromEntries(MAIN_ATTRIBUTES.map((name) => [name, valueFor(name)])) as Record<MainAttribute, Value>;
}

export const gold = whole(0, 1_000_000);
const odds = z.number().min(0).max(100);

export const careShape = z.strictObject({
  qualities: z
    .array(
      z.strictObject({
        name: label,
        colour,
        percent: whole(1, 1000).describe("Of its species' main attributes"),
        iq: whole(0, MAX_IQ).describe("At hatching"),
        mergeOdds: odds.describe("What it adds to the odds of a merge that it is given to"),
      }),
    )
    .min(1)
    .max(10)
    .describe("From the plainest up. Pets are stored by their place in this list"),
  happiness: z.strictObject({
    start: whole(0, 1000),
    least: whole(0, 1000),
    most: whole(1, 1000).describe("Damage falls below 100, so what lies above is a reserve"),
    perBattle: whole(0, 1000).describe("What a battle takes"),
  }),
  iq: z
    .array(z.strictObject({ odds, items: whole(1, 99).describe("What a try costs") }))
    .length(MAX_IQ / 10)
    .describe("For an IQ of 0 to 9, of 10 to 19, and so on"),
  training: z.strictObject({
    gold,
    goldPerLevel: gold,
    attributes: z.strictObject(
      mains(() =>
        z.strictObject({
          down: whole(0, 1000).describe("The most that one training takes"),
          up: whole(0, 1000).describe("The most that it adds"),
          perIq: z.number().min(0).max(100).describe("The cap on all that training adds, for each point of IQ"),
        }),
      ),
    ),
  }),
  merging: z.strictObject({
    odds: z.array(odds).length(MAX_STARS).describe("For each star, with one plain pet of level 1"),
    perExtraPet: odds.describe("Added for each pet after the first"),
    perLevel: odds.describe("Added for each level that a given pet has gained"),
    starPercent: whole(0, 1000).describe("What a star adds to the main attributes"),
  }),
});

export const talentShape = z.strictObject({
  ...looks,
  gold: gold.describe("What learning it costs"),
  add: amountsShape(-100_000, 100_000).default({}).describe("Added to battle attributes while the pet fights"),
  percent: amountsShape(-100, 1000).default({}).describe("Percent added to them"),
});

export type Talent = z.output<typeof talentShape>;
