// Getting pets, letting them go, and choosing who fights and who assists.
import { oneOf, weighted } from "../sim/core/random.ts";
import { type Content, lookUp } from "./content.ts";
import { Holdings } from "./holdings.ts";
import type { Occasion, Pet, Player, Ruling } from "./records.ts";
import { credit } from "./tasks.ts";

export const MAX_PETS = 99;
export const MAX_ASSISTANTS = 2;

export function starters({ pets }: Content): string[] {
  return Object.keys(pets).filter((id) => pets[id]!.starter);
}

export function createPlayer(
  { id, name, species }: { id: string; name: string; species?: string },
  occasion: Occasion,
): Ruling<null, "not_a_starter"> {
  const { content, random } = occasion;
  const choice = species ?? oneOf(random, starters(content));
  if (!starters(content).includes(choice)) return { refusal: "not_a_starter" };
  const holdings = new Holdings(
    { id, version: 0, name, exp: 0, gold: 0, fightingPet: "", pets: [], items: [], tasks: [] },
    occasion,
  );
  holdings.player.fightingPet = holdings.gainPet(choice).id;
  holdings.gainGoods(content.progress.start);
  return holdings.ruling(null);
}

export function hatch(
  holdings: Holdings,
  { item }: { item: string },
): Ruling<{ pet: string; species: string; quality: number }, "no_such_item" | "not_an_egg" | "too_many_pets"> {
  const { content, random } = holdings.occasion;
  const { pets } = holdings.player;
  if (holdings.count(item) === 0) return { refusal: "no_such_item" };
  const { hatches: brood, qualities = [1] } = lookUp(content.items, item) ?? {};
  if (!brood) return { refusal: "not_an_egg" };
  if (pets.length >= MAX_PETS) return { refusal: "too_many_pets" };
  const unowned = brood.filter((species) => pets.every((pet) => pet.species !== species));
  const species = oneOf(random, unowned.length > 0 ? unowned : brood);
  const quality = weighted(random, [...qualities.keys()], (rank) => qualities[rank]!);
  holdings.gainItem(item, -1);
  credit(holdings, "hatch");
  return holdings.ruling({ pet: holdings.gainPet(species, quality).id, species, quality });
}

export function choosePet(holdings: Holdings, { pet: id }: { pet: string }): Ruling<null, "no_such_pet"> {
  const pet = holdings.pet(id);
  if (!pet) return { refusal: "no_such_pet" };
  if (pet.assists) {
    holdings.changePet(pet, { assists: false });
    holdings.changePet(fightingPetOf(holdings.player), { assists: true });
  }
  holdings.player.fightingPet = id;
  return holdings.ruling(null);
}

export function assist(
  holdings: Holdings,
  { pet: id, assists }: { pet: string; assists: boolean },
): Ruling<null, "no_such_pet" | "pet_in_use" | "too_many_assistants"> {
  const pet = holdings.pet(id);
  if (!pet) return { refusal: "no_such_pet" };
  if (id === holdings.player.fightingPet) return { refusal: "pet_in_use" };
  const others = holdings.player.pets.filter((other) => other.assists && other !== pet);
  if (assists && others.length >= MAX_ASSISTANTS) return { refusal: "too_many_assistants" };
  holdings.changePet(pet, { assists });
  return holdings.ruling(null);
}

/** `battling` are the pets that entered a battle which is still on, whoever has been chosen since. */
export function isInUse(
  { fightingPet }: Pick<Player, "fightingPet">,
  { id, assists }: Pick<Pet, "id" | "assists">,
  battling: readonly string[] = [],
): boolean {
  return id === fightingPet || assists || battling.includes(id);
}

export function release(
  holdings: Holdings,
  { pet: id }: { pet: string },
  battling: readonly string[],
): Ruling<null, "no_such_pet" | "pet_in_use"> {
  const pet = holdings.pet(id);
  if (!pet) return { refusal: "no_such_pet" };
  if (isInUse(holdings.player, pet, battling)) return { refusal: "pet_in_use" };
  holdings.losePet(pet);
  return holdings.ruling(null);
}

export function fightingPetOf<P extends { id: string }>(player: { fightingPet: string; pets: readonly P[] }): P {
  return player.pets.find((pet) => pet.id === player.fightingPet)!;
}
