import fc from "fast-check";
import { expect, test } from "vitest";
import { holds, int } from "../../../test/support/sim-property.ts";
import { decodeWorld, encodeWorld, hashWorld, WORLD_FORMAT } from "./codec.ts";

const sample = () => ({
  tick: 7,
  numbers: [0.1, -1, 2 ** 40, Infinity, -Infinity, 5e-324],
  nested: { nothing: null, flag: true, name: "火の玉 🔥" },
  bytes: Uint8Array.of(1, 2, 255),
  shorts: Int16Array.of(-1, 300),
  doubles: Float64Array.of(0.1, Infinity),
});

test("a world comes back as it was, with the same hash", () => {
  const copy = decodeWorld(encodeWorld(sample()));
  expect(copy).toStrictEqual(sample());
  expect(hashWorld(copy)).toBe(hashWorld(sample()));
});

test("a decoded world shares no memory with its bytes", () => {
  for (const bytes of [encodeWorld(sample()), Buffer.from(encodeWorld(sample()))]) {
    const copy = decodeWorld(bytes);
    bytes.fill(0);
    expect(copy).toStrictEqual(sample());
  }
});

test("bytes outlive the next encoding", () => {
  const bytes = encodeWorld(sample());
  encodeWorld({ tick: 8, filler: "x".repeat(50_000) });
  expect(decodeWorld(bytes)).toEqual(sample());
});

test("the last bit of a number changes the hash", () => {
  expect(hashWorld({ tick: 0, x: 0.1 + 0.2 })).not.toBe(hashWorld({ tick: 0, x: 0.3 }));
});

test("a world that was cut or altered anywhere is refused by name", () => {
  const bytes = encodeWorld(sample());
  holds(fc.tuple(int(1, bytes.length - 1), int(1, 255)), ([at, flips]) => {
    expect(() => decodeWorld(bytes.subarray(0, at - 1))).toThrow("damaged");
    expect(() => decodeWorld(bytes.with(at, bytes[at] ^ flips))).toThrow("damaged");
  });
});

test("another format is refused", () => {
  const bytes = encodeWorld(sample());
  bytes[0] = WORLD_FORMAT + 1;
  expect(() => decodeWorld(bytes)).toThrow(`format ${WORLD_FORMAT + 1}`);
});
