// Reads a map that the Tiled editor saved, and keeps nothing of how it was saved.
import type { TiledMap, TiledObject } from "../../sim/core/tables.ts";
import type { File } from "../folder.ts";
import { LIMITS } from "../limits.ts";
import type { Follow } from "../links.ts";
import { quote, Unreadable } from "../mistakes.ts";
import { gidsOf } from "./cells.ts";
import { readDocument } from "./document.ts";
import { classOf, mapShape, type SavedLayer, type SavedMap } from "./format.ts";
import { objectOf } from "./objects.ts";
import { type FindBrush, Palette } from "./palette.ts";

export function isTiled(path: string): boolean {
  return /\.(tmx|tmj|json|xml)$/i.test(path);
}

/** The map that `name` means in the file `from`, or else why there is none. */
export function openTiled(name: string, from: string, follow: Follow): TiledMap | string {
  const file = follow(name, from, "map");
  if (typeof file === "string") return file;
  try {
    return readMap(file, new Palette(follow));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return `${quote(name)} cannot be used. ${error.message}`;
  }
}

function readMap(file: File, palette: Palette): TiledMap {
  const map = readDocument(file, "map", mapShape);
  const layers = flatten(map.layers);
  const painted = layers.filter(({ type }) => type === "tilelayer");
  const fault = faultOf(map, painted.length);
  if (fault) throw new Unreadable(fault);

  const brushOf = palette.brushes(map.tilesets, file);
  const objectsOf = ({ objects, offsetx, offsety }: SavedLayer): TiledObject[] =>
    objects.map((saved) => {
      const template = saved.template ? palette.template(saved.template, file) : undefined;
      const object = objectOf(saved, template?.object, saved.gid ? brushOf(saved.gid) : template?.brush);
      return { ...object, x: (object.x + offsetx) / map.tilewidth, y: (object.y + offsety) / map.tileheight };
    });
  return {
    width: map.width,
    height: map.height,
    layers: painted.map((layer) => classesOf(map, layer, brushOf)),
    objects: layers.flatMap(objectsOf),
  };
}

/** Groups give way to what they hold, and hand their offsets down. Hidden layers count like the others. */
function flatten(layers: readonly SavedLayer[], x = 0, y = 0): SavedLayer[] {
  return layers.flatMap((layer) => {
    const [offsetx, offsety] = [x + layer.offsetx, y + layer.offsety];
    return layer.type === "group" ? flatten(layer.layers, offsetx, offsety) : [{ ...layer, offsetx, offsety }];
  });
}

function faultOf({ orientation, infinite, width, height }: SavedMap, layers: number): string | undefined {
  const { tiledSide, tiledLayers } = LIMITS;
  const inProperties = "in Tiled, choose Map > Map Properties and";
  if (orientation !== "orthogonal") return `It is ${quote(orientation)}: ${inProperties} set Orientation to Orthogonal`;
  if (infinite) return `It is infinite: ${inProperties} turn Infinite off`;
  if (width > tiledSide || height > tiledSide) {
    return `It is ${width} × ${height} tiles; the limit is ${tiledSide} × ${tiledSide}: in Tiled, choose Map > Resize Map`;
  }
  if (layers > tiledLayers) return `It has ${layers} tile layers; the limit is ${tiledLayers}: in Tiled, merge some`;
}

/** A layer that is drawn with an offset counts where it is seen, to the nearest tile. */
function classesOf(
  { width, height, tilewidth, tileheight }: SavedMap,
  layer: SavedLayer,
  brushOf: FindBrush,
): string[] {
  const gids = gidsOf(layer, width * height);
  const classes = new Map([...new Set(gids)].map((gid) => [gid, classOf(brushOf(gid)?.tile)]));
  const [right, down] = [Math.round(layer.offsetx / tilewidth), Math.round(layer.offsety / tileheight)];
  return gids.map((_, cell) => {
    const [x, y] = [(cell % width) - right, Math.floor(cell / width) - down];
    return x < 0 || x >= width || y < 0 || y >= height ? "" : classes.get(gids[y * width + x]!)!;
  });
}
