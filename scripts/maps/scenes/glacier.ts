import { mix } from "../colour.ts";
import { crust, outline, shade, strata } from "../finishes.ts";
import { branches, buried, crystals, fishbones, stones } from "../inlays.ts";
import { Layer } from "../layer.ts";
import { grow, pine } from "../plants.ts";
import { seeded } from "../random.ts";
import { curve, place, points, smooth } from "../shapes.ts";

const INK = 0x27406e;
const ICE = `-200,900 -100,330 20,304 90,312 150,318 200,316 240,372 280,388 340,392 405,390 445,352 490,300 530,284
  570,250 625,252 660,278 712,296 756,352 796,390 860,394 925,386 962,368 1000,314 1060,318 1110,314 1190,270 1300,290
  1400,900`;
const HOLLOW = `436,478 478,446 490,400 528,372 548,336 604,318 650,340 690,352 712,404 728,440 772,466 750,496 680,492
  630,474 570,500 490,500`;
const ICICLE = points("-8,-14 8,-14 5,6 0,30 -5,6");

/** An arch to climb for the high ground, over a hollow that catches whoever it drops. */
export function glacier(): Layer {
  const random = seeded(41);
  const ground = new Layer();
  ground.add(curve(ICE), INK);
  ground.cut(smooth(points(HOLLOW), 2));
  strata(ground, [0xaee6f7, 0x92d6f2, 0xb4e7f7, 0x7cc4ec, 0x8fd0f0, 0x65ace0, 0x5595d4, 0x487dc2], 300, 38, 18);
  // Slanted glints are what make flat blue read as ice.
  for (const [x, y] of buried(ground, random, 22, 30)) {
    const size = random(0.7, 1.3);
    for (const glint of ["-16,20 6,-20 15,-20 -7,20", "0,16 17,-14 20,-14 3,16"]) {
      ground.paint(place(points(glint), x, y, size), (old) => mix(old, 0xffffff, 0.3));
    }
  }
  for (const x of [70, 205, 345, 452, 770, 880, 1020, 1150]) {
    for (const crack of branches(random, [x, ground.surface(x) + 14], Math.PI / 2, random(60, 110), 4.5)) {
      ground.paint(crack, (old) => mix(old, 0x2f62b0, 0.45));
    }
  }
  stones(ground, random, 9, [0x8492bd, 0xa3b1d1], points("140,452 1075,470 370,490 835,500"));
  fishbones(ground, [140, 452], 1.3, -0.2, 0xf4fcff);
  crystals(ground, [1075, 470], 1.4, 0xb9a2ff);
  crystals(ground, [370, 490], 1, 0xb9a2ff);
  crystals(ground, [835, 500], 0.9, 0xb9a2ff);
  shade(ground, 16);
  crust(ground, { colours: [0xffffff, 0xf2f9ff, 0xcfe2f7], depth: 18, lobes: [30, 10] });
  outline(ground, INK);

  const icicles = new Layer();
  for (let x = 522; x < 700; x += random(14, 40)) {
    let roof = 440;
    while (!ground.solid(x, roof)) roof--;
    icicles.add(place(ICICLE, x, roof, random(0.6, 1.5)), 0xd2f2f8);
  }
  outline(icicles, INK, 1.6);
  return grow(ground, INK, [
    [pine, 44, 1.15],
    [pine, 1160, 1.1],
  ]).over(icicles);
}
