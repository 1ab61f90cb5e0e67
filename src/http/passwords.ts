// Hashing a password takes a core for a while. However many sign in at once, one core stays free for the battles.
import { availableParallelism } from "node:os";
import { Hash } from "@colyseus/auth/Hash";
import pLimit from "p-limit";

/** Node has four threads for such work, and files and compression need one too. */
const hashing = pLimit(Math.min(Math.max(availableParallelism() - 1, 1), 3));

export function hashPassword(password: string): Promise<string> {
  return hashing(() => Hash.make(password));
}

export function isPassword(guess: string, hash: string | undefined): Promise<boolean> {
  return hashing(() => Hash.verify(guess, hash));
}
