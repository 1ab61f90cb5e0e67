import { crc32, deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createMask } from "../sim/core/tables.ts";
import { readMask } from "./png.ts";

const [GREY, RGB, PALETTE, GREY_ALPHA, RGBA] = [0, 2, 3, 4, 6];

/** Each pass of Adam7: its first column and row, and its steps. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function assemble({ width, height, type = RGBA, depth = 8, interlaced = false }, pixels, extras = []) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, Number(interlaced)]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [chunk("IHDR", header), ...extras, chunk("IDAT", deflateSync(pixels)), chunk("IEND", [])];
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]);
}

/** No encoder on npm writes every kind. Where there is an alpha channel, air is just under half and ground just over. */
function encode(format, isGround) {
  const { width, height, type, depth, interlaced } = format;
  const half = 2 ** (depth - 1);
  const samples = (on) =>
    ({
      [GREY]: [on],
      [RGB]: [0, on, 0],
      [PALETTE]: [on],
      [GREY_ALPHA]: [0, half - 1 + on],
      [RGBA]: [0, 0, 0, half - 1 + on],
    })[type];
  const bytes = [];
  for (const [left, top, stepX, stepY] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < height && left < width; y += stepY) {
      let bits = "";
      for (let x = left; x < width; x += stepX) {
        for (const sample of samples(Number(isGround(x, y)))) bits += sample.toString(2).padStart(depth, "0");
      }
      bytes.push(0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2)));
    }
  }
  const extras = {
    [GREY]: [chunk("tRNS", [0, 0])],
    [RGB]: [chunk("tRNS", [0, 0, 0, 0, 0, 0])],
    [PALETTE]: [chunk("PLTE", [9, 9, 9, 9, 9, 9]), chunk("tRNS", [127])],
  };
  return assemble(format, Buffer.from(bytes), extras[type]);
}

const DEPTHS = {
  [GREY]: [1, 2, 4, 8, 16],
  [RGB]: [8, 16],
  [PALETTE]: [1, 2, 4, 8],
  [GREY_ALPHA]: [8, 16],
  [RGBA]: [8, 16],
};

test.each(Object.entries(DEPTHS).flatMap(([type, depths]) => depths.map((depth) => [Number(type), depth])))(
  "colour type %i at %i bits gives the same mask, interlaced or not",
  (type, depth) => {
    const side = fc.integer({ min: 1, max: 21 });
    const property = fc.property(
      side,
      side,
      fc.integer({ min: 2, max: 7 }),
      fc.boolean(),
      (width, height, period, interlaced) => {
        const isGround = (x, y) => (x * x + y) % period !== 0;
        expect(readMask(encode({ width, height, type, depth, interlaced }, isGround))).toEqual(
          createMask(width, height, isGround),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 20 });
  },
);

const small = { width: 4, height: 4, type: RGBA, depth: 8 };
const good = encode(small, (_, y) => y > 1);
const huge = assemble({ width: 4097, height: 10 }, Buffer.alloc(1));

test("an editor's notes after the image do no harm", () => {
  expect(readMask(Buffer.concat([good, Buffer.from("notes")]))).toEqual(readMask(good));
});

test.each([
  ["no transparency", encode(small, () => true), "no transparent pixel"],
  ["too many pixels", huge, "4097 × 10 px; the limit is 4096 × 2048"],
  ["a second header", Buffer.concat([good.subarray(0, 33), huge.subarray(8)]), "damaged"],
  ["more data than its header says", assemble({ ...small, interlaced: true }, Buffer.alloc(1_000_000)), "damaged"],
  ["less data than its header says", assemble(small, Buffer.alloc(20)), "damaged"],
  ["its end cut off", good.subarray(0, -20), "damaged"],
  ["nothing in it", Buffer.alloc(0), "not a PNG"],
])("refuses a picture with %s", (_, png, cause) => {
  expect(() => readMask(png)).toThrow(cause);
});
