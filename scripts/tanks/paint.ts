// Repaints the pictures that Tiled shows for the tilesets in data/tanks: `npx tsx scripts/tanks/paint.ts`.
// The game draws its own; these are only for designers, and stand in the order of the tiles in the .tsx files.
import { writeFileSync } from "node:fs";
import { TANK, TILE } from "../../src/sim/tanks/terrain.ts";
import { type Colour, darker, lighter } from "../maps/colour.ts";
import { Layer } from "../maps/layer.ts";
import { toPng } from "../maps/png.ts";
import { box, oval, place, type Shape } from "../maps/shapes.ts";

type Picture = [shape: Shape, colour: Colour][];

const square = box(0, 0, TILE, TILE);
const [GRASS, CLAY, STEEL, POND, LEAF] = [0xb5d97a, 0xe2764f, 0x9aa6bd, 0x4db8f0, 0x3fa65b];

const floor: Picture = [[square, GRASS]];
const brick: Picture = [
  [square, darker(CLAY, 0.45)],
  [box(0.5, 0.5, 19, 9, 1), CLAY],
  [box(0, 10.5, 9.5, 9), lighter(CLAY, 0.15)],
  [box(10.5, 10.5, 9.5, 9), lighter(CLAY, 0.15)],
];
const iron: Picture = [
  [square, darker(STEEL, 0.5)],
  [box(1, 1, 18, 18, 2), STEEL],
  [box(5, 5, 10, 10, 1), lighter(STEEL, 0.5)],
];
const water: Picture = [
  [square, POND],
  [box(2, 5, 9, 2, 1), lighter(POND, 0.6)],
  [box(9, 13, 9, 2, 1), lighter(POND, 0.6)],
];
const bush: Picture = [
  [square, darker(LEAF, 0.3)],
  [oval(6, 13, 6), LEAF],
  [oval(14, 14, 5.5), LEAF],
  [oval(11, 7, 6.5), lighter(LEAF, 0.2)],
];

function tank(colour: Colour): Picture {
  return [
    [box(1, 4, 38, 35, 3), darker(STEEL, 0.7)],
    [box(8, 7, 24, 30, 3), colour],
    [box(17.5, 0, 5, 20, 1), darker(colour, 0.45)],
    [oval(20, 23, 9), darker(colour, 0.45)],
    [oval(20, 23, 7.5), lighter(colour)],
  ];
}

function writeStrip(name: string, side: number, pictures: Picture[]): void {
  const layer = new Layer(side * pictures.length, side);
  for (const [index, picture] of pictures.entries()) {
    for (const [shape, colour] of picture) layer.add(place(shape, index * side, 0), colour);
  }
  writeFileSync(new URL(`../../data/tanks/${name}.png`, import.meta.url), toPng(layer));
}

writeStrip("tiles", TILE, [floor, brick, iron, water, bush]);
writeStrip("spawns", TANK, [0x4d9dff, 0xa9b0c3, 0xf0708c, 0x6f7a99, 0xb06fe0, 0x7fe0e8].map(tank));
