import { mix } from "../colour.ts";
import { crust, outline, shade, strata } from "../finishes.ts";
import { branches, crystals, stones } from "../inlays.ts";
import { Layer } from "../layer.ts";
import { type Random, seeded, wave } from "../random.ts";
import { type Point, points, type Shape, smooth } from "../shapes.ts";

const INK = 0x2b1c38;
const RIMS = [
  `-60,700 -60,330 -10,214 10,204 20,168 40,162 54,196 70,204 78,232 100,256 120,266 170,268 198,272 226,314 246,326 296,328 320,334 346,374
    366,386 412,388 434,394 456,430 474,440 520,442 556,448 560,472 538,496 534,530 552,556 536,596 540,700`,
  `662,700 666,596 684,560 652,524 660,496 640,476 644,448 680,442 728,440 746,428 766,396 786,388 836,386 856,372 878,336
    902,328 954,326 976,312 1000,274 1028,268 1082,266 1106,250 1116,222 1128,204 1146,212 1158,236 1172,230 1186,196 1210,186
    1260,330 1260,700`,
];

/** A seam of lava with veins rising from it. It is only paint, as safe to stand on as rock. */
function lava(ground: Layer, random: Random): void {
  const level = (x: number) => 545 - Math.abs(x - 600) * 0.14 + 15 * wave(x, 330, 1);
  const seam = (reach: number): Shape => {
    const bank = (side: number) =>
      Array.from({ length: 301 }, (_, i): Point => {
        const x = i * 4;
        return [x, level(x) + side * Math.max(0, reach + 5 * wave(x, 170, side))];
      });
    return [...bank(-1), ...bank(1).reverse()];
  };
  for (const reach of [44, 28]) ground.paint(seam(reach), (old) => mix(old, 0xff5a3c, 0.2));
  for (const x of [45, 150, 235, 350, 455, 770, 880, 1010, 1075, 1165]) {
    const length = (level(x) - ground.surface(x)) * random(0.45, 0.7);
    for (const vein of branches(random, [x, level(x)], random(-1.9, -1.3), length, 7)) ground.paint(vein, 0xf2643a);
  }
  ground.paint(seam(15), 0xf2643a);
  ground.paint(seam(9), 0xffa03a);
  ground.paint(seam(2), 0xffe27a);
}

/** Terraces that face each other with no cover, stepping down to an open vent. */
export function caldera(): Layer {
  const random = seeded(67);
  const ground = new Layer();
  for (const rim of RIMS) ground.add(smooth(points(rim), 3), INK);
  strata(ground, [0x94799c, 0x7f668e, 0x8d7096, 0x6d5580, 0x7a5b84, 0x5e4672, 0x533b64, 0x4a3158], 236, 46, 20);
  stones(ground, random, 18, [0x4a3f66, 0xa896b4], points("52,318 290,410 945,420 1156,312"));
  lava(ground, random);
  crystals(ground, [52, 318], 1.1, 0xffd84d);
  crystals(ground, [290, 410], 0.9, 0xffd84d);
  crystals(ground, [945, 420], 0.9, 0xffd84d);
  crystals(ground, [1156, 312], 1.2, 0xffd84d);
  shade(ground, 14);
  crust(ground, { colours: [0xeadde6, 0xc7b5cc, 0xab96b6], depth: 12, lobes: [24, 7] });
  outline(ground, INK);
  return ground;
}
