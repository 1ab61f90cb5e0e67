// A new player's first pet, hatching, and choosing who fights.
import { oneOf } from "../sim/core/random.ts";
import { type Content, lookUp } from "./content.ts";
import { Holdings } from "./holdings.ts";
import type { Occasion, Player, Ruling } from "./records.ts";

export const MAX_PETS = 99;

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
    { id, version: 0, name, exp: 0, gold: 0, fightingPet: "", pets: [], items: [] },
    occasion,
  );
  holdings.player.fightingPet = holdings.gainPet(choice).id;
  holdings.gain("gold", content.progress.start.gold);
  for (const { item, count } of content.progress.start.items) holdings.gainItem(item, count);
  return { changes: holdings.changes, reply: null };
}

export function hatch(
  player: Player,
  item: string,
  occasion: Occasion,
): Ruling<{ pet: string; species: string }, "no_such_item" | "not_an_egg" | "too_many_pets"> {
  const holdings = new Holdings(player, occasion);
  if (holdings.count(item) === 0) return { refusal: "no_such_item" };
  const brood = lookUp(occasion.content.items, item)?.hatches;
  if (!brood) return { refusal: "not_an_egg" };
  if (player.pets.length >= MAX_PETS) return { refusal: "too_many_pets" };
  const unowned = brood.filter((species) => player.pets.every((pet) => pet.species !== species));
  holdings.gainItem(item, -1);
  const { id, species } = holdings.gainPet(oneOf(occasion.random, unowned.length > 0 ? unowned : brood));
  return { changes: holdings.changes, reply: { pet: id, species } };
}

export function choosePet(player: Player, pet: string, occasion: Occasion): Ruling<null, "no_such_pet"> {
  if (player.pets.every(({ id }) => id !== pet)) return { refusal: "no_such_pet" };
  return { changes: new Holdings({ ...player, fightingPet: pet }, occasion).changes, reply: null };
}

export function fightingPetOf(player: Player): Player["pets"][number] {
  return player.pets.find((pet) => pet.id === player.fightingPet)!;
}
