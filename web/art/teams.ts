import { oval, star } from "./svg.ts";

/** Teams differ by shape as well as by colour. Each mark fills a square of 24, and the colours are base.css's. */
const TEAMS = [
  { colour: "#ffa14f", mark: star(12, 12, 8, 11, 7.2) },
  { colour: "#7cc8ff", mark: "M13 2a10 10 0 1 0 9 13A8.5 8.5 0 0 1 13 2Z" },
];

export function teamLook(team: number): { colour: string; mark: string } {
  return TEAMS[team] ?? { colour: "#7fdc8a", mark: oval(12, 12, 9) };
}
