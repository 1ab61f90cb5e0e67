export type Random = (min: number, max: number) => number;

/** Seeded, so that repainting leaves the shipped ground, and the spawns placed on it, as they are. */
export function seeded(seed: number): Random {
  let state = seed;
  return (min, max) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return min + (state / 2 ** 32) * (max - min);
  };
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[Math.floor(random(0, choices.length))]!;
}

/** A smooth wobble between -1 and 1 whose repeat is too long to notice. */
export function wave(x: number, length: number, phase = 0): number {
  const angle = (x / length) * 2 * Math.PI;
  return 0.65 * Math.sin(angle + phase) + 0.35 * Math.sin(angle * 2.31 + phase * 1.7);
}
