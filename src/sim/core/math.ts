// Engines may round Math.sin and its kin as they like. These use only arithmetic that IEEE 754 fixes to the last bit.

export interface Point {
  x: number;
  y: number;
}

const RADIANS = Math.PI / 180;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Sine of an angle in degrees. Exact at multiples of 90. */
export function sin(degrees: number): number {
  const quarters = Math.round(degrees / 90);
  const x = (degrees - quarters * 90) * RADIANS;
  const quadrant = ((quarters % 4) + 4) % 4;
  const isSine = quadrant % 2 === 0;
  let sum = 1;
  for (let n = isSine ? 17 : 16; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1));
  const value = isSine ? x * sum : sum;
  return quadrant < 2 ? value : 0 - value;
}

export function cos(degrees: number): number {
  return sin(degrees + 90);
}

/** The direction of (x, y) in degrees, in (-180, 180]. */
export function atan2(y: number, x: number): number {
  if (y === 0) return x < 0 ? 180 : 0;
  const across = Math.abs(x);
  const along = Math.abs(y);
  const acute = along <= across ? atan(along / across) : 90 - atan(across / along);
  return Math.sign(y) * (x < 0 ? 180 - acute : acute);
}

function atan(slope: number): number {
  // Halving the angle twice brings it to where the series converges fast.
  let x = slope / (1 + Math.sqrt(1 + slope * slope));
  x /= 1 + Math.sqrt(1 + x * x);
  let sum = 0;
  for (let n = 23; n >= 1; n -= 2) sum = 1 / n - x * x * sum;
  return (4 * x * sum) / RADIANS;
}

export function exp(x: number): number {
  if (x < -746) return 0;
  if (x > 710) return Number.POSITIVE_INFINITY;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let value = 1 + rest + rest * rest * expTail(rest);
  const factor = doublings < 0 ? 0.5 : 2;
  for (let n = Math.abs(doublings); n > 0; n--) value *= factor;
  return value;
}

/** (e^x − 1 − x) / x² for |x| ≤ 1, without the cancellation that ruins that form near 0. */
export function expTail(x: number): number {
  let sum = 1;
  for (let n = 19; n > 2; n--) sum = 1 + (sum * x) / n;
  return sum / 2;
}
