// Each crest is drawn from the top of a head, which is (0, 0).
import type { Species } from "../../src/client/index.ts";
import type { Paints } from "./bodies.ts";
import { line, mirrored, oval, patch, shape, WHITE } from "./svg.ts";

interface Crest {
  draw(paints: Paints): string;
  /** A hat sits over the head; the others grow from behind it. */
  isWorn?: true;
}

export const CRESTS: Record<Species["look"]["crest"], Crest> = {
  none: { draw: () => "" },
  flame: {
    isWorn: true,
    draw: ({ trim }) =>
      shape("M0 7C-16 7-17-8-10-18Q-8-12-5-12Q-7-25 4-34Q3-23 10-17Q12-19 12-22C20-10 17 7 0 7Z", trim) +
      patch("M0 4C-8 4-8-5 1-14C3-8 11 4 0 4Z", WHITE, 0.8),
  },
  leaf: {
    draw: ({ skin, trim }) =>
      line("M0 4Q-2-6 1-15", 4) +
      shape("M1-13Q2-35 29-31Q27-9 1-13Z", skin) +
      shape("M0-11Q-4-28-23-23Q-19-6 0-11Z", trim) +
      line("M3-14Q11-23 20-25", 2),
  },
  horns: { draw: ({ trim }) => mirrored(0, shape("M-22 12Q-34-4-24-23Q-20-8-7 2Z", trim) + line("M-26-2l8-4", 2)) },
  ears: {
    draw: ({ skin, accent }) =>
      mirrored(0, shape("M-25 16Q-36-10-27-30Q-8-20-3 4Z", skin) + patch("M-21 6Q-27-8-24-19Q-14-12-11 1Z", accent)),
  },
  antennae: {
    draw: ({ trim }) =>
      mirrored(0, line("M-8 4Q-8-12-17-20", 4) + shape(oval(-19, -24, 8), trim) + patch(oval(-21, -26, 2.4), WHITE)),
  },
  fin: {
    draw: ({ trim }) =>
      shape("M15 6Q14-20-14-26Q-8-19-11-15Q-17-15-22-12Q-15-8-16-3Q-21-1-24 4L-14 12Z", trim) +
      line("M4 2Q1-10-8-14M-5 3Q-8-2-13-3", 2),
  },
  crown: {
    isWorn: true,
    draw: ({ accent }) =>
      shape("M-16 4L-21-20L-9-11L0-26L9-11L21-20L16 4Q0 9-16 4Z", "#ffd34d") + shape(oval(0, -4, 4), accent, 2),
  },
  bolt: { draw: ({ trim }) => shape("M-6 6L-2-10H-13L3-37L3-21H16L5 6Z", trim) },
  cap: {
    isWorn: true,
    draw: ({ trim }) =>
      shape("M-24 6C-25-24 25-24 24 6Z", trim) +
      shape("M-25 3H30a4 4 0 0 1 0 8H-25a4 4 0 0 1 0-8Z", trim) +
      shape(oval(9, -7, 7), "#fffbe6"),
  },
};
