import { type Content, contentOf } from "../../../src/client/index.ts";
import { type ArtilleryContent, artillery } from "../../../src/sim/index.ts";
import { text } from "../../text/index.ts";
import type { ModeView } from "../view.ts";

const mode = artillery();

export function tablesOf(content: Content): ArtilleryContent {
  return contentOf(content, mode);
}

export const artilleryView: ModeView = {
  mode,
  name: text.artillery.name,
  preview(content, id) {
    const map = tablesOf(content).maps[id];
    return map && { file: map.image.file, sky: map.sky, description: map.description };
  },
  figures: [
    {
      label: text.artillery.hitRate,
      of: ({ hits = 0, shots = 0 }) => text.artillery.percent((100 * hits) / Math.max(shots, 1)),
    },
    { label: text.artillery.damage, of: ({ damage = 0 }) => String(damage) },
  ],
  petSkills: (content) => tablesOf(content).skills,
  load: async () => (await import("./Battle.tsx")).Battle,
};
