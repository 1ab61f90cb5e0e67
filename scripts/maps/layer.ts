import type { Colour } from "./colour.ts";
import type { Shape } from "./shapes.ts";

/** Samples per pixel along each axis. Painting is hard-edged; averaging the samples smooths it. */
export const SAMPLES = 3;
export const AIR = 0;

/** A sheet of flat colour. Its methods take map pixels, not samples. */
export class Layer {
  readonly columns: number;
  readonly rows: number;
  readonly samples: Uint32Array;

  constructor(
    readonly width = 1200,
    readonly height = 600,
  ) {
    this.columns = width * SAMPLES;
    this.rows = height * SAMPLES;
    this.samples = new Uint32Array(this.columns * this.rows);
  }

  /** Ground that touches the border counts as going on, so it gets no outline there. */
  solid(x: number, y: number): boolean {
    const column = Math.max(0, Math.min(this.columns - 1, Math.floor(x * SAMPLES)));
    const row = Math.max(0, Math.min(this.rows - 1, Math.floor(y * SAMPLES)));
    return this.samples[row * this.columns + column] !== AIR;
  }

  /** The y of the highest ground at x. */
  surface(x: number): number {
    let y = 0;
    while (y < this.height && !this.solid(x, y)) y++;
    return y;
  }

  add(shape: Shape, colour: Colour): void {
    this.fill(shape, () => colour);
  }

  cut(shape: Shape): void {
    this.fill(shape, () => AIR);
  }

  /** Colours existing ground only, so decoration never changes how a map plays. */
  paint(shape: Shape, colour: Colour | ((old: Colour) => Colour)): void {
    const next = typeof colour === "number" ? () => colour : colour;
    this.fill(shape, (old) => (old === AIR ? AIR : next(old)));
  }

  /** Recolours all ground. `depth` is the distance straight up to the nearest air. */
  recolour(shader: (old: Colour, x: number, y: number, depth: number) => Colour): void {
    const depths = new Uint16Array(this.columns);
    for (let row = 0, i = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++, i++) {
        const old = this.samples[i]!;
        const depth = old === AIR ? 0 : depths[column]! + 1;
        depths[column] = depth;
        if (depth > 0) this.samples[i] = shader(old, (column + 0.5) / SAMPLES, (row + 0.5) / SAMPLES, depth / SAMPLES);
      }
    }
  }

  /** Slides another layer of the same size behind this one. */
  over(back: Layer): Layer {
    for (let i = 0; i < this.samples.length; i++) this.samples[i] ||= back.samples[i]!;
    return this;
  }

  /** Even-odd scanline fill. */
  private fill(shape: Shape, next: (old: Colour) => Colour): void {
    const ys = shape.map(([, y]) => y * SAMPLES);
    const lastRow = Math.min(this.rows - 1, Math.max(...ys));
    for (let row = Math.max(0, Math.floor(Math.min(...ys))); row <= lastRow; row++) {
      const y = (row + 0.5) / SAMPLES;
      const crossings: number[] = [];
      shape.forEach(([x1, y1], i) => {
        const [x2, y2] = shape[(i + 1) % shape.length]!;
        if (y1 <= y !== y2 <= y) crossings.push(Math.round((x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)) * SAMPLES));
      });
      crossings.sort((a, b) => a - b);
      for (let pair = 0; pair < crossings.length; pair += 2) {
        const start = row * this.columns + Math.max(0, crossings[pair]!);
        const end = row * this.columns + Math.min(this.columns, crossings[pair + 1]!);
        for (let i = start; i < end; i++) this.samples[i] = next(this.samples[i]!);
      }
    }
  }
}
