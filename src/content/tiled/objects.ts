// An object's class, properties and centre, which may each come from itself, its template or its tile.
import { cos, type Point, sin } from "../../sim/core/math.ts";
import type { TiledObject } from "../../sim/core/tables.ts";
import { quote } from "../mistakes.ts";
import { classOf, type SavedObject } from "./format.ts";
import type { Brush } from "./palette.ts";

/** Its centre is in px, within its layer. */
export function objectOf(own: SavedObject, template: SavedObject | undefined, brush?: Brush): TiledObject {
  const { id, name, x, y, rotation = 0, ...shape } = { ...template, ...withoutGaps(own) };
  const centre = centreOf(shape, brush);
  const sources = [brush?.tile, template, own].filter((source) => source !== undefined);
  return {
    class: sources.map(classOf).findLast(Boolean) ?? "",
    title: ["the object", name && quote(name), id && `with ID ${id}`].filter(Boolean).join(" "),
    properties: new Map(sources.flatMap(({ properties }) => [...properties])),
    // It turns clockwise about (x, y).
    x: x + centre.x * cos(rotation) - centre.y * sin(rotation),
    y: y + centre.x * sin(rotation) + centre.y * cos(rotation),
  };
}

function withoutGaps(object: SavedObject): SavedObject {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as SavedObject;
}

type Outline = Pick<SavedObject, "width" | "height" | "polygon" | "polyline">;

/** From the object's (x, y). That is a shape's top left corner, but a tile's bottom left unless its tileset says so. */
function centreOf({ width = 0, height = 0, polygon, polyline }: Outline, brush?: Brush): Point {
  const corners = polygon ?? polyline;
  if (corners?.length) return { x: middleOf(corners.map(({ x }) => x)), y: middleOf(corners.map(({ y }) => y)) };
  if (!brush) return { x: width / 2, y: height / 2 };
  const { objectalignment, tilewidth, tileheight } = brush.tileset;
  const anchor = ["", "unspecified"].includes(objectalignment) ? "bottomleft" : objectalignment;
  const toward = (low: string, high: string): number => Number(anchor.includes(low)) - Number(anchor.includes(high));
  return {
    x: (toward("left", "right") * (width || tilewidth)) / 2,
    y: (toward("top", "bottom") * (height || tileheight)) / 2,
  };
}

function middleOf(values: readonly number[]): number {
  return (values.reduce((a, b) => Math.min(a, b)) + values.reduce((a, b) => Math.max(a, b))) / 2;
}
