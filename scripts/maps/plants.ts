// Plants are ground like any other: they stop shells and walkers, so scenes keep them off the paths.
import { type Colour, darker, lighter } from "./colour.ts";
import { outline, shade } from "./finishes.ts";
import { Layer } from "./layer.ts";
import { curve, oval, place, points, type Shape, smooth } from "./shapes.ts";

/** Draws a plant around its foot, at the origin. */
type Plant = (add: (shape: Shape, colour: Colour) => void) => void;

const BARK = 0x96613c;
const TRUNK = points("-14,14 -8,-4 -6,-30 -17,-52 0,-56 17,-54 6,-29 8,-4 15,14");

export function tree(leaf: Colour, fruit: Colour): Plant {
  return (add) => {
    add(TRUNK, BARK);
    const clumps = points("0,-92 -22,-80 22,-82 -28,-59 28,-60 0,-65");
    for (const [x, y] of clumps) {
      add(oval(x, y, 21, 19), darker(leaf, 0.14));
      add(oval(x - 1, y - 3, 19, 16), leaf);
      add(oval(x - 5, y - 9, 9, 5), lighter(leaf));
    }
    for (const [x, y] of points("-30,-60 -17,-83 7,-93 26,-77 3,-62 30,-56")) add(oval(x, y, 3.6), fruit);
  };
}

export const pine: Plant = (add) => {
  add(points("-5,16 -5,-20 5,-20 5,16"), BARK);
  const bough = points("0,-42 32,-2 16,2 0,0 -16,2 -32,-2");
  const snow = points("0,-42 24,-12 15,-9 9,-15 0,-8 -8,-15 -16,-9 -24,-12");
  for (const tier of [0, 1, 2]) {
    add(place(bough, 0, -14 - tier * 24, 1 - tier * 0.2), 0x2f9180);
    add(place(snow, 0, -14 - tier * 24, 1 - tier * 0.2), 0xffffff);
  }
};

export const cactus: Plant = (add) => {
  const green = 0x5fb562;
  add(curve("0,-24 -28,-22 -28,-44 -28,-60 -15,-60 -16,-37 0,-37"), green);
  add(curve("0,-34 28,-32 28,-54 28,-70 15,-70 16,-47 0,-47"), green);
  add(curve("-9,30 -9,-60 -9,-84 9,-84 9,-60 9,30"), green);
  add(smooth(points("-3,4 -3,-78 -1,-78 -1,4"), 1), lighter(green));
  for (const [x, y] of points("-22,-46 22,-58 3,-26")) {
    add(oval(x, y, 3.6), 0xff8fb0);
    add(oval(x, y, 1.4), 0xffe566);
  }
};

/** Roots plants, each given as [plant, x, size], on the surface of finished ground. */
export function grow(ground: Layer, ink: Colour, plants: readonly [Plant, number, number][]): Layer {
  const layer = new Layer(ground.width, ground.height);
  for (const [plant, x, size] of plants) {
    const y = ground.surface(x);
    plant((shape, colour) => layer.add(place(shape, x, y, size), colour));
  }
  shade(layer, 6);
  outline(layer, ink, 2);
  return ground.over(layer);
}
