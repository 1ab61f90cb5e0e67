/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Mistake extends Place {
  message: string;
}

export type Report = (place: Place, message: string) => void;

export function startOf(file: string): Place {
  return { file, line: 1, column: 1 };
}

export function showPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

/** Quotes what a designer wrote, on one line and at a length that can be read. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

function inReadingOrder(a: Place, b: Place): number {
  return a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
}

export class ContentError extends Error {
  override readonly name = "ContentError";
  readonly mistakes: readonly Mistake[];

  constructor(mistakes: readonly Mistake[]) {
    // A mistake under an anchor is found once for each alias, and is still one mistake.
    const lines = new Map(mistakes.toSorted(inReadingOrder).map((one) => [`${showPlace(one)}: ${one.message}`, one]));
    super([...lines.keys()].join("\n"));
    this.mistakes = [...lines.values()];
  }
}

/** Thrown to give up on one file, with the cause in a designer's words. */
export class Unreadable extends Error {
  readonly place: Place | undefined;

  constructor(message: string, place?: Place) {
    super(message);
    this.place = place;
  }
}
