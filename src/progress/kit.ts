// Turns what a player keeps into what they fight with.
import { type Attributes, type Modifier, modified, PLAIN_ATTRIBUTES } from "../sim/combat/attributes.ts";
import type { Kit } from "../sim/core/mode.ts";
import { outfitOf } from "./bag.ts";
import { MAIN_ATTRIBUTES, mains } from "./care-tables.ts";
import { type Content, lookUp } from "./content.ts";
import { TRAITS, type Traits } from "./goods-tables.ts";
import { levelOf, petLevelOf } from "./levels.ts";
import type { PetView } from "./records.ts";
import type { Held } from "./stacks.ts";

export interface Party {
  player: Traits;
  pet: Traits;
  gear?: readonly Traits[];
  assistants?: readonly Traits[];
  talents?: readonly Modifier[];
  happy?: number;
}

export function traitsAt({ base, growth }: { base: Traits; growth: Traits }, level: number): Required<Traits> {
  const pairs = TRAITS.map((name) => [name, Math.floor((base[name] ?? 0) + (growth[name] ?? 0) * (level - 1))]);
  return Object.fromEntries(pairs);
}

export function battleAttributes({
  player,
  pet,
  gear = [],
  assistants = [],
  talents = [],
  happy = 100,
}: Party): Attributes {
  const total = (name: keyof Traits): number => {
    const lent = (MAIN_ATTRIBUTES as readonly string[]).includes(name) ? assistants : [];
    const own = [player, pet, ...gear].reduce((sum, traits) => sum + (traits[name] ?? 0), 0);
    return lent.reduce((sum, traits) => sum + Math.floor(((traits[name] ?? 0) * 5) / 100), own);
  };
  const attributes = {
    ...PLAIN_ATTRIBUTES,
    hp: total("hp") + 5 * total("physique"),
    atk: total("atk") + Math.floor((18 * total("magic")) / 100),
    def: total("def"),
    happy,
    luck: total("luck"),
    agility: total("agility"),
    crit: total("crit"),
    critDamage: total("critDamage"),
  };
  return modified(attributes, talents);
}

/** Of a bot, or of any plain pet with nothing to help it. */
export function kitOf(content: Content, species: string, level: number, petLevel: number = level): Kit {
  const pet = content.pets[species]!;
  const attributes = battleAttributes({
    player: traitsAt(content.progress.player, level),
    pet: traitsAt(pet, petLevel),
  });
  return { pet: species, attributes, skills: pet.skills, items: [] };
}

export function qualityOf(
  { progress }: Content,
  { quality }: Pick<PetView, "quality">,
): Content["progress"]["care"]["qualities"][number] {
  return progress.care.qualities[quality] ?? progress.care.qualities.at(-1)!;
}

/** Quality and stars multiply the main attributes of the species, and training adds to them. */
export function petTraits(content: Content, pet: PetView): Required<Traits> {
  const plain = traitsAt(content.pets[pet.species]!, petLevelOf(content, pet));
  const percent = qualityOf(content, pet).percent + pet.stars * content.progress.care.merging.starPercent;
  return { ...plain, ...mains((name) => Math.floor((plain[name] * percent) / 100) + pet[name]) };
}

/** What a player would fight with, if this pet fought. */
export function kitWith(
  content: Content,
  { exp, pets, items }: { exp: number; pets: readonly PetView[]; items: readonly Held[] },
  pet: PetView,
): Kit {
  const attributes = battleAttributes({
    player: traitsAt(content.progress.player, levelOf(content, exp)),
    pet: petTraits(content, pet),
    gear: Object.values(outfitOf(content, items)).map((item) => content.items[item]!.gear!.adds),
    assistants: pets.filter(({ id, assists }) => assists && id !== pet.id).map((other) => petTraits(content, other)),
    talents: pet.talents.flatMap((id) => lookUp(content.talents, id) ?? []),
    happy: pet.happy,
  });
  return { pet: pet.species, attributes, skills: content.pets[pet.species]!.skills, items: [] };
}
