// A* on a grid. Its arrays are kept from one search to the next, and a stamp says which entries are this search's,
// so a search costs only the cells that it visits. Costs are whole numbers, so equal ones compare as equal.
import FlatQueue from "flatqueue";
import type { Point } from "./math.ts";

export interface PathGrid {
  width: number;
  height: number;
  /** Row by row. Anything but 0 blocks. */
  blocked: Uint8Array;
}

export type Axis = "x" | "y";

/** Four ways, eight ways that cut no corner, or four ways with the fewest turns for a body that starts along an axis. */
export type Neighbourhood = { diagonal?: boolean; along?: undefined } | { diagonal?: false; along: Axis };

export interface Search {
  /** Every cell from the start to the goal, or else to the reachable cell that is nearest to the goal. */
  path: Point[];
  arrives: boolean;
  /** How many nodes it expanded. */
  work: number;
}

// Their ratio is √2 to 15 digits. A turn costs 1, so turns only choose among paths of equal length.
const STRAIGHT = 38_613_965;
const DIAGONAL = 54_608_393;

// Even steps go along x and odd ones along y; the diagonals come last.
const STEP_X = Int8Array.of(1, 0, -1, 0, 1, -1, -1, 1);
const STEP_Y = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);

let costs = new Float64Array(0);
let parents = new Int32Array(0);
/** `stamp` for a node that this search has reached, and one more once it is expanded. */
let stamps = new Uint32Array(0);
/** Nodes as promising as the one being expanded. They need no sorting, and most nodes are such. */
let ties = new Int32Array(0);
let stamp = 0;
const open = new FlatQueue<number>();

function prepare(nodes: number): void {
  if (nodes > stamps.length || stamp > 0xffff_fff0) {
    costs = new Float64Array(nodes);
    parents = new Int32Array(nodes);
    stamps = new Uint32Array(nodes);
    ties = new Int32Array(nodes);
    stamp = 0;
  }
  stamp += 2;
  open.clear();
}

function distance(across: number, down: number, diagonal: boolean): number {
  return (across + down) * STRAIGHT - (diagonal ? Math.min(across, down) * (2 * STRAIGHT - DIAGONAL) : 0);
}

/** `from` must lie on the grid; `to` may lie anywhere. */
export function searchPath(grid: PathGrid, from: Point, to: Point, { diagonal = false, along }: Neighbourhood): Search {
  const { width, height, blocked } = grid;
  const { x: goalX, y: goalY } = to;
  // Where turns count, a cell is two nodes: one for each axis along which it can be entered.
  const axes = along ? 1 : 0;
  const steps = diagonal ? 8 : 4;
  prepare((width * height) << axes);

  const start = ((from.y * width + from.x) << axes) | (along === "y" ? 1 : 0);
  costs[start] = 0;
  parents[start] = -1;
  ties[0] = start;
  let tied = 1;
  let promise = 0;
  let nearest = start;
  let least = Number.POSITIVE_INFINITY;
  let work = 0;

  while (least > 0 && (tied > 0 || open.length > 0)) {
    if (tied === 0) promise = open.peekValue()!;
    const node = tied > 0 ? ties[--tied]! : open.pop()!;
    if (stamps[node] === stamp + 1) continue;
    stamps[node] = stamp + 1;
    work++;
    const cell = node >> axes;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    const left = Math.abs(goalX - x) + Math.abs(goalY - y);
    if (left < least) {
      least = left;
      nearest = node;
    }
    for (let step = 0; step < steps; step++) {
      const nextX = x + STEP_X[step]!;
      const nextY = y + STEP_Y[step]!;
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height || blocked[nextY * width + nextX]) continue;
      if (step >= 4 && (blocked[y * width + nextX] || blocked[nextY * width + x])) continue;
      const next = ((nextY * width + nextX) << axes) | (step & axes);
      const cost = costs[node]! + (step < 4 ? STRAIGHT : DIAGONAL) + ((node ^ step) & axes);
      if (stamps[next]! > stamp || (stamps[next] === stamp && costs[next]! <= cost)) continue;
      stamps[next] = stamp;
      costs[next] = cost;
      parents[next] = node;
      const across = Math.abs(goalX - nextX);
      const down = Math.abs(goalY - nextY);
      const mustTurn = (step & 1 ? across : down) > 0 ? axes : 0;
      const estimate = cost + distance(across, down, diagonal) + mustTurn;
      if (estimate === promise) ties[tied++] = next;
      else open.push(next, estimate);
    }
  }
  return { path: pathTo(nearest, axes, width), arrives: least === 0, work };
}

function pathTo(last: number, axes: number, width: number): Point[] {
  const path: Point[] = [];
  for (let node = last; node >= 0; node = parents[node]!) {
    const cell = node >> axes;
    path.push({ x: cell % width, y: Math.floor(cell / width) });
  }
  return path.reverse();
}

/** A shortest path, with both ends. There is none from or to a cell that is blocked or off the grid. */
export function findPath(grid: PathGrid, from: Point, to: Point, ways: Neighbourhood = {}): Point[] | undefined {
  const { width, height, blocked } = grid;
  if (blocked.length !== width * height) {
    throw new RangeError(`A grid of ${width} × ${height} has ${width * height} cells, not ${blocked.length}.`);
  }
  const isOpen = ({ x, y }: Point): boolean =>
    Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width && blocked[y * width + x] === 0;
  if (!isOpen(from) || !isOpen(to)) return undefined;
  const { path, arrives } = searchPath(grid, from, to, ways);
  return arrives ? path : undefined;
}
