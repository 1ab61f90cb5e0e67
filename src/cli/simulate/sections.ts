// A report as titled tables. The terminal and the page show the same ones.
import type { Cell, Section } from "../../report/section.ts";
import type { Report } from "./report.ts";
import { sum } from "./statistics.ts";

export function headline({ mode, battles, finished, draws, level, bots, seed, hash }: Report): string[] {
  return [
    `${mode}: ${finished} of ${battles} battles finished, ${draws} drawn`,
    `level ${level}, ${bots} bots, seed ${seed}, hash ${hash}`,
  ];
}

export function lengthSection({ seconds }: Report): Section {
  return {
    title: "Battle length",
    note: "In seconds of battle time.",
    head: Object.keys(seconds),
    rows: [Object.values(seconds).map((length) => length.toFixed(0))],
  };
}

/** Without those that the mode has nothing for. */
export function sectionsOf(report: Report): Section[] {
  const { pets, maps, events, battles } = report;
  const sections: Section[] = [
    {
      title: "Wins by pet",
      note: "With the 95% confidence interval. A draw is not a win.",
      head: ["pet", "battles", "wins"],
      rows: pets.map((pet) => [pet.name, String(pet.battles), pet]),
    },
    {
      title: "Wins by map and side",
      note: "The first side starts at the map's first team's spawn points.",
      head: ["map", "battles", "first side", "second side"],
      rows: maps.map(({ name, sides }) => [name, String(sides[0]!.battles), ...sides]),
    },
    {
      title: "Wins by pet and map",
      note: "Among this many intervals, about one in twenty misses the true rate.",
      head: ["pet", ...maps.map(({ id }) => id)],
      rows: pets.map(({ name }, index) => [name, ...maps.map((map) => map.pets[index]!)]),
    },
    skillSection(report),
    {
      title: "Events",
      note: "Everything that the mode emitted.",
      head: ["event", "per battle"],
      rows: Object.entries(events).map(([type, count]) => [type, ratio(count, battles, 2)]),
    },
  ];
  return sections.filter(({ rows }) => rows.length > 0);
}

function skillSection({ skills, pets, finished }: Report): Section {
  const rows = skills.map(({ id, pets: owners, casts, damage }) => {
    const holders = pets.filter((pet) => owners.includes(pet.id));
    const battles = holders.length > 0 ? sum(holders.map((pet) => pet.battles)) : finished;
    const names = holders.map(({ name }) => name).join(", ");
    return [id, names, String(casts), ratio(casts, battles, 2), ratio(damage, casts, 0)];
  });
  return {
    title: "Skills",
    note: "A skill's damage includes what its buffs do later, and harm to its own side. Falls count for nothing.",
    head: ["skill", "pet", "casts", "casts per battle", "damage per cast"],
    rows,
  };
}

function ratio(total: number, among: number, digits: number): Cell {
  return among === 0 ? "-" : { amount: total / among, text: (total / among).toFixed(digits) };
}
