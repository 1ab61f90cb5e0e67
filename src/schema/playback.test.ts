import { Decoder, Encoder, Reflection, schema, t } from "@colyseus/schema";
import { expect, test } from "vitest";
import { Playback } from "./playback.ts";

const State = schema({ words: t.array("string") });
const TO_THE_LIST = [0xff, 1];
const ADD = 0x80;

function show(...patch) {
  const state = new State();
  state.words.push("first");
  const encoder = new Encoder(state);
  const playback = new Playback();
  playback.show({ tick: 0, opening: { reflection: Reflection.encode(encoder), state: encoder.encodeAll() } });
  playback.show({ tick: 1, patch: Uint8Array.of(...TO_THE_LIST, ...patch) });
  return playback.state.toJSON();
}

test("a sound patch is shown", () => {
  expect(show(ADD, 1, 0xa1, 0x61)).toEqual({ words: ["first", "a"] });
});

test("an index in the billions is refused", () => {
  expect(() => show(ADD, 0xce, 0, 0, 0, 0xf0, 0xa1, 0x61)).toThrow("a list is too long");
});

test("a string without a length is refused", () => {
  expect(() => show(ADD, 1, 0xc1)).toThrow(RangeError);
});

test("a type that extends itself is refused", () => {
  const declared = new Reflection();
  new Decoder(declared).decode(Reflection.encode(new Encoder(new State())));
  const forged = declared.clone();
  forged.types[0].extendsId = forged.types[0].id;
  const opening = { reflection: new Encoder(forged).encodeAll(), state: new Uint8Array() };
  expect(() => new Playback().show({ tick: 0, opening })).toThrow("extends itself");
});
