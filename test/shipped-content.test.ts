// What the content in data/ promises players. After a change to it or to the rules, docs/balance.md says how to tune.
import { beforeAll, describe, expect, test } from "vitest";
import { playBattle } from "../src/cli/simulate/battle.ts";
import { type Experiment, schedule } from "../src/cli/simulate/experiment.ts";
import { type Report, reportOf } from "../src/cli/simulate/report.ts";
import { runExperiment } from "../src/cli/simulate/run.ts";
import { sum, type WinRate, winRate } from "../src/cli/simulate/statistics.ts";
import { contentOf } from "../src/progress/content.ts";
import { kitOf, kitWith } from "../src/progress/kit.ts";
import { expAt } from "../src/progress/levels.ts";
import { starters } from "../src/progress/pets.ts";
import { MAX_LEVEL } from "../src/progress/tables.ts";
import { artillery } from "../src/sim/artillery/mode.ts";
import type { ArtilleryEvent } from "../src/sim/artillery/stage.ts";
import { modified } from "../src/sim/combat/attributes.ts";
import { categoryOf } from "../src/sim/combat/buffs.ts";
import { critChance, damageOf } from "../src/sim/combat/damage.ts";
import type { Buff } from "../src/sim/combat/tables.ts";
import { playOn, playTick, wakeTick } from "../src/sim/core/play.ts";
import { count, LONG } from "./support/counts.ts";
import { loadShipped } from "./support/shipped.ts";
import { playerOf } from "./support/sim-progress.ts";

const mode = artillery();
const content = await loadShipped();
const tables = contentOf(content, mode);
const { skills, buffs, maps } = tables;
const pets = Object.keys(content.pets);
const LEVELS = [1, 30, MAX_LEVEL];

const experiment: Experiment = {
  content,
  mode: mode.id,
  maps: Object.keys(maps),
  battles: count(672, 5000),
  seed: "shipped",
  level: 1,
  bots: "normal",
};
const duel = schedule(experiment, mode);

describe("the roster", () => {
  test("has eight pets that look different, three of them starters, and an egg for all", () => {
    expect(new Set(Object.values(content.pets).map(({ look }) => `${look.body} ${look.crest}`)).size).toBe(8);
    expect(starters(content)).toHaveLength(3);
    expect(content.items.egg!.hatches!.toSorted()).toEqual(pets);
  });

  test.each(pets)("%s has a free shot, two strength skills and an ultimate", (pet) => {
    const costs = content.pets[pet]!.skills.map((id) => `${skills[id]!.strength > 0} ${skills[id]!.anger}`);
    expect(costs).toEqual(["false 0", "true 0", "true 0", "false 100"]);
  });

  test("states each skill's damage in its description", () => {
    const ids = pets.flatMap((pet) => content.pets[pet]!.skills);
    expect(new Set(ids).size).toBe(32);
    for (const { damage, description } of ids.map((id) => skills[id]!)) {
      if (damage !== 100) expect(description).toContain(`${damage}%`);
    }
  });
});

describe("scaling", () => {
  // Every set of helpful buffs that one fighter can hold: one of each category.
  const helpful = Object.keys(buffs).filter((id) => !buffs[id]!.debuff);
  let outfits: Buff[][] = [[]];
  for (const category of new Set(helpful.map((id) => categoryOf(buffs, id)))) {
    const choices = helpful.filter((id) => categoryOf(buffs, id) === category);
    outfits = outfits.flatMap((outfit) => choices.map((id) => [...outfit, buffs[id]!]));
  }

  /** At the top level, in the best armour for each slot, and with every talent at once. */
  function toughest(species: string) {
    const defence = (item: string) => content.items[item]!.gear?.adds.def ?? 0;
    const gear = Object.keys(content.items).sort((a, b) => defence(a) - defence(b));
    const exp = expAt(content, MAX_LEVEL);
    const player = playerOf("ann", {
      exp,
      items: Object.fromEntries(gear.map((item) => [item, { worn: true }])),
      pets: [{ species, exp, stars: 3, quality: 9, talents: Object.keys(content.talents) }],
    });
    return kitWith(content, player, player.pets[0]).attributes;
  }

  test.each(starters(content))("%s at level 1, and unhappy, hurts the best defence with its lowest roll", (starter) => {
    const { attributes, skills: own } = kitOf(content, starter, 1);
    const hit = {
      ...attributes,
      happy: content.progress.care.happiness.least,
      roll: 0,
      crit: false,
      skillPercent: skills[own[0]!]!.damage,
    };
    for (const pet of pets) {
      for (const outfit of outfits) {
        const { def, damageTaken } = modified(toughest(pet), outfit);
        expect(damageOf({ ...hit, targetDef: def, buffPercent: damageTaken }), pet).toBeGreaterThan(0);
      }
    }
  });

  test.each(LEVELS)("crits between equals at level %i stay the exception", (level) => {
    for (const pet of pets) {
      const { luck, crit } = kitOf(content, pet, level).attributes;
      expect(critChance(luck, crit, level), pet).toSatisfy((percent) => percent > 2 && percent < 25);
    }
  });
});

describe("a battle item", () => {
  test.each([
    ["potion", { health: 251 }],
    ["pepper", { anger: 30 }],
    ["mint", { buffs: [{ id: "warded" }] }],
    ["whetstone", { attributes: { damageDealt: 125 } }],
    ["charm", { attributes: { damageTaken: 50 } }],
  ])("%s drops, and does what it says", (item, effect) => {
    expect(content.progress.rewards.drops.map((drop) => drop.item)).toContain(item);
    const rules = mode.rules(tables);
    const world = rules.create(duel(0));
    while (world.phase !== "aim") playOn(rules, world, [], wakeTick(rules, world));
    const fighter = world.actors[world.turn.seat]!;
    fighter.items = [{ item, skill: content.items[item]!.battle!.skill, count: 1, spent: 0 }];
    fighter.attributes.hp = 1000;
    fighter.health = 101;
    playTick(rules, world, world.tick + 1, [{ seat: fighter.seat, command: { type: "use", item } }]);
    expect(fighter).toMatchObject(effect);
  });
});

test("nobody loses two turns in a row, even to four enemies who always stun", () => {
  const stun = { ...skills.zap!, target: "enemies" as const, tree: [{ buff: "stunned" }] };
  const rules = mode.rules({ ...tables, skills: { ...skills, stun } });
  const setup = duel(0);
  const [victim, bully] = setup.entrants;
  const bullies = Array(4).fill({ ...bully, kit: { ...bully!.kit, skills: ["stun"] } });
  let turns = "";
  playBattle(rules, { ...setup, entrants: [victim, ...bullies] }, (anything) => {
    const event = anything as ArtilleryEvent;
    if (event.type === "stunned" || (event.type === "cast" && event.seat === 0)) turns += event.type[0];
  });
  expect(turns).toMatch(/^c?sccscc/);
});

describe.each(LEVELS)("duels of normal bots at level %i", (level) => {
  let report: Report;
  beforeAll(async () => {
    const atLevel = { ...experiment, level };
    report = reportOf(atLevel, mode, await runExperiment(atLevel, mode, { threads: 1 }));
  }, 600_000);

  /** The least and the most that a rate may be, short of a three-sigma fluke. */
  const bounds = ({ wins, battles }: WinRate) => winRate(wins, battles, 3);

  test("give every pet 40 to 60% of its battles", () => {
    for (const pet of report.pets) {
      // The quick run has 168 battles a pet, so it fails only a pet that is surely outside.
      expect(LONG ? pet.rate : bounds(pet).high, pet.id).toBeGreaterThanOrEqual(0.4);
      expect(LONG ? pet.rate : bounds(pet).low, pet.id).toBeLessThanOrEqual(0.6);
    }
  });

  test("show no map that surely gives a side over 55%", () => {
    for (const { id, sides } of report.maps) {
      for (const side of sides) expect(bounds(side).low, id).toBeLessThanOrEqual(0.55);
    }
  });

  test("all end, most within two minutes, after 10 to 16 turns and seldom by a fall", () => {
    const { battles, finished, seconds, histogram, events } = report;
    expect(finished).toBe(battles);
    expect(seconds.median).toSatisfy((median) => median >= 70 && median <= 100);
    expect(sum(histogram.counts.slice(0, 120 / histogram.binSeconds)) / battles).toBeGreaterThan(0.85);
    expect(events.cast! / battles).toSatisfy((turns) => turns >= 10 && turns <= 16);
    expect(events.fall! / battles).toSatisfy((falls) => falls > 0 && falls < 0.25);
  });

  test("use every skill, and each ultimate about once", () => {
    for (const { id, casts, pets: owners } of report.skills) {
      const perBattle = casts / report.pets.find((pet) => pet.id === owners[0])!.battles;
      expect(perBattle, id).toBeGreaterThan(0.5);
      if (skills[id]!.anger > 0) expect(perBattle, id).toBeLessThan(1.5);
    }
  });
});

test("every name and description has its Chinese, and no translation is left over", () => {
  const shown = new Set();
  JSON.stringify(content, (key, value) => {
    if ((key === "name" || key === "description") && value) shown.add(value);
    return ArrayBuffer.isView(value) ? null : value;
  });
  expect(Object.keys(content.translations.zh).sort()).toEqual([...shown].sort());
});
