// Turns a PNG of any colour type and depth into a mask.
import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { createMask, type Mask } from "../sim/core/tables.ts";
import { LIMITS } from "./limits.ts";
import { Unreadable } from "./mistakes.ts";

/** The signature, then the length and name of the header chunk. */
const OPENING = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");
const HEADER_END = 33;
const HALF = 128;

export function readMask(png: Buffer): Mask {
  if (png.length < HEADER_END || !OPENING.equals(png.subarray(0, OPENING.length))) {
    throw new Unreadable("This is not a PNG: export it as one, since renaming is not enough");
  }
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  if (width > LIMITS.pictureWidth || height > LIMITS.pictureHeight) {
    throw new Unreadable(
      `It is ${width} × ${height} px; the limit is ${LIMITS.pictureWidth} × ${LIMITS.pictureHeight}`,
    );
  }
  const rgba = decode(png, width, height);
  let clear = 0;
  const mask = createMask(width, height, (x, y) => {
    const isOpaque = rgba[(y * width + x) * 4 + 3]! >= HALF;
    if (!isOpaque) clear++;
    return isOpaque;
  });
  if (clear === 0) throw new Unreadable("It has no transparent pixel: export it with a transparent background");
  return mask;
}

const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** pngjs trusts the compressed data to be of the size that the header gives, so that is tested first. */
function decode(png: Buffer, width: number, height: number): Buffer {
  try {
    const { compressed, end } = pixelsOf(png);
    const least = height * (1 + Math.ceil((width * png[24]! * CHANNELS[png[25]!]!) / 8));
    // Interlacing splits rows, and each part has a filter byte and padding of its own.
    const { length } = inflateSync(compressed, {
      maxOutputLength: Math.min(least, height * (1 + width * 8)) + 4 * height + 16,
    });
    if (length < least) throw new Error("Too few pixels");
    return PNG.sync.read(png.subarray(0, end)).data;
  } catch {
    throw new Unreadable("This PNG is damaged: export it again");
  }
}

/** The compressed pixels, and where the image ends: some editors keep notes of their own after it. */
function pixelsOf(png: Buffer): { compressed: Buffer; end: number } {
  const pieces: Buffer[] = [];
  for (let start = HEADER_END; ; ) {
    const end = start + 12 + png.readUInt32BE(start);
    const type = png.toString("latin1", start + 4, start + 8);
    if (type === "IHDR") throw new Error("A second header");
    if (type === "IDAT") pieces.push(png.subarray(start + 8, end - 4));
    if (type === "IEND") return { compressed: Buffer.concat(pieces), end };
    start = end;
  }
}
