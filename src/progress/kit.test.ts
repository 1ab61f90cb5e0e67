import { expect, test } from "vitest";
import { content } from "../../test/support/sim-progress.ts";
import { battleAttributes, kitOf } from "./kit.ts";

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
