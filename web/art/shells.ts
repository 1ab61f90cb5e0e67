// The looks that content names for shells. Each flies to the right, in a square of 32.
import type { ShellKind } from "../../src/sim/artillery/tables.ts";
import { drawing, line, oval, patch, shape, star, WHITE } from "./svg.ts";

const GLINT = patch(oval(19, 12, 3), WHITE, 0.8);

const LOOKS: Record<ShellKind["look"], (colour: string) => string> = {
  ball: (c) => shape(oval(16, 16, 12), c) + GLINT,
  spark: (c) => shape(star(16, 16, 4, 14, 6), c) + patch(oval(16, 16, 3), WHITE),
  shard: (c) => shape("M2 16L12 8L30 16L12 24Z", c) + patch("M6 16l6-5 13 5Z", WHITE, 0.6),
  seed: (c) => shape("M3 16C3 4 20 5 30 16C20 27 3 28 3 16Z", c) + line("M9 16h11", 2),
  rock: (c) => shape("M4 12L14 3L27 8L29 21L18 29L6 25Z", c) + line("M12 13l5 3-1 6", 2),
  drill: (c) => shape("M3 11h6v10H3Z", WHITE) + shape("M9 6L30 16L9 26Z", c) + line("M14 9l2 13M21 12l1 7", 2),
  bubble: (c) => shape(oval(16, 16, 13), c) + patch(oval(16, 16, 9), WHITE, 0.45) + GLINT,
  star: (c) => shape(star(16, 17, 5, 14, 7), c),
};

export function shellPicture({ look, colour }: ShellKind): string {
  return drawing(32, 32, 3, LOOKS[look](colour));
}
