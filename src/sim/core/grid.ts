// A uniform grid that finds which boxes overlap. It is scratch space, filled anew each tick and never part of a world.
// Its lists are linked through typed arrays, so once they have grown it allocates nothing.

/** The group of a box that every query finds, and of a query that skips none. */
export const NO_GROUP = -1;

const END = -1;

// A box has an entry in each cell that it touches.
const ID = 0;
const GROUP = 1;
const NEXT = 2;
/** The cell's next entry of another group. A volley's bullets fly together, and so are skipped together. */
const NEXT_OTHER = 3;
const LEFT = 4;
const TOP = 5;
const RIGHT = 6;
const BOTTOM = 7;
const ENTRY = 8;

/**
 * Query each box before adding it, and every overlapping pair is met exactly once.
 * Boxes are in whole numbers, which an engine passes to a function without allocating.
 */
export class Grid {
  /** The ids that the last query found, up to the count that it answered with, in no promised order. */
  found = new Int32Array(64);
  readonly #shift: number;
  #columns = 1;
  #rows = 1;
  #heads = new Int32Array(1).fill(END);
  #entries = new Int32Array(ENTRY * 64);
  #used = 0;

  /** `cellSize` is a power of two. Cells a few times as wide as the usual box are the fastest. */
  constructor(cellSize: number) {
    this.#shift = 31 - Math.clz32(cellSize);
  }

  /** Empties it, for a field of this size. Boxes outside the field are still found. */
  reset(width: number, height: number): void {
    this.#columns = (width >> this.#shift) + 1;
    this.#rows = (height >> this.#shift) + 1;
    const cells = this.#columns * this.#rows;
    if (this.#heads.length < cells) this.#heads = new Int32Array(cells);
    this.#heads.fill(END, 0, cells);
    this.#used = 0;
  }

  add(id: number, left: number, top: number, right: number, bottom: number, group: number = NO_GROUP): void {
    const shift = this.#shift;
    const columns = this.#columns;
    const heads = this.#heads;
    const firstColumn = within(left >> shift, columns);
    const lastColumn = within(right >> shift, columns);
    const lastRow = within(bottom >> shift, this.#rows);
    for (let row = within(top >> shift, this.#rows); row <= lastRow; row++) {
      for (let cell = row * columns + firstColumn; cell <= row * columns + lastColumn; cell++) {
        if (this.#used === this.#entries.length) this.#grow();
        const entries = this.#entries;
        const at = this.#used;
        const next = heads[cell]!;
        entries[at + ID] = id;
        entries[at + GROUP] = group;
        entries[at + NEXT] = next;
        entries[at + NEXT_OTHER] = next !== END && entries[next + GROUP] === group ? entries[next + NEXT_OTHER]! : next;
        entries[at + LEFT] = left;
        entries[at + TOP] = top;
        entries[at + RIGHT] = right;
        entries[at + BOTTOM] = bottom;
        heads[cell] = at;
        this.#used = at + ENTRY;
      }
    }
  }

  /** Counts the boxes that overlap or touch this one, but for those of the group `skip`, and lists them in `found`. */
  query(left: number, top: number, right: number, bottom: number, skip: number = NO_GROUP): number {
    const shift = this.#shift;
    const columns = this.#columns;
    const heads = this.#heads;
    const entries = this.#entries;
    const firstColumn = within(left >> shift, columns);
    const lastColumn = within(right >> shift, columns);
    const firstRow = within(top >> shift, this.#rows);
    const lastRow = within(bottom >> shift, this.#rows);
    const skipped = skip === NO_GROUP ? NO_GROUP - 1 : skip;
    let count = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let at = heads[row * columns + column]!; at !== END; ) {
          if (entries[at + GROUP] === skipped) {
            at = entries[at + NEXT_OTHER]!;
            continue;
          }
          // One test of the sign, where four would each be hard to predict.
          const gaps = (right - entries[at + LEFT]!) | (entries[at + RIGHT]! - left);
          if ((gaps | (bottom - entries[at + TOP]!) | (entries[at + BOTTOM]! - top)) >= 0) {
            // Two boxes may share several cells. Only the first of those counts.
            const isFirstColumn = column === firstColumn || entries[at + LEFT]! >> shift >= column;
            const isFirstRow = row === firstRow || entries[at + TOP]! >> shift >= row;
            if (isFirstColumn && isFirstRow) this.found[count++] = entries[at + ID]!;
          }
          at = entries[at + NEXT]!;
        }
      }
    }
    return count;
  }

  #grow(): void {
    this.found = doubled(this.found);
    this.#entries = doubled(this.#entries);
  }
}

function within(cell: number, cells: number): number {
  return Math.min(Math.max(cell, 0), cells - 1);
}

/** A copy with twice the room. */
export function doubled<List extends Uint8Array | Uint16Array | Int32Array | Float64Array>(list: List): List {
  const longer = new (list.constructor as new (length: number) => List)(list.length * 2);
  longer.set(list);
  return longer;
}
