import { encode } from "fast-png";
import { channels } from "./colour.ts";
import { AIR, type Layer, SAMPLES } from "./layer.ts";

/** Averages each pixel's samples into 8-bit RGBA. Alpha is coverage, so a pixel over half full is ground. */
export function toPng(layer: Layer): Uint8Array {
  const { width, height } = layer;
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const ground = groundSamples(layer, x, y).map(channels);
      if (ground.length === 0) continue;
      const mean = (channel: 0 | 1 | 2) => ground.reduce((sum, rgb) => sum + rgb[channel], 0) / ground.length;
      const alpha = (255 * ground.length) / SAMPLES ** 2;
      data.set([mean(0), mean(1), mean(2), alpha].map(Math.round), (y * width + x) * 4);
    }
  }
  return encode({ width, height, data, channels: 4, depth: 8 }, { zlib: { level: 9 } });
}

function groundSamples(layer: Layer, x: number, y: number): number[] {
  const found: number[] = [];
  for (let row = y * SAMPLES; row < (y + 1) * SAMPLES; row++) {
    for (let column = x * SAMPLES; column < (x + 1) * SAMPLES; column++) {
      const colour = layer.samples[row * layer.columns + column]!;
      if (colour !== AIR) found.push(colour);
    }
  }
  return found;
}
