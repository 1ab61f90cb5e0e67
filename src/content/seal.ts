// Gives equal content one form and one hash, however it was written.
import { createHash } from "node:crypto";
import { Packr } from "msgpackr";
import type { Content } from "../progress/content.ts";

const packr = new Packr({ useRecords: false, variableMapSize: true });

export function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 32);
}

export function seal(tables: object): Content {
  const value = canonical(tables) as Omit<Content, "hash">;
  return Object.freeze({ ...value, hash: hashOf(packr.pack(value)) });
}

/** A frozen copy with sorted keys. Typed arrays cannot be frozen, and stay as they are. */
function canonical(value: unknown): unknown {
  if (Object.is(value, -0)) return 0;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(canonical));
  const pairs = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.freeze(Object.fromEntries(pairs.map(([key, inner]) => [key, canonical(inner)])));
}
