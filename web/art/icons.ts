// The pictures that content names for skills, buffs and items, each in a square of 32.
import type { Item } from "../../src/client/index.ts";
import { drawing, line, oval, patch, shape, star, WHITE } from "./svg.ts";

function shine(path: string): string {
  return line(path, 1.8, WHITE);
}

/** A coloured stroke with an outline. */
function cord(path: string, colour: string): string {
  return line(path, 6.5) + line(path, 3, colour);
}

function droplet(x: number, y: number): string {
  return `M${x} ${y}q9 11 0 11t0-11Z`;
}

const ICONS: Record<Item["icon"], (colour: string) => string> = {
  shot: (c) => line("M3 22l5-4M6 29l6-6M15 29l2-2", 2) + shape(oval(19, 13, 9.5), c) + shine("M14 12q1-4 5-4"),
  fan: (c) =>
    line("M4 28L9 13M4 28L19 14M4 28L20 24", 1.6) + shape(oval(11, 7, 4.5) + oval(23, 10, 4.5) + oval(25, 23, 4.5), c),
  waves: (c) => cord("M4 8q4-5 8 0t8 0t8 0M4 16.5q4-5 8 0t8 0t8 0M4 25q4-5 8 0t8 0t8 0", c),
  rain: (c) =>
    shape(droplet(7, 18) + droplet(16, 19) + droplet(25, 18), c) +
    shape("M8 15a4.5 4.5 0 0 1 1-9a7 6 0 0 1 13 0a4.5 4.5 0 0 1 2 9Z", WHITE),
  burst: (c) => shape(star(16, 16, 8, 14.5, 8), c) + patch(oval(16, 16, 4), WHITE),
  drill: (c) => shape("M11 3h10v6H11Z", WHITE) + shape("M6 9h20L16 30Z", c) + line("M9 15l14-2M12 21l8-2", 1.6),
  flame: (c) =>
    shape("M16 30C4 30 3 18 9 10q1 4 3 4Q11 7 18 2q0 7 5 10q1-1 1-3c6 9 4 21-8 21Z", c) +
    patch("M16 28c-6 0-5-6 0-11c2 4 7 11 0 11Z", WHITE, 0.8),
  drop: (c) => shape("M16 2C22 11 26 15 26 20a10 10 0 0 1-20 0C6 15 10 11 16 2Z", c) + shine("M11 20q0 4 4 5"),
  snow: (c) => cord("M16 4v24M5.5 10l21 12M5.5 22l21-12", c) + shape(star(16, 16, 6, 6, 5), WHITE),
  bolt: (c) => shape("M19 2L6 18h8l-2 12L26 13h-8Z", c),
  leaf: (c) => shape("M7 25C1 10 14 4 28 4c1 14-5 25-21 21Z", c) + line("M3 29Q12 18 21 12", 2),
  skull: (c) =>
    shape("M9 22C-1 14 6 3 16 3s17 11 7 19v6H9Z", c) +
    line("M11.5 15h.1M20.5 15h.1", 5.5) +
    line("M14 24v4M18 24v4", 1.6),
  heart: (c) => shape("M16 28C-6 14 7-3 16 9C25-3 38 14 16 28Z", c) + shine("M8 13q0-4 3-4"),
  fang: (c) => shape("M6 12l4 16 5-15ZM17 13l5 15 4-16Z", WHITE) + shape("M2 9Q9 2 16 6q7-4 14 3Q16 21 2 9Z", c),
  shield: (c) =>
    shape("M16 2q5 4 12 4c0 12-3 19-12 24C7 25 4 18 4 6q7 0 12-4Z", c) +
    patch("M16 6v20c-6-4-8-9-8.5-17Q12 8 16 6Z", WHITE, 0.6),
  sword: (c) => shape("M29 3l-1 7-14 13-5-5L22 4Z", WHITE) + cord("M5 27l6-6M7 16l9 9", c),
  star: (c) => shape(star(16, 17, 5, 14.5, 7), c) + shine("M14 14l2-4"),
  portal: (c) => shape(oval(16, 16, 11, 14), c) + shape(oval(17, 16, 5, 8), WHITE),
  swap: (c) => shape("M4 7h15V2l10 7.5L19 16v-4H4Z", c) + shape("M28 20H13v-4L3 22.5L13 30v-5h15Z", WHITE),
  clock: (c) => shape(oval(16, 16, 13.5), c) + shape(oval(16, 16, 9), WHITE) + line("M16 11v5l4 2", 2),
  wing: (c) => shape("M4 26C3 10 16 6 30 3q-1 7-6 9h3q-2 6-8 7h3C18 26 10 22 4 26Z", c) + line("M9 20q3-6 10-8", 1.6),
  spiral: (c) => cord("M16 16a2.5 2.5 0 0 1 5 0a6 6 0 0 1-12 0a9.5 9.5 0 0 1 19 0a12 12 0 0 1-16 12", c),
  flask: (c) =>
    shape("M12.5 6h7v6a9.5 9.5 0 1 1-7 0Z", c) + shape("M11 2h10v5H11Z", "#d9a566") + shine("M10.5 21q0-4 3-5"),
  egg: (c) =>
    shape("M16 2c7 0 11 11 11 17a11 11 0 0 1-22 0C5 13 9 2 16 2Z", c) +
    patch(oval(12, 13, 2.2) + oval(20, 18, 3) + oval(12, 23, 2), "#58b8a0"),
  gem: (c) => shape("M9 5h14l7 8-14 16L2 13Z", c) + line("M2 13h28M11 13l5 16 5-16-5-8Z", 1.4),
  sling: (c) => line("M7 6q9 10 18 0", 1.8) + cord("M16 28V19M6 5q1 14 10 14T26 5", c) + shape(oval(16, 10, 3), WHITE),
  hat: (c) => shape("M7 21C6 3 26 3 25 21Z", c) + shape("M2 22q14-7 28 0q-14 10-28 0Z", c) + shine("M11 15q0-4 3-5"),
  armour: (c) => shape("M11 4q5 5 10 0l9 5-3 7-3-1v13H8V15l-3 1-3-7Z", c) + line("M16 8v20M8 22h16", 1.6),
  boot: (c) => shape("M7 4h12v12q10 2 10 9v3H6Z", c) + shape("M5 3h16v5H5Z", WHITE) + line("M6 24h22", 1.6),
  ring: (c) => cord(oval(16, 20, 8.5), "#ffd166") + shape("M12 3h8l3 4-7 8-7-8Z", c),
  amulet: (c) => line("M6 3q2 9 10 12q8-3 10-12", 2) + shape(oval(16, 21, 8, 9), c) + shine("M12 21q0-4 3-5"),
  fruit: (c) =>
    shape("M16 10C3 3-1 26 12 29q4-1 8 0C33 26 29 3 16 10Z", c) +
    shape("M16 9q0-7 8-7q0 6-8 7Z", "#7ad66d") +
    shine("M8 18q0-4 3-5"),
  bone: (c) => shape("M9 19L19 9a4 4 0 1 1 7-3a4 4 0 1 1-3 7L13 23a4 4 0 1 1-7 3a4 4 0 1 1 3-7Z", c),
  book: (c) =>
    shape("M6 6q0-3 4-3h16v22H6Z", c) + shape("M9 23h17v6H9a3 3 0 0 1 0-6Z", WHITE) + shine("M12 9h9M12 14h6"),
  coin: (c) => shape(oval(16, 16, 13), c) + line(oval(16, 16, 8), 1.6) + line("M16 12v8", 2.4),
};

export function iconPicture({ icon, colour }: Pick<Item, "icon" | "colour">): string {
  return drawing(32, 32, 2, ICONS[icon](colour));
}
