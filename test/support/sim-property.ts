// Property tests with a fixed seed, so that a failure is the same on every machine.
import fc from "fast-check";
import { count } from "./counts.ts";

export function holds<Value>(values: fc.Arbitrary<Value>, check: (value: Value) => unknown, runs = 300) {
  const property = fc.property(values, (value) => void check(value));
  fc.assert(property, { seed: 1, numRuns: count(runs, runs * 20) });
}

export function int(min: number, max: number) {
  return fc.integer({ min, max });
}

/** Spread evenly, where fast-check's own doubles crowd around zero. */
export function real(min: number, max: number) {
  return int(0, 1e9).map((step) => min + ((max - min) * step) / 1e9);
}

export function range(length: number) {
  return Array.from({ length }, (_, index) => index);
}
