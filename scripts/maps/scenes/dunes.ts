import { darker } from "../colour.ts";
import { crust, outline, shade, strata } from "../finishes.ts";
import { ammonite, branches, buried, fishbones, stones } from "../inlays.ts";
import { Layer } from "../layer.ts";
import { cactus, grow } from "../plants.ts";
import { seeded } from "../random.ts";
import { curve, points, smooth } from "../shapes.ts";

const INK = 0x5a2f28;
const SAND = `-200,900 -100,420 40,378 110,398 160,400 215,438 320,438 375,408 460,438 540,456 660,462 740,436 820,406
  880,438 985,438 1040,400 1100,398 1170,362 1300,425 1400,900`;
const BUTTE = `440,520 452,440 478,414 484,372 500,362 498,300 506,222 502,192 512,182 536,182 544,190 546,244 558,250
  564,222 560,188 566,172 584,168 660,168 690,172 698,184 688,202 692,250 700,262 698,322 716,332 720,392 746,430
  762,520`;

/** A butte too tall to shoot past, with a window to widen for anyone who would rather dig. */
export function dunes(): Layer {
  const random = seeded(23);
  const butte = new Layer();
  butte.add(smooth(points(BUTTE), 2), INK);
  butte.cut(curve("580,338 590,292 622,272 648,296 656,340 620,348"));
  const beds = [0xd9714a, 0xc25a40, 0xf3b883, 0xe08450, 0xcc6444, 0xeb9c62];
  strata(butte, [...beds, ...beds, ...beds], 172, 21, 7);
  for (const spot of buried(butte, random, 16, 18)) {
    for (const crack of branches(random, spot, Math.PI / 2, 32, 2.6)) butte.paint(crack, (old) => darker(old, 0.3));
  }
  ammonite(butte, [560, 400], 15, 0xffedcc);
  shade(butte, 18);
  crust(butte, { colours: [0xffeeb5, 0xfbd88a, 0xefbd6e], depth: 7, lobes: [26, 4] });
  outline(butte, INK);

  const sand = new Layer();
  sand.add(curve(SAND), INK);
  strata(sand, [0xf3c574, 0xebb265, 0xf5cd88, 0xe19f5c, 0xd28752, 0xbc704b], 428, 29, 18);
  stones(sand, random, 15, [0xcf6f4c, 0xb98d78], points("352,482 1085,462"));
  fishbones(sand, [352, 482], 1.25, -0.15, 0xfff6e0);
  fishbones(sand, [1085, 462], 1, 0.2, 0xfff6e0);
  crust(sand, { colours: [0xfff3c4, 0xfde29a, 0xf9d485], depth: 16, lobes: [58, 8] });
  outline(sand, INK);
  return grow(sand, INK, [
    [cactus, 52, 1],
    [cactus, 1150, 0.92],
  ]).over(butte);
}
