// A titled table, which a terminal and a page can both show.

/** A share from 0 to 1, null if nothing was counted, and the interval in which the true share lies. */
export interface Estimate {
  rate: number | null;
  low: number;
  high: number;
}

/** The page draws an estimate as an interval and an amount as a bar; the terminal prints both. */
export type Cell = string | Estimate | { amount: number; text: string };

export interface Section {
  title: string;
  note: string;
  head: string[];
  rows: Cell[][];
}

export function cellText(cell: Cell): string {
  if (typeof cell === "string") return cell;
  if ("text" in cell) return cell.text;
  if (cell.rate === null) return "-";
  return `${(cell.rate * 100).toFixed(1)}% (${Math.round(cell.low * 100)}-${Math.round(cell.high * 100)})`;
}
