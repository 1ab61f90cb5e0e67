// Distant country in a sky's colours: behind the menus, in map previews and, layer by layer, behind a battle.
import { drawing, INK, mix, oval, patch, placed, WHITE } from "./svg.ts";

export interface Sky {
  top: string;
  horizon: string;
  hills: string;
}

export const DAY: Sky = { top: "#6ec3f4", horizon: "#e9f8ff", hills: "#8fd0a0" };

const RIDGE_WIDTH = 1600;
export const RIDGE_HEIGHT = 360;

/** Whole numbers of waves, so that a ridge can repeat without a seam. */
function skyline(level: number, waves: [count: number, height: number, phase: number][]): (x: number) => number {
  const turn = (2 * Math.PI) / RIDGE_WIDTH;
  return (x) => waves.reduce((y, [count, height, phase]) => y + height * Math.sin(x * turn * count + phase), level);
}

function ridge(
  heightAt: (x: number) => number,
  top: string,
  foot: string,

  dressing: string,
): string {
  const points = Array.from(
    { length: RIDGE_WIDTH / 8 + 1 },
    (_, step) => `${step * 8} ${heightAt(step * 8).toFixed(1)}`,
  );
  const stops = `<stop offset=".25" stop-color="${top}"/><stop offset="1" stop-color="${foot}" />`;
  const land = patch(`M0 ${RIDGE_HEIGHT}L${points.join("L")}V${RIDGE_HEIGHT}Z`, "url(#land)");
  return drawing(
    RIDGE_WIDTH,
    RIDGE_HEIGHT,
    0,
    `<linearGradient id="land" x2="0" y2="1">${stops}</linearGradient>${dressing}${land}`,
  );
}

function peaks(colour: string): string {
  const summits = [
    [170, 70],
    [360, 20],
    [530, 100],
    [900, 60],
    [1080, 110],
    [1330, 34],
  ] as const;
  const peak =
    patch("M-170 200L-14 10Q0-4 14 10L170 200Z", colour) +
    patch("M8 4L170 200H50L14 120L30 76Z", INK, 0.05) +
    patch("M-48 51L-14 10Q0-4 14 10L48 51L26 45L12 62L-6 44L-26 58Z", WHITE, 0.6);
  return summits.map(([x, y]) => placed(x, y, peak)).join("");
}

function grove(heightAt: (x: number) => number, colour: string, scale: number, places: number[]): string {
  const round =
    patch(oval(0, -30, 15, 17), colour) + patch(oval(0, -21, 20, 11), colour) + patch("M-2.5-14h5V8h-5Z", colour);
  const pine = patch("M0-52L12-28H7L17-8H3V8H-3V-8H-17L-7-28H-12Z", colour);
  const tree = (x: number): string =>
    placed(x, heightAt(x), `<g transform="scale(${scale * (0.8 + (x % 7) / 16)})">${x % 3 ? pine : round}</g>`);
  return places.map(tree).join("");
}

/** The colour in which the nearest ridge ends. */
export function valleyOf({ hills }: Sky): string {
  return mix(hills, INK, 0.16);
}

/** From far to near.  */
export function ridgePictures(sky: Sky): string[] {
  const { top, horizon, hills } = sky;
  const haze = mix(mix(hills, top, 0.55), horizon, 0.42);
  const middle = mix(hills, horizon, 0.36);
  const far = skyline(160, [
    [3, 16, 1],
    [7, 8, 0],
  ]);
  const between = skyline(100, [
    [2, 26, 4],
    [5, 18, 1],
    [9, 4, 0],
  ]);
  const near = skyline(110, [
    [2, 28, 0.6],
    [3, 20, 2],
    [7, 6, 1],
  ]);
  return [
    ridge(far, haze, mix(middle, horizon, 0.6), peaks(haze)),
    ridge(
      between,
      middle,
      mix(middle, horizon, 0.5),
      grove(between, middle, 0.6, [90, 112, 131, 420, 446, 700, 722, 741, 1010, 1240, 1263, 1480]),
    ),
    ridge(near, hills, valleyOf(sky), grove(near, hills, 1, [60, 97, 300, 541, 573, 608, 880, 1121, 1158, 1400, 1437])),
  ];
}

const PUFFS = "M34 84a24 24 0 0 1 6-47a34 34 0 0 1 62-12a27 27 0 0 1 44 16a22 22 0 0 1 22 43Z";

export const CLOUD = drawing(
  200,
  90,
  0,
  patch(PUFFS, WHITE) + patch("M18 72Q100 82 182 70q-3 12-14 14H34q-11-2-16-12Z", "#b9c8f0", 0.35),
);
