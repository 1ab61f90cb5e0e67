// The sfc32 generator. Its whole state is four numbers, so it lives in the world and travels with a checkpoint.
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

export type Random = [number, number, number, number];

/** Streams of one seed are independent: drawing from one never shifts another. */
export function createRandom(seed: string, stream = ""): Random {
  const words = new DataView(sha256(utf8ToBytes(`${stream}:${seed}`)).buffer);
  return [words.getInt32(0), words.getInt32(4), words.getInt32(8), words.getInt32(12)];
}

/** Uniform in [0, 1). */
export function fraction(random: Random): number {
  const [a, b, c, counter] = random;
  const result = (a + b + counter) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + result) | 0;
  random[3] = (counter + 1) | 0;
  return (result >>> 0) / 0x1_0000_0000;
}

/** A whole number, both ends included. */
export function between(random: Random, least: number, most: number): number {
  return least + Math.floor(fraction(random) * (most - least + 1));
}

export function chance(random: Random, percent: number): boolean {
  return fraction(random) * 100 < percent;
}

export function oneOf<T>(random: Random, choices: readonly T[]): T {
  return choices[between(random, 0, choices.length - 1)]!;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const rest = [...items];
  return items.map(() => rest.splice(between(random, 0, rest.length - 1), 1)[0]!);
}

/** One of the choices, each as likely as its weight. */
export function weighted<T>(random: Random, choices: readonly T[], weightOf: (choice: T) => number): T {
  let rest = fraction(random) * choices.reduce((sum, choice) => sum + weightOf(choice), 0);
  for (const choice of choices) {
    rest -= weightOf(choice);
    if (rest < 0) return choice;
  }
  return choices.at(-1)!;
}
