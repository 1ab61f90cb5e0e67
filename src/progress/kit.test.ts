import { expect, test } from "vitest";
import { content, playerOf } from "../../test/support/sim-progress.ts";
import { battleAttributes, kitOf, kitWith } from "./kit.ts";

const player = { hp: 300, atk: 100, def: 10, crit: 1, critDamage: 50 };
const pet = { magic: 110, physique: 40, agility: 12, luck: 7 };
const assistant = { magic: 200, physique: 100, agility: 39, luck: 20, hp: 1000, atk: 1000, def: 1000 };

test.each([
  ["a player and a pet", {}, { hp: 500, atk: 119, def: 10, agility: 12, luck: 7, crit: 1, critDamage: 50 }],
  [
    "gear",
    {
      gear: [
        { atk: 5, magic: 40 },
        { def: 3, physique: 2 },
      ],
    },
    { hp: 510, atk: 132, def: 13 },
  ],
  [
    "5% of each assistant's main attributes, and no others",
    { assistants: [assistant, assistant] },
    { hp: 550, atk: 123, def: 10, agility: 14, luck: 9 },
  ],
])("battle attributes count %s", (_, rest, attributes) => {
  expect(battleAttributes({ player, pet, ...rest })).toMatchObject(attributes);
});

test("a player and a pet each grow by their own level", () => {
  expect(kitOf(content, "fox", 11, 3)).toMatchObject({ pet: "fox", attributes: { hp: 500, atk: 136 } });
});

// A plain fox at level 1 has 100 magic and 20 physique, and its player 300 health and 100 attack.
test.each([
  ["nothing", {}, { hp: 400, atk: 118, happy: 100 }],
  ["quality", { pets: [{ quality: 1 }] }, { hp: 450, atk: 127 }],
  ["stars", { pets: [{ stars: 2 }] }, { hp: 420, atk: 121 }],
  ["training", { pets: [{ magic: 50, physique: 3, luck: 2 }] }, { hp: 415, atk: 127, luck: 2 }],
  ["no level beyond the pet's stars", { pets: [{ exp: 5000 }] }, { atk: 100 + Math.floor(0.18 * 1550) }],
  ["talents", { pets: [{ talents: ["might", "haste"] }] }, { atk: 177, extraTurn: 5 }],
  ["happiness", { pets: [{ happy: 60 }] }, { happy: 60 }],
  [
    "an assistant, without its talents",
    { pets: ["fox", { assists: true, talents: ["might"] }, "owl"] },
    { hp: 405, atk: 118 },
  ],
  ["worn gear only", { items: { sword: { worn: true, count: 3 }, axe: 1 } }, { atk: 128 }],
])("what a player keeps counts in battle: %s", (_, kept, attributes) => {
  const ann = playerOf("ann", kept);
  expect(kitWith(content, ann, ann.pets[0]).attributes).toMatchObject(attributes);
});
