// One encoding of a world, for hashes, checkpoints and saves: a version byte, MessagePack, and the hash of those.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { Packr } from "msgpackr";
import type { World } from "./mode.ts";

export const WORLD_FORMAT = 1;
const HASH_BYTES = 16;

const packr = new Packr({ useRecords: false, moreTypes: true, copyBuffers: true, variableMapSize: true });

// Where there is no Buffer, msgpackr takes a Uint8Array for one and packs it another way, which would give browsers
// another hash. It packs a subclass by its name, as Node packs the class itself.
const Bytes = Object.defineProperty(class extends Uint8Array {}, "name", { value: "Uint8Array" });

function asInNode(value: unknown): unknown {
  if (value instanceof Uint8Array) return new Bytes(value);
  if (Array.isArray(value)) return value.map(asInNode);
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, asInNode(inner)]));
}

function hashOf(bytes: Uint8Array): Uint8Array {
  return sha256(bytes).subarray(0, HASH_BYTES);
}

export function encodeWorld(world: World): Uint8Array {
  const body = concatBytes(Uint8Array.of(WORLD_FORMAT), packr.pack("Buffer" in globalThis ? world : asInNode(world)));
  return concatBytes(body, hashOf(body));
}

export function isWhole(bytes: Uint8Array): boolean {
  return bytesToHex(hashOf(bytes.subarray(0, -HASH_BYTES))) === bytesToHex(bytes.subarray(-HASH_BYTES));
}

export function decodeWorld<W extends World>(bytes: Uint8Array): W {
  if (bytes.length > 0 && bytes[0] !== WORLD_FORMAT) {
    throw new Error(`This world is in format ${bytes[0]}, and this version of Salvo reads format ${WORLD_FORMAT}.`);
  }
  if (!isWhole(bytes)) throw new Error("This world is damaged: it does not match its hash.");
  return packr.unpack(bytes.subarray(1, -HASH_BYTES));
}

export function hashWorld(world: World): string {
  return bytesToHex(encodeWorld(world).subarray(-HASH_BYTES));
}
