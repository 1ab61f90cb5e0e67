import { crust, outline, shade, strata } from "../finishes.ts";
import { crystals, flowers, roots, stones } from "../inlays.ts";
import { Layer } from "../layer.ts";
import { grow, tree } from "../plants.ts";
import { seeded } from "../random.ts";
import { points, smooth } from "../shapes.ts";

const INK = 0x352a4d;
// Broad bellies keep over 100 px of rock under every spawn.
const ISLANDS = [
  `44,304 90,292 160,288 230,294 274,304 272,342 256,362 248,412 216,428 196,468 176,446 150,506 124,452 104,456
    88,418 62,400 56,350 40,334`,
  `318,424 364,412 430,416 500,408 548,420 546,458 530,480 524,528 494,546 478,590 456,570 428,630 402,570 380,574
    362,538 336,520 332,470 314,454`,
  `612,352 650,336 704,330 756,338 790,354 782,392 762,408 752,456 730,466 704,532 680,474 660,478 644,424 620,398`,
  `852,420 900,408 966,414 1036,412 1082,424 1086,456 1068,478 1062,526 1032,542 1020,580 1000,566 980,616 954,582
    930,602 908,544 876,524 870,474 852,458`,
  `1126,304 1172,294 1246,290 1312,290 1356,304 1360,338 1342,358 1338,406 1308,424 1292,474 1270,454 1244,498
    1216,446 1196,452 1182,420 1152,406 1146,356 1126,340`,
];

/** Each team has a high island and a low one; the tree between them breaks flat shots. */
export function isles(): Layer {
  const random = seeded(37);
  const ground = new Layer(1400, 700);
  for (const island of ISLANDS) ground.add(smooth(points(island), 2), INK);
  strata(ground, [0xd1ab92, 0xbc958c, 0xcba59c, 0xa8869c, 0xb997a8, 0x9277a0, 0x7f6a9c, 0x6b5b90], 306, 38, 14);
  roots(ground, random, 700, 110, 0x75503f);
  for (const x of [96, 222, 372, 496, 905, 1030, 1180, 1306]) roots(ground, random, x, random(45, 70), 0x80594c);
  const geodes = points("150,415 205,385 385,505 450,535 700,440 925,520 1005,500 1200,385 1270,412");
  stones(ground, random, 14, [0xd9d0e0, 0xa5a0c0], geodes);
  geodes.forEach((geode, i) => {
    crystals(ground, geode, random(0.9, 1.4), i % 2 ? 0xff8fd0 : 0x5fe0e6);
  });
  shade(ground, 18);
  crust(ground, { colours: [0xb8f29a, 0x66d28a, 0x3baa7c], depth: 16, lobes: [19, 9] });
  flowers(ground, random, [0xffffff, 0xffc4e1]);
  outline(ground, INK);
  return grow(ground, INK, [[tree(0xffa6cb, 0xffffff), 700, 1.25]]);
}
