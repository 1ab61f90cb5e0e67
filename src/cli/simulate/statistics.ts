/** A share of wins, from 0 to 1, and the interval in which the true share lies. */
export interface WinRate {
  battles: number;
  wins: number;
  /** Null without battles. */
  rate: number | null;
  low: number;
  high: number;
}

/** Values in rising order, each with how often it came. */
export type Frequencies = readonly (readonly [value: number, count: number])[];

const Z_95 = 1.959964;

/** Wilson's interval, which stays within 0..1 and honest for few battles. */
export function winRate(wins: number, battles: number, z: number = Z_95): WinRate {
  if (battles === 0) return { battles, wins, rate: null, low: 0, high: 1 };
  const centre = (wins + z ** 2 / 2) / (battles + z ** 2);
  const reach = (z * Math.sqrt((wins * (battles - wins)) / battles + z ** 2 / 4)) / (battles + z ** 2);
  return { battles, wins, rate: round(wins / battles), low: round(centre - reach), high: round(centre + reach) };
}

/** The least value that `percent` of them do not pass; 0 if there are none. */
export function percentile(frequencies: Frequencies, percent: number): number {
  let rest = (sum(frequencies.map(([, count]) => count)) * percent) / 100;
  for (const [value, count] of frequencies) {
    rest -= count;
    if (rest <= 0) return value;
  }
  return 0;
}

/** How many fall in each bin, from 0 up to the last one that is used. */
export function histogram(frequencies: Frequencies, width: number): number[] {
  const bins: number[] = [];
  for (const [value, count] of frequencies) {
    const bin = Math.floor(value / width);
    bins[bin] = (bins[bin] ?? 0) + count;
  }
  return Array.from(bins, (count) => count ?? 0);
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

export function round(value: number): number {
  return Math.round(value * 10_000) / 10_000 + 0;
}
