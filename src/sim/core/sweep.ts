// Swept tests: each follows a whole segment, so nothing is too thin or too fast to be hit.
// They answer with the share of the segment travelled before the touch, from 0 to 1, or MISS.
import type { Point } from "./math.ts";

export const MISS = Number.POSITIVE_INFINITY;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function sweepBox(from: Point, to: Point, box: Box): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const enters = Math.max(0, entry(from.x, dx, box.left, box.right), entry(from.y, dy, box.top, box.bottom));
  const leaves = Math.min(1, -entry(from.x, -dx, box.left, box.right), -entry(from.y, -dy, box.top, box.bottom));
  return enters <= leaves ? enters : MISS;
}

function entry(start: number, delta: number, least: number, most: number): number {
  if (delta === 0) return start >= least && start <= most ? -MISS : MISS;
  return ((delta > 0 ? least : most) - start) / delta;
}

/** Visits every unit cell that the segment crosses. It never steps diagonally, so it cannot slip between two. */
export function sweepCells(from: Point, to: Point, isSolid: (x: number, y: number) => boolean): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  let travelled = 0;
  while (travelled <= 1) {
    if (isSolid(x, y)) return travelled;
    const nextColumn = dx === 0 ? MISS : (x + (dx > 0 ? 1 : 0) - from.x) / dx;
    const nextRow = dy === 0 ? MISS : (y + (dy > 0 ? 1 : 0) - from.y) / dy;
    if (nextColumn < nextRow) x += Math.sign(dx);
    else y += Math.sign(dy);
    travelled = Math.min(nextColumn, nextRow);
  }
  return MISS;
}

/** Two circles, seen from one of them: the other starts at (x, y), moves by (dx, dy), and touches within `reach`. */
export function sweepCircle(x: number, y: number, dx: number, dy: number, reach: number): number {
  const gap = x * x + y * y - reach * reach;
  if (gap <= 0) return 0;
  const closing = -(x * dx + y * dy);
  const discriminant = closing * closing - (dx * dx + dy * dy) * gap;
  if (closing <= 0 || discriminant < 0) return MISS;
  const share = gap / (closing + Math.sqrt(discriminant));
  return share <= 1 ? share : MISS;
}
