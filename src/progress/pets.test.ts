import { expect, test } from "vitest";
import { holdingsOf, ledgerOf, occasionOf, rowsOf } from "../../test/support/sim-progress.ts";
import { range } from "../../test/support/sim-property.ts";
import { assist, choosePet, createPlayer, hatch, MAX_PETS, release } from "./pets.ts";

const owner = (pets, seed = "") => holdingsOf({ pets, items: { egg: 1, potion: 1 } }, { seed });

test("a new player gets a starter that fights, and the starting goods", () => {
  const created = createPlayer({ id: "ann", name: "Ann" }, occasionOf());
  const [{ id, species }] = rowsOf(created, "pets");
  expect([species, rowsOf(created, "players")[0].fightingPet]).toEqual(["fox", id]);
  expect(ledgerOf(created)).toEqual([`ann pet:${id} 1`, "ann gold 50", "ann item:potion 3"]);
  expect(createPlayer({ id: "ann", name: "Ann", species: "owl" }, occasionOf())).toEqual({ refusal: "not_a_starter" });
});

test("hatching trades the egg for a pet", () => {
  const hatched = hatch(owner(["fox"]), { item: "egg" });
  expect(ledgerOf(hatched)).toEqual(["ann item:egg -1", `ann pet:${hatched.reply.pet} 1`]);
});

test.each([
  [["fox"], ["owl", "elk"]],
  [["fox", "elk"], ["owl"]],
  [
    ["fox", "owl", "elk"],
    ["fox", "owl", "elk"],
  ],
])("for an owner of %j an egg holds one of %j", (pets, species) => {
  const hatched = range(30).map((seed) => hatch(owner(pets, seed), { item: "egg" }).reply.species);
  expect(new Set(hatched)).toEqual(new Set(species));
});

test.each([
  [1, "constructor", "no_such_item"],
  [1, "potion", "not_an_egg"],
  [MAX_PETS, "egg", "too_many_pets"],
])("with %d pets, hatching %s is refused: %s", (pets, item, refusal) => {
  expect(hatch(owner(range(pets).map(() => "fox")), { item })).toEqual({ refusal });
});

test("only one's own pet can be chosen to fight", () => {
  const choose = (pet) => choosePet(owner(["fox", "owl"]), { pet });
  expect(rowsOf(choose("ann1"), "players")).toMatchObject([{ fightingPet: "ann1" }]);
  expect(choose("bob0")).toEqual({ refusal: "no_such_pet" });
});

test("an egg's qualities come by their weights, each with its own IQ", () => {
  const pets = range(2000).map((seed) => rowsOf(hatch(owner(["fox"], seed), { item: "egg" }), "pets")[0]);
  expect(pets.filter(({ quality }) => quality === 1).length / 2000).toBeCloseTo(0.25, 1);
  expect(new Set(pets.map(({ quality, iq }) => `${quality} ${iq}`))).toEqual(new Set(["0 10", "1 20"]));
});

const team = () => owner(["fox", { assists: true }, { assists: true }, "owl"]);

test("an assistant that is chosen to fight changes places with the fighter", () => {
  expect(rowsOf(choosePet(team(), { pet: "ann1" }), "pets")).toMatchObject([
    { id: "ann1", assists: false },
    { id: "ann0", assists: true },
  ]);
});

test.each([
  ["ann0", true, "pet_in_use"],
  ["ann3", true, "too_many_assistants"],
  ["ann2", true, undefined],
  ["ann2", false, undefined],
])("setting %s to assist: %s gives %s", (pet, assists, refusal) => {
  expect(assist(team(), { pet, assists }).refusal).toBe(refusal);
});

test("only a pet that rests can be let go", () => {
  expect(ledgerOf(release(team(), { pet: "ann3" }, []))).toEqual(["ann pet:ann3 -1"]);
  for (const pet of ["ann0", "ann1", "ann3"]) expect(release(team(), { pet }, ["ann3"]).refusal).toBe("pet_in_use");
});
