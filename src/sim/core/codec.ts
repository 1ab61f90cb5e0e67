// One encoding of a world, for hashes, checkpoints and saves: a version byte, then MessagePack.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { Packr } from "msgpackr";
import type { World } from "./mode.ts";

export const WORLD_FORMAT = 1;

const packr = new Packr({ useRecords: false, moreTypes: true, copyBuffers: true, variableMapSize: true });

export function encodeWorld(world: World): Uint8Array {
  return concatBytes(Uint8Array.of(WORLD_FORMAT), packr.pack(world));
}

export function decodeWorld<W extends World>(bytes: Uint8Array): W {
  if (bytes[0] !== WORLD_FORMAT) {
    throw new Error(`This world is in format ${bytes[0]}, and this version of Salvo reads format ${WORLD_FORMAT}.`);
  }
  return packr.unpack(bytes.subarray(1));
}

export function hashWorld(world: World): string {
  return bytesToHex(sha256(encodeWorld(world)).subarray(0, 16));
}
