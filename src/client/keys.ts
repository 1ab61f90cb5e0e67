import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** For a request that must be applied once. `crypto.randomUUID` is missing from pages that come by plain HTTP. */
export function newKey(): string {
  return bytesToHex(randomBytes(12));
}
