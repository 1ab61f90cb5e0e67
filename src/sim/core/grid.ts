// A uniform grid that finds which boxes overlap. It is scratch space, filled anew each tick and never part of a world.
// Its lists are linked through typed arrays, so once they have grown it allocates nothing.

/** The group of a box that every query finds, and of a query that skips none. */
export const NO_GROUP = -1;

const END = -1;

/** Query each box before adding it, and every overlapping pair is met exactly once. */
export class Grid {
  /** The ids that the last query found, up to the count that it answered with, in no promised order. */
  found = new Int32Array(64);
  readonly #scale: number;
  #columns = 1;
  #rows = 1;
  #heads = new Int32Array(1).fill(END);
  /** A box has an entry in each cell that it touches: its id, its group and the cell's next entry. */
  #links = new Int32Array(3 * 64);
  /** By entry: left, top, right, bottom. */
  #boxes = new Float64Array(4 * 64);
  #entries = 0;

  /** Cells a few times as wide as the usual box are the fastest. */
  constructor(cellSize: number) {
    this.#scale = 1 / cellSize;
  }

  /** Empties it, for a field of this size. Boxes outside the field are still found. */
  reset(width: number, height: number): void {
    this.#columns = Math.floor(width * this.#scale) + 1;
    this.#rows = Math.floor(height * this.#scale) + 1;
    const cells = this.#columns * this.#rows;
    if (this.#heads.length < cells) this.#heads = new Int32Array(cells);
    this.#heads.fill(END, 0, cells);
    this.#entries = 0;
  }

  add(id: number, left: number, top: number, right: number, bottom: number, group: number = NO_GROUP): void {
    const columns = this.#columns;
    const firstColumn = this.#cell(left, columns);
    const lastColumn = this.#cell(right, columns);
    const lastRow = this.#cell(bottom, this.#rows);
    for (let row = this.#cell(top, this.#rows); row <= lastRow; row++) {
      for (let cell = row * columns + firstColumn; cell <= row * columns + lastColumn; cell++) {
        if (this.#entries === this.found.length) this.#grow();
        const entry = this.#entries++;
        const links = this.#links;
        const boxes = this.#boxes;
        links[entry * 3] = id;
        links[entry * 3 + 1] = group;
        links[entry * 3 + 2] = this.#heads[cell]!;
        boxes[entry * 4] = left;
        boxes[entry * 4 + 1] = top;
        boxes[entry * 4 + 2] = right;
        boxes[entry * 4 + 3] = bottom;
        this.#heads[cell] = entry;
      }
    }
  }

  /** Counts the boxes that overlap or touch this one, but for those of the group `skip`, and lists them in `found`. */
  query(left: number, top: number, right: number, bottom: number, skip: number = NO_GROUP): number {
    const columns = this.#columns;
    const rows = this.#rows;
    const links = this.#links;
    const boxes = this.#boxes;
    const firstColumn = this.#cell(left, columns);
    const lastColumn = this.#cell(right, columns);
    const firstRow = this.#cell(top, rows);
    const lastRow = this.#cell(bottom, rows);
    const skipped = skip === NO_GROUP ? NO_GROUP - 1 : skip;
    let count = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let entry = this.#heads[row * columns + column]!; entry !== END; entry = links[entry * 3 + 2]!) {
          if (links[entry * 3 + 1] === skipped) continue;
          const at = entry * 4;
          if (boxes[at]! > right || boxes[at + 2]! < left || boxes[at + 1]! > bottom || boxes[at + 3]! < top) continue;
          // Two boxes may share several cells. Only the first of those counts.
          if (column > firstColumn && this.#cell(boxes[at]!, columns) < column) continue;
          if (row > firstRow && this.#cell(boxes[at + 1]!, rows) < row) continue;
          this.found[count++] = links[entry * 3]!;
        }
      }
    }
    return count;
  }

  #cell(position: number, cells: number): number {
    const cell = (position * this.#scale) | 0;
    return cell < 0 ? 0 : cell < cells ? cell : cells - 1;
  }

  #grow(): void {
    this.found = doubled(this.found);
    this.#links = doubled(this.#links);
    this.#boxes = doubled(this.#boxes);
  }
}

/** A copy with twice the room. */
export function doubled<List extends Uint8Array | Uint16Array | Int32Array | Float64Array>(list: List): List {
  const longer = new (list.constructor as new (length: number) => List)(list.length * 2);
  longer.set(list);
  return longer;
}
