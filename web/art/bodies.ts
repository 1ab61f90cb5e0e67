// Each body faces right in a square of 120, with its feet at (60, 114).
import type { Species } from "../../src/client/index.ts";
import { INK, line, mirrored, oval, patch, shape, WHITE } from "./svg.ts";

export interface Paints {
  /** Both are shaded towards their lower edge. */
  skin: string;
  trim: string;
  accent: string;
  light: string;
  dark: string;
}

interface Body {
  /** Between the eyes, and the top of the head. */
  face: [number, number];
  crown: [number, number];
  /** What lies behind the crest, and what it grows out of. */
  back(paints: Paints): string;
  head(paints: Paints): string;
  /** Drawn from between the eyes. */
  mouth: string;
}

const HORN = "#ffab3d";
const SMILE = shape("M-4 10Q1 12 6 10Q5 17 1 17T-4 10Z", "#ff7d92", 2.2);

function gleam(path: string): string {
  return `<g opacity=".6">${line(path, 4, WHITE)}</g>`;
}

export const BODIES: Record<Species["look"]["body"], Body> = {
  blob: {
    face: [67, 75],
    crown: [60, 42],
    back: ({ dark }) => shape(oval(42, 110, 12, 6), dark) + shape(oval(80, 110, 12, 6), dark),
    head: ({ skin, accent }) =>
      shape("M60 40C86 40 101 66 103 88C104 105 86 111 60 111S16 105 17 88C19 66 34 40 60 40Z", skin) +
      patch("M46 108Q50 96 68 96T90 104Q72 111 46 108Z", accent, 0.9) +
      patch(oval(30, 82, 5, 6) + oval(39, 70, 3) + oval(35, 95, 3), accent, 0.8) +
      gleam("M35 60Q41 50 50 48"),
    mouth: SMILE,
  },
  bird: {
    face: [69, 68],
    crown: [61, 44],
    back: ({ trim }) =>
      shape("M30 80L8 62Q3 76 13 82Q2 86 8 95Q18 101 34 97Z", trim) +
      shape("M48 104v6l-6 4h17l-5-4v-6ZM68 104v6l-5 4h17l-6-4v-6Z", HORN),
    head: ({ skin, trim, light }) =>
      shape(oval(60, 75, 36, 33), skin) +
      patch("M54 104Q56 86 74 87T88 92Q78 107 54 104Z", light) +
      shape("M28 78Q42 70 51 83Q53 99 36 99Q38 95 30 93Q33 89 27 87Z", trim) +
      gleam("M35 61Q40 52 49 49"),
    mouth: shape("M-4 9Q2 3 16 10Q4 20-4 9Z", HORN, 2.6),
  },
  beast: {
    face: [74, 64],
    crown: [70, 42],
    back: ({ skin, trim, dark, accent }) =>
      shape("M34 100C8 102 0 76 9 56C16 68 36 68 42 86Z", skin) +
      shape("M9 56C13 63 21 65 27 69L19 73L18 82L11 78L6 82Q4 68 9 56Z", trim) +
      shape("M42 100h12v10q0 4-6 4t-6-4ZM72 98h12v12q0 4-6 4t-6-4Z", dark) +
      shape("M28 96Q28 78 54 78T82 96Q82 104 73 106v4q0 5-6 5t-7-5v-3H43v3q0 5-7 5t-7-6Z", skin) +
      mirrored(70, shape("M42 58Q33 40 39 28Q55 31 62 44Z", skin) + patch("M45 48Q41 41 43 35Q50 37 53 43Z", accent)),
    head: ({ skin, light }) =>
      shape(
        "M70 40C90 40 100 52 102 66L107 74L101 76C96 88 84 92 70 92S44 88 39 76L33 74L38 66C40 52 50 40 70 40Z",
        skin,
      ) +
      patch("M54 85Q60 72 76 72T96 80Q88 90 72 90Q62 90 54 85Z", light) +
      gleam("M46 58Q49 51 55 48"),
    mouth: patch(oval(2, 9, 4, 3), INK) + line("M-5 14Q-1 19 2 13Q5 19 9 14", 2.2),
  },
  shell: {
    face: [88, 71],
    crown: [84, 51],
    back: ({ skin, trim, dark, accent }) =>
      shape("M14 94L2 100Q10 106 20 102Z", skin) +
      shape("M20 100h18v8q0 6-9 6t-10-6ZM56 100h18l1 8q0 6-9 6t-10-6Z", skin) +
      shape("M11 96C9 66 26 52 45 52S80 66 80 96Z", dark) +
      line("M34 68L48 64L58 75L51 87H35L28 78ZM34 68L29 60M28 78L15 80M35 87L32 94M48 64L51 56", 2.6, accent) +
      shape("M12 92H78a6 6 0 0 1 0 12H12a6 6 0 0 1 0-12Z", trim),
    head: ({ skin }) => shape(oval(86, 74, 28, 25), skin) + gleam("M65 65Q68 58 75 55"),
    mouth: SMILE,
  },
  ghost: {
    face: [67, 66],
    crown: [61, 38],
    back: ({ skin }) => shape("M92 76Q110 70 110 80T94 92Z", skin),
    head: ({ skin, trim }) =>
      shape(
        "M25 72C25 48 40 36 61 36S97 48 97 72V102Q96 116 86 107Q78 118 69 108Q60 118 51 108Q40 117 32 107Q18 111 9 97Q25 97 25 72Z",
        skin,
      ) +
      line("M37 82Q40 94 49 88", 3) +
      shape("M69 94L58 88V101ZM69 94L80 88V101Z", trim, 2.6) +
      gleam("M34 60Q38 48 49 44"),
    mouth: SMILE,
  },
  bat: {
    face: [62, 73],
    crown: [60, 50],
    back: ({ trim, dark }) =>
      mirrored(
        60,
        shape("M38 72C28 50 12 48 3 58Q9 68 3 83Q14 79 18 93Q26 86 37 97Z", trim) +
          line("M14 58Q20 72 18 90M14 58Q28 70 34 88", 2) +
          shape(oval(49, 110, 8, 5), dark),
      ),
    head: ({ skin, light }) =>
      shape(oval(60, 79, 30, 31), skin) + patch("M47 104L51 96L56 99L61 94L66 99L71 96L74 104Q60 111 47 104Z", light),
    mouth: patch("M-6 11l3 7 3-6ZM2 12l3 6 3-7Z", WHITE) + line("M-8 10Q1 15 10 10", 2.2),
  },
};
