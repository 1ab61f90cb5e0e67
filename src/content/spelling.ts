import { distance } from "fastest-levenshtein";

/** Comparing every wrong name with every right one is quadratic, so suggestions end after this many comparisons. */
const COMPARISONS = 1_000_000;

/** Finds the name that was probably meant, if any is near enough. */
export type Nearest = (written: string, names: Iterable<string>) => string | undefined;

export function createNearest(): Nearest {
  let left = COMPARISONS;
  return (written, names) => {
    const wanted = written.normalize("NFKC").toLowerCase();
    let best: string | undefined;
    // Two swapped letters count as two edits, and so even a short name is allowed two.
    let least = Math.min(wanted.length, Math.max(3, Math.floor(wanted.length / 3) + 1));
    for (const name of names) {
      if (left-- <= 0) return undefined;
      if (Math.abs(name.length - wanted.length) > least) continue;
      const edits = distance(wanted, name.toLowerCase());
      if (edits === 0) return name;
      if (edits < least) [best, least] = [name, edits];
    }
    return best;
  };
}

/** The sentence that follows a wrong name: the nearest, or else all the `choices`. */
export function advice(nearest: string | undefined, choices: readonly unknown[] = []): string {
  if (nearest !== undefined) return `. Did you mean "${nearest}"?`;
  return choices.length > 0 ? `. Choose from: ${choices.join(", ")}` : "";
}
