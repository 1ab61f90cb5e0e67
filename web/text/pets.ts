import { count } from "./grammar.ts";

export const pets = {
  choose: "Fight with this pet",
  chosen: "Fighting",
  attributes: { hp: "Health", atk: "Attack", def: "Defence", agility: "Agility", luck: "Luck" },
  free: "Free",
  strength: (amount: number) => `${amount} strength`,
  anger: (amount: number) => `${amount} anger`,
  cooldown: (turns: number) => `Rests ${count(turns, "turn")}`,
  emptyBag: "Your bag is empty",
  emptyBagHint: "Battles drop items and eggs.",
  carry: (amount: number) => `You carry up to ${amount} into a battle.`,
  hatch: "Hatch",
  hatched: (name: string) => `${name} hatched!`,
  welcome: "Welcome!",
};
