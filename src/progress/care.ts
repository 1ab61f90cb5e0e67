// Raising a pet: food, IQ and training.
import { between, chance } from "../sim/core/random.ts";
import { shortOf } from "./bag.ts";
import { MAX_IQ, type Mains, mains } from "./care-tables.ts";
import { type Content, lookUp } from "./content.ts";
import type { Holdings } from "./holdings.ts";
import { isAtCap, petLevelOf } from "./levels.ts";
import type { Pet, PetView, Ruling } from "./records.ts";
import { credit } from "./tasks.ts";

type Short = "no_such_pet" | "no_such_item" | "not_enough_items";

/** Whether this food would do the pet any good. */
export function wouldEat(content: Content, pet: PetView, item: string): boolean {
  const { happy = 0, exp = 0 } = lookUp(content.items, item)?.food ?? {};
  return (happy > 0 && pet.happy < content.progress.care.happiness.most) || (exp > 0 && !isAtCap(content, pet));
}

/** The pet stops eating when it has had enough, and the rest stays in the bag. */
export function feed(
  holdings: Holdings,
  { pet: id, item, count }: { pet: string; item: string; count: number },
): Ruling<{ eaten: number }, Short | "not_food" | "not_hungry"> {
  const { content } = holdings.occasion;
  const pet = holdings.pet(id);
  if (!pet) return { refusal: "no_such_pet" };
  const refusal = shortOf(holdings, item, count);
  if (refusal) return { refusal };
  const food = lookUp(content.items, item)?.food;
  if (!food) return { refusal: "not_food" };
  let eaten = 0;
  for (; eaten < count && wouldEat(content, pet, item); eaten++) {
    holdings.changePet(pet, { happy: Math.min(pet.happy + food.happy, content.progress.care.happiness.most) });
    holdings.gainPetExp(pet, food.exp);
  }
  if (eaten === 0) return { refusal: "not_hungry" };
  holdings.gainItem(item, -eaten);
  credit(holdings, "feed", eaten);
  return holdings.ruling({ eaten });
}

export function tire(holdings: Holdings, pet: Pet): void {
  const { least, perBattle } = holdings.occasion.content.progress.care.happiness;
  holdings.changePet(pet, { happy: Math.max(pet.happy - perBattle, least) });
}

/** The odds, in percent, and the cost of the next step. Undefined at the top. */
export function lessonFor({ progress }: Content, iq: number): { odds: number; items: number } | undefined {
  return iq < MAX_IQ ? progress.care.iq[Math.floor(iq / 10)] : undefined;
}

export function raiseIq(
  holdings: Holdings,
  { pet: id, item }: { pet: string; item: string },
): Ruling<{ raised: boolean; odds: number }, Short | "wrong_item" | "iq_at_most"> {
  const { content, random } = holdings.occasion;
  const pet = holdings.pet(id);
  if (!pet) return { refusal: "no_such_pet" };
  const lesson = lessonFor(content, pet.iq);
  if (!lesson) return { refusal: "iq_at_most" };
  const refusal = shortOf(holdings, item, lesson.items);
  if (refusal) return { refusal };
  if (!lookUp(content.items, item)?.teaches) return { refusal: "wrong_item" };
  holdings.gainItem(item, -lesson.items);
  const raised = chance(random, lesson.odds);
  if (raised) holdings.changePet(pet, { iq: pet.iq + 1 });
  credit(holdings, "raiseIq");
  return holdings.ruling({ raised, odds: lesson.odds });
}

export function trainingCost(content: Content, pet: PetView): number {
  const { gold, goldPerLevel } = content.progress.care.training;
  return gold + goldPerLevel * petLevelOf(content, pet);
}

/** The most that training can have added at this IQ. */
export function trainingCaps({ progress }: Content, iq: number): Mains {
  return mains((name) => Math.floor(progress.care.training.attributes[name].perIq * iq));
}

/** The offer is stored, so it outlives a reload and cannot be rolled again for free. A new one replaces it. */
export function train(
  holdings: Holdings,
  { pet: id }: { pet: string },
): Ruling<Mains, "no_such_pet" | "not_enough_gold" | "fully_trained"> {
  const { content, random } = holdings.occasion;
  const pet = holdings.pet(id);
  if (!pet) return { refusal: "no_such_pet" };
  const caps = trainingCaps(content, pet.iq);
  if (Object.values(mains((name) => pet[name] >= caps[name])).every(Boolean)) return { refusal: "fully_trained" };
  const cost = trainingCost(content, pet);
  if (holdings.player.gold < cost) return { refusal: "not_enough_gold" };
  const offer = mains((name) => {
    const { down, up } = content.progress.care.training.attributes[name];
    return Math.max(Math.min(pet[name] + between(random, -down, up), caps[name]), 0) - pet[name];
  });
  holdings.gain("gold", -cost);
  holdings.changePet(pet, { offer });
  credit(holdings, "train");
  return holdings.ruling(offer);
}

export function endTraining(
  holdings: Holdings,
  { pet: id, accept }: { pet: string; accept: boolean },
): Ruling<null, "no_such_pet" | "no_training"> {
  const pet = holdings.pet(id);
  if (!pet) return { refusal: "no_such_pet" };
  const { offer } = pet;
  if (!offer) return { refusal: "no_training" };
  holdings.changePet(pet, { ...(accept && mains((name) => pet[name] + offer[name])), offer: null });
  return holdings.ruling(null);
}
