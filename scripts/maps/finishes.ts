// Treatments for a whole layer. Scenes apply them in this order: strata, shade, crust, outline.
import { type Colour, darker, lighter } from "./colour.ts";
import { type Layer, SAMPLES } from "./layer.ts";
import { wave } from "./random.ts";
import { oval } from "./shapes.ts";

/** Wavy beds of rock from `top` down, each `thickness` deep. The last colour runs to the bottom. */
export function strata(layer: Layer, colours: readonly Colour[], top: number, thickness: number, sway: number): void {
  colours.forEach((colour, bed) => {
    const edge = Array.from({ length: layer.width / 4 + 1 }, (_, i) => {
      const x = i * 4;
      const y = top + bed * thickness + sway * wave(x, 620, bed * 0.35) + sway * 0.35 * wave(x, 210, bed * 2.4);
      return [x, bed === 0 ? 0 : y] as const;
    });
    layer.paint([...edge, [layer.width, layer.height], [0, layer.height]], colour);
  });
}

/** Lights the layer from the upper left, with a shadow `size` wide on the far side. */
export function shade(layer: Layer, size: number): void {
  layer.recolour((old, x, y) => {
    if (!layer.solid(x + size * 0.4, y + size * 0.45)) return darker(old, 0.26);
    if (!layer.solid(x + size * 0.9, y + size)) return darker(old, 0.13);
    return layer.solid(x - size * 0.4, y - 1) ? old : lighter(old, 0.22);
  });
}

export interface Crust {
  colours: readonly [top: Colour, middle: Colour, hem: Colour];
  depth: number;
  /** Width and drop of the lobes along the lower edge. */
  lobes: readonly [width: number, drop: number];
}

/** Grass, snow or sand. Measured straight down, so it thins out on cliffs and skips undersides. */
export function crust(layer: Layer, { colours: [top, middle, hem], depth: full, lobes: [width, drop] }: Crust): void {
  const edges = Array.from({ length: layer.width * 4 }, (_, i) => {
    const x = i / 4;
    const lobe = Math.abs(Math.sin((x / width) * Math.PI + wave(x, width * 5.3)));
    return full + drop * lobe * (1 + 0.5 * wave(x, width * 3.7, 1));
  });
  layer.recolour((old, x, _y, depth) => {
    const edge = edges[Math.floor(x * 4)]!;
    if (depth < full * 0.5) return top;
    if (depth < edge - 4) return middle;
    if (depth < edge) return hem;
    return depth < edge + 5 ? darker(old) : old;
  });
}

/** Inks the inside of the silhouette, so the line the player sees is the edge that shells hit. */
export function outline(layer: Layer, ink: Colour, width = 2.4): void {
  const step = 1 / SAMPLES;
  layer.recolour((old, x, y) => {
    const inside =
      layer.solid(x - step, y) && layer.solid(x + step, y) && layer.solid(x, y - step) && layer.solid(x, y + step);
    if (inside) return old;
    layer.paint(oval(x, y, width), ink);
    return ink;
  });
}
