import type { Random } from "./random.ts";

export type Point = readonly [x: number, y: number];
/** Every shape is a polygon, so a layer needs only one way to fill. */
export type Shape = readonly Point[];

/** Reads "x,y x,y ...", which keeps a long contour on a few lines. */
export function points(text: string): Shape {
  return text
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [x, y] = pair.split(",");
      return [Number(x), Number(y)];
    });
}

/** Rounds a polygon by cutting its corners. Unlike a spline it never overshoots, so ledges stay flat. */
export function smooth(shape: Shape, rounds = 4): Shape {
  if (rounds === 0) return shape;
  const cut = shape.flatMap(([x, y], i) => {
    const [nextX, nextY] = shape[(i + 1) % shape.length]!;
    return [0.25, 0.75].map((t): Point => [x + (nextX - x) * t, y + (nextY - y) * t]);
  });
  return smooth(cut, rounds - 1);
}

export const curve = (text: string) => smooth(points(text));

/** Scales and turns a shape drawn around the origin, then moves it to x, y. */
export function place(shape: Shape, x: number, y: number, scale = 1, angle = 0): Shape {
  const cos = Math.cos(angle) * scale;
  const sin = Math.sin(angle) * scale;
  return shape.map(([u, v]) => [x + u * cos - v * sin, y + u * sin + v * cos]);
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Shape {
  return Array.from({ length: 48 }, (_, i) => {
    const angle = (i / 24) * Math.PI;
    return [x + Math.cos(angle) * radiusX, y + Math.sin(angle) * radiusY];
  });
}

export function box(x: number, y: number, width: number, height: number, bevel = 0): Shape {
  const [right, bottom] = [x + width, y + height];
  return [
    [x + bevel, y],
    [right - bevel, y],
    [right, y + bevel],
    [right, bottom - bevel],
    [right - bevel, bottom],
    [x + bevel, bottom],
    [x, bottom - bevel],
    [x, y + bevel],
  ];
}

/** An irregular, slightly flattened pebble around the origin. */
export function pebble(random: Random, radius: number): Shape {
  const corners = Array.from({ length: 6 }, (_, i): Point => {
    const angle = ((i + random(-0.3, 0.3)) / 3) * Math.PI;
    const reach = radius * random(0.85, 1.2);
    return [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.72];
  });
  return smooth(corners, 2);
}

/** A line along the path whose width tapers from `start` to `end`. */
export function ribbon(path: Shape, start: number, end = start): Shape {
  const side = (sign: number) =>
    path.map(([x, y], i): Point => {
      const [fromX, fromY] = path[i - 1] ?? [x, y];
      const [toX, toY] = path[i + 1] ?? [x, y];
      const heading = Math.atan2(toY - fromY, toX - fromX);
      const reach = (sign * (start + ((end - start) * i) / (path.length - 1))) / 2;
      return [x - Math.sin(heading) * reach, y + Math.cos(heading) * reach];
    });
  return [...side(1), ...side(-1).reverse()];
}
