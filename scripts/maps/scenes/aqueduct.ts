import { darker, lighter } from "../colour.ts";
import { crust, outline, shade, strata } from "../finishes.ts";
import { bricks, flowers, ivy, stones } from "../inlays.ts";
import { Layer } from "../layer.ts";
import { pick, type Random, seeded } from "../random.ts";
import { box, curve, oval, place, points, type Shape } from "../shapes.ts";

const INK = 0x45332f;
const STONE = [0xecd3a4, 0xe2c392, 0xd8b585, 0xe8c9a0];
const WALLS = [
  `-10,610 -10,198 22,198 22,216 40,216 40,198 66,198 66,252 80,252 80,288 92,288 92,324 284,324 310,333 492,333
    506,342 506,360 494,360 494,378 506,378 506,396 480,420 480,610`,
  `562,610 562,396 548,378 548,342 564,342 564,288 578,288 578,252 608,252 608,270 634,270 634,324 652,324 652,378
    638,396 638,610`,
  `720,610 720,420 696,396 696,378 708,378 708,360 694,360 694,342 710,333 880,333 908,324 1108,324 1108,288 1130,288 1130,270
    1156,270 1156,288 1174,288 1174,252 1192,252 1192,234 1210,234 1210,610`,
];
// The banks stop short of the middle, so a fall through either break is deadly.
const BANKS = [
  "-200,900 -100,450 40,474 150,532 290,552 400,536 465,556 490,640 480,900",
  "720,900 710,640 736,552 800,534 880,560 980,530 1080,540 1180,500 1300,480 1400,900",
];

/** Cuts a round-headed opening, `radius` to each side of x, and rings it with wedge stones. */
function arch(wall: Layer, random: Random, x: number, y: number, radius: number, legs: number): void {
  const ring = Math.min(20, radius * 0.8);
  const count = 2 * Math.round(radius / 9) + 3;
  const half = Math.tan(Math.PI / count / 2);
  const wedge = (outer: number, gap: number): Shape => [
    [gap / half, 0],
    [outer, gap - outer * half],
    [outer, outer * half - gap],
  ];
  for (let i = 0; i < count; i++) {
    const angle = -Math.PI * ((i + 0.5) / count);
    const keystone = i === (count - 1) / 2;
    const outer = radius + ring * (keystone ? 1.25 : 1);
    wall.paint(place(wedge(outer + 2, -1), x, y, 1, angle), 0x96735c);
    wall.paint(place(wedge(outer, 1), x, y, 1, angle), keystone ? 0xfbeccb : pick(random, [0xd68a62, 0xc97a58]));
  }
  wall.cut(oval(x, y, radius));
  wall.cut(box(x - radius, y, radius * 2, legs));
}

/** A level deck that wears through over the arches first, broken on both sides of a lone pier. */
export function aqueduct(): Layer {
  const random = seeded(53);
  const wall = new Layer();
  for (const piece of WALLS) wall.add(points(piece), INK);
  bricks(wall, random, STONE, 0xad8c6c);
  wall.paint(box(0, 358, 1200, 3), (old) => darker(old, 0.3));
  wall.paint(box(0, 351, 1200, 7), lighter(0xecd3a4, 0.5));
  for (const x of [178, 362, 838, 1022]) arch(wall, random, x, 466, 62, 200);
  arch(wall, random, 34, 274, 12, 24);
  arch(wall, random, 1162, 408, 14, 22);
  for (const x of [74, 128, 262, 282, 470, 590, 622, 742, 925, 944, 1118]) ivy(wall, random, x, random(55, 135));
  shade(wall, 11);
  crust(wall, { colours: [0xbadf6e, 0x84bf50, 0x5c9c44], depth: 9, lobes: [15, 6] });
  outline(wall, INK);

  const banks = new Layer();
  for (const bank of BANKS) banks.add(curve(bank), INK);
  strata(banks, [0xa9805c, 0x906a52, 0x7a584a], 510, 36, 10);
  stones(banks, random, 5, STONE);
  crust(banks, { colours: [0xa5d862, 0x6fb54c, 0x4f9440], depth: 15, lobes: [17, 7] });
  flowers(banks, random, [0xffffff, 0xf2685a]);
  outline(banks, INK);
  return banks.over(wall);
}
