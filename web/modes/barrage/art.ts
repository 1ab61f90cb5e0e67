// Planes, rocks and bullets. Planes and bullets point to the right.
import type { Arena, BarrageContent, Skin } from "../../../src/sim/barrage/tables.ts";
import { drawing, INK, line, mirrored, mix, oval, patch, shape, star, WHITE } from "../../art/svg.ts";

type Hull = BarrageContent["planes"][string]["hull"];
type Pen = CanvasRenderingContext2D;

const PLANE_SIZE = 72;
const GLASS = "#e6f8ff";

/** Each is drawn nose up, and only its left half. */
const HULLS: Record<Hull, (colour: string, light: string) => string> = {
  arrow: (colour, light) =>
    mirrored(
      36,
      shape("M33 48L22 62l1 4 12-5Z", light) +
        shape("M32 24L6 47q-2 6 4 6l23-5Z", colour) +
        line("M13 46l7-2", 3, WHITE),
    ) + shape("M36 5q9 12 8 34l-3 21H31l-3-21Q27 17 36 5Z", light),
  moth: (colour, light) =>
    mirrored(
      36,
      line("M34 18q-2-8-8-10", 2.4) +
        shape("M33 39Q12 40 14 55q4 12 13 4l7-12Z", light) +
        shape("M33 28Q14 10 5 21q-3 20 28 21Z", colour) +
        patch(oval(16, 27, 4.5), WHITE),
    ) + shape(oval(36, 37, 8, 22), light),
  manta: (colour, light) =>
    line("M36 52v16", 3.4) +
    mirrored(36, shape("M31 20q-5-6-2-12q5 3 6 10Z", light)) +
    shape("M36 15Q52 15 69 44q-18-4-33 14Q21 40 3 44Q20 15 36 15Z", colour) +
    mirrored(36, patch(oval(20, 34, 2.4) + oval(25, 27, 1.8), WHITE)) +
    patch(oval(36, 36, 9, 16), light),
};

/** The cockpit is where it can be hit. */
export function planePicture(hull: Hull, colour: string): string {
  const shapes = HULLS[hull](colour, mix(colour, WHITE, 0.6)) + shape(oval(36, 34, 5, 7.5), GLASS, 2);
  return drawing(PLANE_SIZE, PLANE_SIZE, 2.6, `<g transform="rotate(90 36 36)">${shapes}</g>`);
}

export function fill(pen: Pen, path: string, colour: string | CanvasGradient, outline = 0): void {
  const figure = new Path2D(path);
  Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: outline, lineJoin: "round" });
  pen.fill(figure, "evenodd");
  if (outline > 0) pen.stroke(figure);
}

export function glow(pen: Pen, x: number, y: number, radius: number, colour: string, strength: string): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, colour + strength);
  gradient.addColorStop(1, `${colour}00`);
  fill(pen, oval(x, y, radius), gradient);
}

/** For a radius of 10: the body, and the bright part. A body covers the circle that kills. */
const BULLETS: Record<Skin["shape"], [string, string]> = {
  orb: [oval(0, 0, 10), oval(0, 0, 5.5)],
  dart: ["M13 0Q9-10 0-10Q-9-9-19 0Q-9 9 0 10Q9 10 13 0Z", "M8 0Q3-8-11 0Q3 8 8 0Z"],
  petal: ["M15 0Q7-10-2-10q-9 1-9 10t9 10Q7 10 15 0Z", "M8 0Q-6-10-6 0T8 0Z"],
  star: [star(0, 0, 5, 14, 8), oval(0, 0, 4.4)],
  ring: [oval(0, 0, 10), oval(0, 0, 7) + oval(0, 0, 4)],
  sun: [star(0, 0, 14, 11.2, 9.4), oval(0, 0, 6.6)],
};

export const POINTED: readonly Skin["shape"][] = ["dart", "petal"];

/** How far a bullet's picture reaches from its middle, in radii. */
export const BULLET_REACH = 2.1;

/** Around the origin. One's own side is faint, so that what can kill stands out. */
export function paintBullet(pen: Pen, skin: Skin, radius: number, isOwn: boolean): void {
  const [body, core] = BULLETS[skin.shape];
  const colour = isOwn ? skin.own : skin.enemy;
  pen.scale(radius / 10, radius / 10);
  if (isOwn) pen.globalAlpha = 0.5;
  else glow(pen, 0, 0, 10 * BULLET_REACH, colour, "b0");
  fill(pen, body, colour, isOwn ? 0 : 18 / Math.max(radius, 10));
  fill(pen, core, mix(colour, WHITE, isOwn ? 0.5 : 0.85));
}

/** The same scatter each time, from 0 to 1. */
export function noise(seed: number): number {
  const wild = Math.sin(seed * 127.1 + 3.7) * 43_758.5453;
  return wild - Math.floor(wild);
}

/** Around the origin. `wear` is how many cracks it shows. */
export function paintRock(pen: Pen, { sky }: Arena, radius: number, seed: number, wear = 0): void {
  const stone = mix("#b3a7c4", sky.glow, 0.2);
  const at = (turn: number, out: number): [number, number] => [
    Math.cos(turn) * out * radius,
    Math.sin(turn) * out * radius,
  ];
  const corners = Array.from({ length: 13 }, (_, corner) =>
    at((corner * 2 * Math.PI) / 13 + seed, 0.95 + 0.12 * noise(seed * 13 + corner)),
  );
  const outline = `M${corners.join("L")}Z`;
  fill(pen, outline, mix(stone, INK, 0.32));
  pen.save();
  pen.clip(new Path2D(outline));
  fill(pen, oval(-radius * 0.16, -radius * 0.18, radius * 0.98), stone);
  for (let crater = 0; crater < 4; crater++) {
    const [x, y] = at(crater * 1.6 + seed * 2, 0.3 + 0.35 * noise(seed + crater * 7));
    const size = radius * (0.1 + 0.12 * noise(seed * 3 + crater));
    fill(pen, oval(x + 1.5, y + 2, size), mix(stone, WHITE, 0.35));
    fill(pen, oval(x, y, size), mix(stone, INK, 0.3));
  }
  pen.lineWidth = 3;
  for (let crack = 0; crack < wear * 2; crack++) {
    const turn = crack * 2.4 + seed;
    pen.stroke(new Path2D(`M${at(turn, 1.1)}L${at(turn + 0.15, 0.7)}L${at(turn - 0.15, 0.5)}L${at(turn + 0.2, 0.2)}`));
  }
  pen.restore();
  fill(pen, outline, "#00000000", 4);
}

export const HAZARD = "#ff5a4d";

/** The clouds behind an arena, in its own px. */
export function paintSky(pen: Pen, { width, height, sky }: Arena): void {
  fill(pen, `M0 0H${width}V${height}H0Z`, sky.deep);
  const seed = Number.parseInt(sky.glow.slice(1, 4), 16);
  for (let cloud = 0; cloud < 9; cloud++) {
    const colour = mix(sky.glow, cloud % 2 ? "#8a4fd0" : "#2f9ad0", 0.35 * noise(seed + cloud));
    const [x, y] = [((cloud % 3) + noise(seed * 2 + cloud)) / 3, (Math.floor(cloud / 3) + noise(seed * 3 + cloud)) / 3];
    glow(pen, x * width, y * height, height * (0.25 + 0.3 * noise(seed * 5 + cloud)), colour, "55");
  }
}

/** The whole arena from afar, in its own px. `blocks` has their hp. */
export function paintChart(pen: Pen, arena: Arena, blocks?: ArrayLike<number>): void {
  paintSky(pen, arena);
  for (const { x, y, radius } of arena.hazards) {
    fill(pen, oval(x, y, radius), `${HAZARD}38`);
    fill(pen, oval(x, y, radius) + oval(x, y, radius - 14), `${HAZARD}aa`);
  }
  for (const [index, { x, y, radius }] of arena.blocks.entries()) {
    if (blocks?.[index] === 0) continue;
    pen.translate(x, y);
    paintRock(pen, arena, radius, index);
    pen.translate(-x, -y);
  }
}
