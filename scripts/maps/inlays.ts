// Things painted into the ground. None of them changes its shape.
import { type Colour, darker, lighter, mix } from "./colour.ts";
import type { Layer } from "./layer.ts";
import { pick, type Random } from "./random.ts";
import { box, oval, type Point, pebble, place, points, ribbon, type Shape } from "./shapes.ts";

/** Up to `count` well-spaced spots, each with ground for `margin` around it and none near `avoid`. */
export function buried(layer: Layer, random: Random, count: number, margin: number, avoid: Shape = []): Point[] {
  const spots: Point[] = [];
  for (let tries = 0; tries < count * 60 && spots.length < count; tries++) {
    const [x, y] = [random(0, layer.width), random(0, layer.height)];
    const covered = oval(x, y, margin).every(([u, v]) => layer.solid(u, v));
    const clear = avoid.every(([u, v]) => Math.hypot(u - x, v - y) > 62);
    if (covered && clear && spots.every(([u, v]) => Math.hypot(u - x, v - y) > margin * 1.6)) spots.push([x, y]);
  }
  return spots;
}

export function stones(
  layer: Layer,
  random: Random,
  count: number,
  colours: readonly Colour[],
  avoid: Shape = [],
): void {
  for (const [x, y] of buried(layer, random, count * 2, 14)) {
    const radius = random(2, 4.5);
    layer.paint(oval(x, y, radius, radius * 0.65), pick(random, [darker, lighter]));
  }
  for (const [x, y] of buried(layer, random, count, 32, avoid)) {
    const radius = random(7, 17);
    const stone = place(pebble(random, radius), 0, 0, 1, random(-0.4, 0.4));
    const colour = pick(random, colours);
    layer.paint(place(stone, x + 0.5, y + 1.5, 1 + 2.6 / radius), (old) => darker(old, 0.35));
    layer.paint(place(stone, x, y), colour);
    layer.paint(place(stone, x - radius * 0.17, y - radius * 0.17, 0.62), lighter(colour));
  }
}

const SHARD = points("-3,0 -5,-16 0,-23 5,-16 3,0");
const SHARD_FACE = points("-3,0 -5,-16 0,-23 0,0");

export function crystals(layer: Layer, [x, y]: Point, size: number, colour: Colour): void {
  layer.paint(oval(x, y - 9 * size, 21 * size, 19 * size), (old) => mix(old, colour, 0.18));
  for (const angle of [-0.8, 0.85, 0.05]) {
    const scale = size * (1 - Math.abs(angle) * 0.32);
    layer.paint(place(SHARD, x, y + 1.5, scale * 1.2, angle), darker(colour, 0.65));
    layer.paint(place(SHARD, x, y, scale, angle), colour);
    layer.paint(place(SHARD_FACE, x, y, scale, angle), lighter(colour, 0.55));
  }
}

/** A wandering line that forks as it thins: a root, a crack or a vein of lava. */
export function branches(random: Random, start: Point, heading: number, length: number, width: number): Shape[] {
  const path = [start];
  const forks: Shape[] = [];
  const steps = Math.max(2, Math.round(length / 8));
  let turn = 0;
  for (let step = 1; step <= steps; step++) {
    const [x, y] = path.at(-1)!;
    const left = 1 - step / steps;
    turn = turn * 0.7 + random(-0.45, 0.45);
    const next: Point = [x + Math.cos(heading + turn) * 8, y + Math.sin(heading + turn) * 8];
    path.push(next);
    if (step % 3 === 0 && width * left > 1.8) {
      forks.push(...branches(random, next, heading + (step % 2 ? 0.8 : -0.8), length * left * 0.6, width * left * 0.7));
    }
  }
  return [ribbon(path, width, 0.6), ...forks];
}

export function roots(layer: Layer, random: Random, x: number, length: number, colour: Colour): void {
  for (const root of branches(random, [x, layer.surface(x) + 8], Math.PI / 2, length, length / 11)) {
    layer.paint(root, colour);
  }
}

export function ammonite(layer: Layer, [x, y]: Point, radius: number, colour: Colour): void {
  const spiral = Array.from({ length: 60 }, (_, i): Point => {
    const reach = radius * 0.93 * (i / 59) ** 1.4;
    return [x + Math.cos(i * 0.26) * reach, y + Math.sin(i * 0.26) * reach];
  });
  layer.paint(oval(x + 0.5, y + 1, radius + 2), (old) => darker(old, 0.35));
  layer.paint(oval(x, y, radius), colour);
  layer.paint(ribbon(spiral, 1.2, 2.4), darker(colour, 0.42));
}

export function fishbones(layer: Layer, [x, y]: Point, size: number, angle: number, colour: Colour): void {
  const ribs = [11, 13, 11, 9, 6].map((reach, i) =>
    place(ribbon(points(`4,${-reach} 1,${-reach / 2} 0,0 1,${reach / 2} 4,${reach}`), 2.4), i * 7 - 12, 0),
  );
  const head = points("-36,0 -30,-8 -18,-12 -17,0 -18,12 -29,8 -26,3");
  for (const bone of [head, box(-18, -1.5, 46, 3), points("24,0 37,-11 33,0 37,11"), ...ribs]) {
    layer.paint(place(bone, x, y, size, angle), colour);
  }
  layer.paint(place(oval(-25, -4, 2.2), x, y, size, angle), darker(colour, 0.6));
}

/** Blossoms dotted along the turf. */
export function flowers(layer: Layer, random: Random, colours: readonly Colour[]): void {
  for (let x = 20; x < layer.width; x += random(16, 70)) {
    const y = layer.surface(x) + random(9, 13);
    if (y > layer.height || !layer.solid(x - 10, y) || !layer.solid(x + 10, y)) continue;
    const colour = pick(random, colours);
    for (let petal = 0; petal < 5; petal++) layer.paint(place(oval(0, -2.5, 1.8), x, y, 1, petal * 1.257), colour);
    layer.paint(oval(x, y, 1.4), 0xf5a623);
  }
}

/** Courses of masonry over the whole layer. Whole-pixel joints stay crisp and compress well. */
export function bricks(layer: Layer, random: Random, colours: readonly Colour[], mortar: Colour): void {
  layer.recolour(() => mortar);
  for (let y = 0; y < layer.height; y += 18) {
    for (let x = -Math.round(random(0, 30)); x < layer.width; ) {
      const width = Math.round(random(28, 46));
      const colour = pick(random, colours);
      layer.paint(box(x, y, width - 2, 16, 2), colour);
      layer.paint(box(x + 2, y + 1, width - 6, 2), lighter(colour));
      x += width;
    }
  }
}

export function ivy(layer: Layer, random: Random, x: number, length: number): void {
  const top = layer.surface(x) + 8;
  const stem = Array.from({ length: length / 6 }, (_, i): Point => [x + 4 * Math.sin(i * 0.7 + x), top + i * 6]);
  layer.paint(ribbon(stem, 2, 1), 0x356b3a);
  stem.forEach(([u, v], i) => {
    const leaf = place(oval(4.5, 0, 5, 3), u, v, 1.15 - (0.5 * i) / stem.length, i % 2 ? 0.6 : 2.5);
    layer.paint(leaf, pick(random, [0x4c9a45, 0x6cb84c]));
  });
}
