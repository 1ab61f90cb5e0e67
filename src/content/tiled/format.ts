// What is read of Tiled's JSON format, in all its versions. XML is put into the same form first, so numbers may be text.
import { z } from "zod";

const number = z.union([z.number(), z.string().trim().min(1).transform(Number)]).pipe(z.number());
const count = number.pipe(z.int().min(0));
const size = number.pipe(z.int().min(1));
const text = z.string().default("");

/** Before Tiled 1.2 these were keys with values. */
const properties = z
  .union([
    z.array(z.object({ name: z.string(), value: z.unknown() })).transform((all) => all.map((p) => [p.name, p.value])),
    z.record(z.string(), z.unknown()).transform(Object.entries),
  ])
  .default([])
  .transform((pairs) => new Map(pairs.map(([name, value]) => [plain(String(name)), wordOf(value)])));

/** Tiled 1.9 says `class`; earlier and later versions say `type`. */
const classed = { class: text, type: text, properties };

const tileShape = z.object({ id: count, ...classed });

export const tilesetShape = z.object({
  tilewidth: size,
  tileheight: size,
  objectalignment: text,
  // Before Tiled 1.2 the tiles stood under their ids.
  tiles: z.preprocess(
    (tiles = []) => (Array.isArray(tiles) ? tiles : Object.entries(Object(tiles)).map(withId)),
    z.array(tileShape),
  ),
});

/** Either it names a file, or the rest of it is the tileset. */
const tilesetLinkShape = z.looseObject({ firstgid: size, source: z.string().optional() });

const corners = z.array(z.object({ x: number, y: number })).optional();

/** What an object leaves out comes from its template. */
const objectShape = z.object({
  ...classed,
  id: count.optional(),
  name: text,
  template: z.string().optional(),
  gid: count.optional(),
  x: number.default(0),
  y: number.default(0),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  polygon: corners,
  polyline: corners,
});

export const templateShape = z.object({ tileset: tilesetLinkShape.optional(), object: objectShape });

const layerShape = z.object({
  type: z.string(),
  name: text,
  offsetx: number.default(0),
  offsety: number.default(0),
  compression: text,
  data: z.union([z.string(), z.array(z.number())]).default([]),
  objects: z.array(objectShape).default([]),
  get layers() {
    return z.array(layerShape).default([]);
  },
});

export const mapShape = z.object({
  orientation: z.string(),
  infinite: z.union([z.boolean(), number]).default(false),
  width: size,
  height: size,
  tilewidth: size,
  tileheight: size,
  tilesets: z.array(tilesetLinkShape).default([]),
  layers: z.array(layerShape),
});

export type SavedTile = z.output<typeof tileShape>;
export type SavedTileset = z.output<typeof tilesetShape>;
export type TilesetLink = z.output<typeof tilesetLinkShape>;
export type SavedObject = z.output<typeof objectShape>;
export type SavedLayer = z.output<typeof layerShape>;
export type SavedMap = z.output<typeof mapShape>;

export function classOf(thing?: Pick<SavedTile, "class" | "type">): string {
  return plain(thing?.class || thing?.type || "");
}

function plain(name: string): string {
  return name.trim().toLowerCase();
}

/** The value of a property that is itself a class means nothing here. */
function wordOf(value: unknown): string {
  return typeof value === "object" || value === undefined ? "" : String(value).trim().normalize();
}

function withId([id, tile]: [string, unknown]): object {
  return { ...Object(tile), id };
}
