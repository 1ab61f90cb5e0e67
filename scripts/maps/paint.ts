// Repaints data/maps/*.png: `npx tsx scripts/maps/paint.ts [id ...]`.
// The spawns in the YAML beside each image do not follow, so move them when a contour changes.
import { writeFileSync } from "node:fs";
import type { Layer } from "./layer.ts";
import { toPng } from "./png.ts";
import { aqueduct } from "./scenes/aqueduct.ts";
import { caldera } from "./scenes/caldera.ts";
import { dunes } from "./scenes/dunes.ts";
import { glacier } from "./scenes/glacier.ts";
import { isles } from "./scenes/isles.ts";
import { meadow } from "./scenes/meadow.ts";

const scenes = new Map<string, () => Layer>(Object.entries({ meadow, dunes, isles, glacier, aqueduct, caldera }));
const asked = process.argv.slice(2);

for (const id of asked.length > 0 ? asked : scenes.keys()) {
  const scene = scenes.get(id);
  if (!scene) {
    console.error(`There is no map "${id}". The maps are: ${[...scenes.keys()].join(", ")}.`);
    process.exit(1);
  }
  const png = toPng(scene());
  writeFileSync(new URL(`../../data/maps/${id}.png`, import.meta.url), png);
  console.log(`${id}.png ${Math.round(png.length / 1000)} kB`);
}
