// Stars, and the talents that they make room for.
import { chance } from "../sim/core/random.ts";
import { MAX_STARS } from "./care-tables.ts";
import { type Content, lookUp } from "./content.ts";
import type { Holdings } from "./holdings.ts";
import { qualityOf } from "./kit.ts";
import { isAtCap, petLevelOf } from "./levels.ts";
import { isInUse } from "./pets.ts";
import type { PetView, Ruling } from "./records.ts";
import { credit } from "./tasks.ts";

export const MAX_GIVEN = 5;

export interface Merge {
  pet: string;
  stone: string;
  given: readonly string[];
}

type Objection =
  | "no_such_pet"
  | "no_such_item"
  | "wrong_item"
  | "stars_at_most"
  | "not_ready_to_merge"
  | "pet_in_use"
  | "pet_given_twice"
  | "pet_given_to_itself";

/** In whole percent: the figure that is shown is the one that is rolled. */
export function mergeOdds(content: Content, pet: PetView, stone: string, given: readonly PetView[]): number {
  const { odds, perExtraPet, perLevel } = content.progress.care.merging;
  const worth = (other: PetView): number =>
    qualityOf(content, other).mergeOdds + perLevel * (petLevelOf(content, other) - 1);
  const base = odds[pet.stars]! + (lookUp(content.items, stone)?.stone?.odds ?? 0) + perExtraPet * (given.length - 1);
  return Math.min(Math.floor(given.reduce((sum, other) => sum + worth(other), base)), 100);
}

/** The odds of a merge, or why it cannot be tried. */
export function weighMerge(
  holdings: Holdings,
  { pet: id, stone, given: ids }: Merge,
  battling: readonly string[],
): { odds: number } | { refusal: Objection } {
  const { content } = holdings.occasion;
  const pet = holdings.pet(id);
  const given = ids.flatMap((other) => holdings.pet(other) ?? []);
  if (!pet || given.length === 0 || given.length < ids.length) return { refusal: "no_such_pet" };
  if (given.includes(pet)) return { refusal: "pet_given_to_itself" };
  if (new Set(ids).size < ids.length) return { refusal: "pet_given_twice" };
  if (given.some((other) => isInUse(holdings.player, other, battling))) return { refusal: "pet_in_use" };
  if (pet.stars >= MAX_STARS) return { refusal: "stars_at_most" };
  if (!isAtCap(content, pet)) return { refusal: "not_ready_to_merge" };
  if (holdings.count(stone) === 0) return { refusal: "no_such_item" };
  if (!lookUp(content.items, stone)?.stone) return { refusal: "wrong_item" };
  return { odds: mergeOdds(content, pet, stone, given) };
}

/** The stone and the given pets are gone whether it works or not. */
export function merge(
  holdings: Holdings,
  plan: Merge,
  battling: readonly string[],
): Ruling<{ merged: boolean; odds: number }, Objection> {
  const weighed = weighMerge(holdings, plan, battling);
  if ("refusal" in weighed) return weighed;
  const pet = holdings.pet(plan.pet)!;
  holdings.gainItem(plan.stone, -1);
  for (const id of plan.given) holdings.losePet(holdings.pet(id)!);
  const merged = chance(holdings.occasion.random, weighed.odds);
  if (merged) holdings.changePet(pet, { stars: pet.stars + 1 });
  credit(holdings, "merge");
  return holdings.ruling({ merged, odds: weighed.odds });
}

/** A pet has a slot for each star. With `forget`, the new talent takes the place of that one. */
export function learnTalent(
  holdings: Holdings,
  { pet: id, talent, forget }: { pet: string; talent: string; forget?: string },
): Ruling<null, "no_such_pet" | "no_such_talent" | "talent_known" | "no_talent_slot" | "not_enough_gold"> {
  const pet = holdings.pet(id);
  if (!pet) return { refusal: "no_such_pet" };
  const cost = lookUp(holdings.occasion.content.talents, talent)?.gold;
  if (cost === undefined || (forget !== undefined && !pet.talents.includes(forget)))
    return { refusal: "no_such_talent" };
  if (pet.talents.includes(talent)) return { refusal: "talent_known" };
  const kept = pet.talents.filter((known) => known !== forget);
  if (kept.length >= pet.stars) return { refusal: "no_talent_slot" };
  if (holdings.player.gold < cost) return { refusal: "not_enough_gold" };
  holdings.gain("gold", -cost);
  holdings.changePet(pet, { talents: [...kept, talent] });
  return holdings.ruling(null);
}
