import { crust, outline, strata } from "../finishes.ts";
import { ammonite, flowers, roots, stones } from "../inlays.ts";
import { Layer } from "../layer.ts";
import { grow, tree } from "../plants.ts";
import { seeded } from "../random.ts";
import { curve, points } from "../shapes.ts";

const INK = 0x33302a;
const HILLS = `-200,900 -100,400 30,352 120,366 190,368 250,402 310,406 370,404 420,384 470,382 530,412 590,424
  650,388 700,372 770,386 830,408 900,404 950,402 1010,366 1080,366 1150,326 1300,340 1400,900`;

/** Low hills and no way to fall until someone digs one. */
export function meadow(): Layer {
  const random = seeded(11);
  const ground = new Layer();
  ground.add(curve(HILLS), INK);
  strata(ground, [0xc48f57, 0xb47d4b, 0xd0a068, 0xa26b45, 0x8c5a40, 0x764c3c], 405, 34, 16);
  for (const x of [62, 1140]) roots(ground, random, x, 120, 0x75482f);
  for (const x of [190, 420, 505, 745, 985]) roots(ground, random, x, random(50, 70), 0x8a5836);
  const fossils = points("330,492 815,478");
  stones(ground, random, 26, [0xa9a7ad, 0xc9b79c, 0x8f8d9c], fossils);
  for (const fossil of fossils) ammonite(ground, fossil, random(12, 17), 0xf3e2bd);
  crust(ground, { colours: [0xaee564, 0x74c94a, 0x4fa63e], depth: 17, lobes: [17, 7] });
  flowers(ground, random, [0xffffff, 0xffe566, 0xffb3d1]);
  outline(ground, INK);
  return grow(ground, INK, [
    [tree(0x5cbd4c, 0xf2564b), 62, 1.15],
    [tree(0x82c748, 0xffc93c), 1140, 1.1],
  ]);
}
