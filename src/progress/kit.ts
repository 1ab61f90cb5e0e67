// Turns what a player keeps into what they fight with.
import { type Attributes, modified, PLAIN_ATTRIBUTES } from "../sim/combat/attributes.ts";
import type { Kit } from "../sim/core/mode.ts";
import type { Content } from "./content.ts";
import { MAIN_ATTRIBUTES, TRAITS, type Traits } from "./tables.ts";

export interface Party {
  player: Traits;
  pet: Traits;
  gear?: readonly Traits[];
  assistants?: readonly Traits[];
}

export function traitsAt({ base, growth }: { base: Traits; growth: Traits }, level: number): Required<Traits> {
  const pairs = TRAITS.map((name) => [name, Math.floor((base[name] ?? 0) + (growth[name] ?? 0) * (level - 1))]);
  return Object.fromEntries(pairs);
}

export function battleAttributes({ player, pet, gear = [], assistants = [] }: Party): Attributes {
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
    luck: total("luck"),
    agility: total("agility"),
    crit: total("crit"),
    critDamage: total("critDamage"),
  };
  return modified(attributes, []);
}

export function kitOf(content: Content, species: string, level: number, petLevel: number = level): Kit {
  const pet = content.pets[species]!;
  const attributes = battleAttributes({
    player: traitsAt(content.progress.player, level),
    pet: traitsAt(pet, petLevel),
  });
  return { pet: species, attributes, skills: pet.skills, items: [] };
}
