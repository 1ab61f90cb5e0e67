import { count } from "./grammar.ts";

export const pets = {
  choose: "Fight with this pet",
  chosen: "Fighting",
  assist: "Assist",
  assisting: "Assisting",
  rest: "Stop assisting",
  release: "Release",
  releaseTitle: (name: string) => `Release ${name}?`,
  releaseWarning: "It leaves for good, and you get nothing for it. A spare pet can also be given to a merge.",
  kept: (pets: number, most: number) =>
    `${pets} of ${most} pets. One fights, and two can assist with 5% of their attributes.`,
  traits: {
    hp: "Health",
    atk: "Attack",
    def: "Defence",
    magic: "Magic",
    physique: "Physique",
    agility: "Agility",
    luck: "Luck",
    crit: "Crit",
    critDamage: "Crit damage",
  },
  uses: { magic: "for attack", physique: "for health", agility: "to go first", luck: "for crits" },
  pages: { skills: "Skills", feeding: "Food", training: "Training", merging: "Merging", talents: "Talents" },
  free: "Free",
  strength: (amount: number) => `${amount} strength`,
  anger: (amount: number) => `${amount} anger`,
  cooldown: (turns: number) => `Rests ${count(turns, "turn")}`,
  hatch: "Hatch",
  hatched: (name: string) => `${name} hatched!`,
  welcome: "Welcome!",

  happiness: "Happiness",
  happy: (happy: number) => (happy < 100 ? `Unhappy: ${happy}% damage` : `Happiness ${happy}`),
  feedingHint: "Each battle tires a pet. Below 100 happiness it deals less damage.",
  noFood: "You have no food. Battles drop it, and the shop sells it.",
  feed: "Feed",

  iq: (iq: number) => `IQ ${iq}`,
  iqHint: "IQ caps what training can add.",
  lessonHint: (cost: number, book: string, owned: number) =>
    `IQ caps what training can add. A try takes ${cost} × ${book}; you have ${owned}.`,
  odds: (odds: number) => `${odds}% chance`,
  raiseIq: "Raise IQ",
  iqRose: (iq: number) => `IQ rose to ${iq}.`,
  iqStayed: "The lesson did not stick.",
  trainingColumns: ["Attribute", "Total", "From training", "Offer"],
  outOf: (amount: number, most: number) => `${amount} / ${most}`,
  change: (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`),
  train: "Train",
  accept: "Accept",
  discard: "Discard",

  stars: (stars: number) => count(stars, "star"),
  waitsForStar: (name: string) => `${name} has stopped growing until a merge gives it a star.`,
  allStars: "This pet has all its stars.",
  mergeLater: (level: number, percent: number) =>
    `At level ${level} this pet stops growing until it is merged. A merge takes a stone and spare pets, and gives a star: ${percent}% more of each attribute, and room for a talent.`,
  mergeHint: (most: number) => `Pick up to ${most} pets to give. More, finer and older ones raise the odds.`,
  noSparePets: "A merge needs a pet that neither fights nor assists. Hatch an egg.",
  noStone: "You have no stone. The shop sells them.",
  merge: "Merge",
  mergeAt: (odds: number) => `Merge: ${odds}% chance`,
  mergeWarning: (names: string[]) =>
    `Whether it works or not, you give up ${new Intl.ListFormat("en-GB").format(names)}.`,
  merged: (name: string) => `${name} gained a star!`,
  notMerged: "The merge failed. Your pet is unharmed.",
  talentHint: (known: number, slots: number) =>
    slots === 0
      ? "Each star makes room for one talent."
      : `${known} of ${count(slots, "slot")} used. Talents count while this pet fights.`,
  learn: "Learn",
  known: "Learnt",
  replaceTitle: (name: string) => `Make room for ${name}`,
  forget: (name: string) => `Forget ${name}`,
};
