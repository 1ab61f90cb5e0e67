export const TICKS_PER_SECOND = 30;

/** The tick of something that is not going to happen. */
export const NEVER = Number.POSITIVE_INFINITY;

/** The fewest ticks that last this long. */
export function ticksOf(ms: number): number {
  return Math.ceil((ms * TICKS_PER_SECOND) / 1000);
}

export function msOf(ticks: number): number {
  return (ticks * 1000) / TICKS_PER_SECOND;
}
