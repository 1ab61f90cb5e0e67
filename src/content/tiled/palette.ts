// The tilesets and templates that one map draws on.
import type { z } from "zod";
import type { File } from "../folder.ts";
import { LIMITS } from "../limits.ts";
import type { Follow } from "../links.ts";
import { quote, Unreadable } from "../mistakes.ts";
import { checked, type Kind, readDocument } from "./document.ts";
import {
  type SavedObject,
  type SavedTile,
  type SavedTileset,
  type TilesetLink,
  templateShape,
  tilesetShape,
} from "./format.ts";

/** The four highest bits of a global id say how the tile is flipped. */
const ID_BITS = 0x0fff_ffff;

const REMEDIES: Partial<Record<Kind, string>> = {
  tileset: "Put the file there, or in Tiled press Embed Tileset below the Tilesets view and save",
  template: "Put the file there, or in Tiled right-click its objects, choose Detach and save",
};

/** A tile that has neither a class nor properties is not listed in its tileset. */
export interface Brush {
  tileset: SavedTileset;
  tile: SavedTile | undefined;
}

/** Undefined for an empty cell. */
export type FindBrush = (gid: number) => Brush | undefined;

export interface Template {
  object: SavedObject;
  brush: Brush | undefined;
}

export class Palette {
  readonly #opened = new Map<string, unknown>();

  constructor(private readonly follow: Follow) {}

  /** `from` is the file that holds the links. */
  brushes(links: readonly TilesetLink[], from: File): FindBrush {
    if (links.length > LIMITS.tiledLinks) throw tooManyLinks();
    const sets = links
      .toSorted((a, b) => b.firstgid - a.firstgid)
      .map((link) => {
        const tileset = link.source
          ? this.#open(link.source, from, "tileset", tilesetShape, (saved) => saved)
          : checked(link, "tileset", tilesetShape);
        return { first: link.firstgid, tileset, tiles: new Map(tileset.tiles.map((tile) => [tile.id, tile])) };
      });
    return (flipped) => {
      const gid = flipped & ID_BITS;
      if (gid === 0) return undefined;
      const set = sets.find(({ first }) => first <= gid);
      if (!set) throw new Unreadable("It has tiles of no tileset: in Tiled, choose Map > Add External Tileset");
      return { tileset: set.tileset, tile: set.tiles.get(gid - set.first) };
    };
  }

  template(name: string, from: File): Template {
    return this.#open(name, from, "template", templateShape, ({ tileset, object }, file) => ({
      object,
      brush: this.brushes(tileset ? [tileset] : [], file)(object.gid ?? 0),
    }));
  }

  #open<Saved, Value>(
    name: string,
    from: File,
    kind: Kind,
    shape: z.ZodType<Saved>,
    use: (saved: Saved, file: File) => Value,
  ): Value {
    const file = this.follow(name, from.path, kind);
    if (typeof file === "string") throw new Unreadable(`${file}${file.endsWith("?") ? "" : "."} ${REMEDIES[kind]}`);
    const key = `${kind} ${file.path}`;
    if (this.#opened.has(key)) return this.#opened.get(key) as Value;
    if (this.#opened.size >= LIMITS.tiledLinks) throw tooManyLinks();
    try {
      const value = use(readDocument(file, kind, shape), file);
      this.#opened.set(key, value);
      return value;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      throw new Unreadable(`Its ${kind} ${quote(name)} cannot be used. ${error.message}`);
    }
  }
}

function tooManyLinks(): Unreadable {
  return new Unreadable(`It uses more than ${LIMITS.tiledLinks} tilesets and templates: in Tiled, remove some`);
}
