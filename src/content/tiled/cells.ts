// Unpacks a tile layer into one global tile id a cell.
import { unzipSync } from "node:zlib";
import { quote, Unreadable } from "../mistakes.ts";
import type { SavedLayer } from "./format.ts";

const SAVE_AGAIN = "in Tiled, choose Map > Map Properties, set Tile Layer Format to CSV or Base64 (zlib), and save";

export function gidsOf({ name, data, compression }: SavedLayer, cells: number): number[] {
  if (!["", "zlib", "gzip"].includes(compression)) {
    throw new Unreadable(`The layer ${quote(name)} is compressed with ${quote(compression)}: ${SAVE_AGAIN}`);
  }
  const gids = typeof data === "string" ? unpack(data, compression !== "", cells) : data;
  if (gids?.length === cells && gids.every((gid) => gid === gid >>> 0)) return gids;
  throw new Unreadable(`The layer ${quote(name)} is damaged, or does not hold the map's ${cells} tiles: ${SAVE_AGAIN}`);
}

/** Decompression stops at the size that the map has room for. */
function unpack(base64: string, isCompressed: boolean, cells: number): number[] | undefined {
  try {
    const packed = Buffer.from(base64, "base64");
    const bytes = isCompressed ? unzipSync(packed, { maxOutputLength: cells * 4 }) : packed;
    if (bytes.length === cells * 4) return Array.from({ length: cells }, (_, cell) => bytes.readUInt32LE(cell * 4));
  } catch {
    return undefined;
  }
}
