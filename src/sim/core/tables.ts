// How rules declare the content that they need. src/content reads the files against these declarations.
import { z } from "zod";
import type { Point } from "./math.ts";

/** Which pixels of an image are opaque: a bit each, row by row, lowest bit first. */
export interface Mask {
  width: number;
  height: number;
  bits: Uint8Array;
}

export interface Picture extends Mask {
  /** The name under which clients fetch the PNG. It changes with the picture. */
  file: string;
}

/** An object of a Tiled map. Its centre is measured in tiles, from the map's top left corner. */
export interface TiledObject extends Point {
  class: string;
  /** How to name it to a designer, who must find it in Tiled. */
  title: string;
  properties: ReadonlyMap<string, string>;
}

/** A map from the Tiled editor, without any trace of how it was saved. Classes are in lower case. */
export interface TiledMap {
  width: number;
  height: number;
  /** From the bottom up: the class of each tile, row by row, or "" where there is none. */
  layers: string[][];
  objects: TiledObject[];
}

/** Shapes that only the reader of the files can make. */
export interface Shapes {
  /** The id of an entry of a table: of the same mode ("buffs"), of the top level ("items"), or "mode.table". */
  ref(table: string): z.ZodType<string>;
  /** The path of a PNG, from the file that names it. */
  picture: z.ZodType<Picture>;
  /** The path of a .tmx, .tmj or .json map, from the file that names it. */
  tiled: z.ZodType<TiledMap>;
}

export interface Table<Value = unknown> {
  /** A table of `entries` maps ids to values, and any file may add to it. `settings` stand once. */
  kind: "entries" | "settings";
  /** The shape of one entry, or of the settings. */
  shape(shapes: Shapes): z.ZodType;
  /** Never set: it carries the type. */
  value?: Value;
}

export type Tables = Record<string, Table>;

export type ContentOf<T extends Tables> = { readonly [Name in keyof T]: NonNullable<T[Name]["value"]> };

export function entries<Entry>(shape: (shapes: Shapes) => z.ZodType<Entry>): Table<Readonly<Record<string, Entry>>> {
  return { kind: "entries", shape };
}

export function settings<Value>(shape: (shapes: Shapes) => z.ZodType<Value>): Table<Value> {
  return { kind: "settings", shape };
}

/** A mistake that no single entry shows. The path starts with a table's name. */
export interface Problem {
  path: (string | number)[];
  message: string;
}

/** What a cross-check is handed: the entries and settings that are valid by themselves, so any may be missing. */
export type PartialContent<T extends Tables> = Partial<ContentOf<T>>;

export const label = z.string().trim().min(1).max(40);
export const description = z.string().trim().max(200).default("");
export const colour = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'Expected a colour such as "#ffcc00", in quotes');

export function whole(least: number, most: number): z.ZodInt {
  return z.int().min(least).max(most);
}

export function isOpaque({ width, height, bits }: Mask, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x >= width || y >= height) return false;
  const index = y * width + x;
  return (bits[index >> 3]! & (1 << (index & 7))) !== 0;
}

export function createMask(width: number, height: number, opaque: (x: number, y: number) => boolean): Mask {
  const bits = new Uint8Array(Math.ceil((width * height) / 8));
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) if (opaque(x, y)) bits[index >> 3]! |= 1 << (index & 7);
  }
  return { width, height, bits };
}
