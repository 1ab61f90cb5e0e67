// Tanks seen from above, facing up. A picture is a little larger than the 40 px that its tank takes.
import type { RobotKind } from "../../../src/sim/tanks/tables.ts";
import { drawing, INK, line, mirrored, mix, oval, patch, placed, shape, star, WHITE } from "../../art/svg.ts";

export interface TankLook {
  /** People drive `crewed` ones. */
  look: RobotKind["look"] | "crewed";
  colour: string;
}

const SIDE = 56;
const TREAD = "#5a5273";

/** Half widths and lengths, in px. */
const BUILDS = {
  crewed: { hull: 13, tread: 9, length: 18.5, turret: 9, barrel: 2.8, muzzle: 23 },
  medium: { hull: 13, tread: 9, length: 18, turret: 9, barrel: 2.5, muzzle: 21 },
  light: { hull: 11, tread: 7.5, length: 16, turret: 7, barrel: 2, muzzle: 20 },
  heavy: { hull: 16, tread: 10, length: 19, turret: 11.5, barrel: 4.2, muzzle: 23 },
  long: { hull: 11.5, tread: 8.5, length: 18, turret: 7.5, barrel: 2, muzzle: 26 },
};

function box(x: number, y: number, width: number, height: number, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const turn = (dx: number, dy: number): string => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return `M${x + radius} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}Z`;
}

/** `stride`, 0 or 1, is where its treads stand. */
export function tankPicture({ look, colour }: TankLook, stride = 0): string {
  const { hull, tread, length, turret, barrel, muzzle } = BUILDS[look];
  const [dark, light] = [mix(colour, INK, 0.3), mix(colour, WHITE, 0.35)];
  const links = [0, 1, 2, 3, 4].map(
    (link) => `M-17.5 ${-length + 4.5 + ((link + stride / 2) * (2 * length - 8)) / 5}h6`,
  );
  const isCrewed = look === "crewed";
  // Robots are square and have one eye.
  const cupola = isCrewed ? oval(0, 3, turret) : box(-turret, 3 - turret, 2 * turret, 2 * turret, 4);
  const emblem = isCrewed
    ? patch(star(0, 3.3, 5, 6, 2.7), WHITE)
    : patch(box(2.5 - turret, -1, 2 * turret - 5, 6, 3), INK) + patch(oval(0, 2, 2.1), "#ff6b5a");
  const shapes = [
    mirrored(0, shape(box(-19, -length, tread, 2 * length, 3.5), TREAD) + line(links.join(""), 1.5, "#9a93b3")),
    shape(box(-hull, 3 - length, 2 * hull, 2 * length - 5, 4), colour),
    patch(box(1.5 - hull, length - 7.5, 2 * hull - 3, 4.3, 2), dark),
    mirrored(0, patch(oval(4 - hull, 6.5 - length, 1.8), "#fff6c9")),
    shape(box(-barrel, -muzzle, 2 * barrel, muzzle, 1), dark),
    shape(box(-barrel - 1.2, -muzzle, 2 * barrel + 2.4, 4.5, 1.5), light),
    shape(cupola, light),
    emblem,
  ];
  return drawing(SIDE, SIDE, 1.9, placed(SIDE / 2, SIDE / 2, shapes.join("")));
}

/** It flies up, and is white so that it can be tinted. */
export const SHELL = drawing(
  16,
  56,
  1.6,
  patch("M3.5 12h9L8 56Z", WHITE, 0.55) + shape("M3.5 15V8q0-4 4.5-6.5Q12.5 4 12.5 8v7Z", WHITE),
);

/** What a tank leaves behind. It lies flat, since others drive over it. */
export const SCORCH = drawing(
  SIDE,
  SIDE,
  0,
  patch(star(28, 28, 11, 26, 17), INK, 0.22) +
    patch(oval(28, 28, 13), INK, 0.25) +
    patch(`${box(14, 20, 6, 11, 2)}${box(35, 30, 9, 5, 2)}${oval(30, 19, 3)}`, TREAD, 0.7),
);

/** A buff, to be tinted. */
export const BUBBLE = drawing(
  64,
  64,
  0,
  patch(oval(32, 32, 29), WHITE, 0.5) + line(oval(32, 32, 29), 5) + line(oval(32, 32, 29), 2.5, WHITE),
);
