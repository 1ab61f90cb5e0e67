import type { Species } from "../../src/client/index.ts";
import { BODIES, type Paints } from "./bodies.ts";
import { CRESTS } from "./crests.ts";
import { drawing, INK, line, mirrored, mix, oval, patch, placed, WHITE } from "./svg.ts";

export type Mood = "calm" | "hurt" | "down";

export const PET_SIZE = 120;
export const PET_FEET = 113;

function openEye(x: number): string {
  return (
    patch(oval(x, 0, 7.6, 8.8), WHITE) +
    patch(oval(x + 1, 0, 5.8, 7.2), INK) +
    patch(oval(x + 2.6, -2.8, 2.4) + oval(x - 1, 3.2, 1.1), WHITE)
  );
}

const EYES: Record<Mood, string> = {
  calm: openEye(-11) + openEye(12),
  hurt: mirrored(0.5, line("M-16-5L-7 0L-16 5", 3.5)),
  down: mirrored(0.5, line("M-16-5l10 10m0-10l-10 10", 3.5)),
};

const BLUSH = patch(oval(-19, 11, 5, 3.2) + oval(20, 11, 4, 3.2), "#ff6f91", 0.5);

/** Two flat tones, like the rocks and trees of the maps. */
function shading(id: string, colour: string): string {
  const stops = `<stop offset=".84" stop-color="${colour}"/><stop offset=".85" stop-color="${mix(colour, INK, 0.17)}"/>`;
  return `<radialGradient id="${id}" cx=".56" cy=".3" r=".7">${stops}</radialGradient>`;
}

export function petPicture({ body, crest, colour, accent }: Species["look"], mood: Mood = "calm"): string {
  const paints: Paints = {
    skin: "url(#skin)",
    trim: "url(#trim)",
    accent,
    light: mix(colour, "#fffaf0", 0.72),
    dark: mix(colour, INK, 0.35),
  };
  const { back, head, face, crown, mouth } = BODIES[body];
  const top = placed(...crown, CRESTS[crest].draw(paints));
  const layers = [
    shading("skin", colour),
    shading("trim", accent),
    back(paints),
    CRESTS[crest].isWorn ? head(paints) + top : top + head(paints),
    placed(...face, BLUSH + EYES[mood] + mouth),
  ];
  return drawing(PET_SIZE, PET_SIZE, 3.5, layers.join(""));
}
