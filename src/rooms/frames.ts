// Checks each frame before Colyseus reads it. On bytes that make no sense its decoders throw outside any handler,
// print a line for each, or read in circles for ever.
import { isUtf8 } from "node:buffer";
import { CloseCode, Protocol } from "@colyseus/core";
import { decode, type Schema } from "@colyseus/schema";
import type { Client, Room } from "colyseus";

const PROTOCOL_CODE_MASK = 0x1f;
/** In MessagePack, the first byte of a short string is this plus its length. */
const SHORT_STRING = 0xa0;
/** A field's change is a byte of its operation and its index, and then the value unless it was deleted. */
const FIELD_MASK = 0x3f;
const DELETED = 0x40;
const INPUTS_A_PACKET = 8;

interface Cursor {
  offset: number;
}

type Fields = Partial<Record<number, { type: "uint8" | { quantized: { wire: "uint8" } } }>>;

/** Call before anyone joins. */
export function guardFrames(room: Room): void {
  const insides = room as unknown as { _onMessage(client: Client, frame: Buffer): void };
  const receive = insides._onMessage;
  insides._onMessage = (client, frame) => {
    // The rate limit counts by the room's clock, which no timer moves.
    room.clock.currentTime = Date.now();
    try {
      if (isSound(client, frame)) return receive.call(room, client, frame);
    } catch {}
    client.leave(CloseCode.WITH_ERROR, "bad_message");
  };
}

function isSound(client: Client, frame: Buffer): boolean {
  const cursor = { offset: 1 };
  switch (frame[0]! & PROTOCOL_CODE_MASK) {
    case Protocol.ROOM_REQUEST:
      decode.number(frame, cursor);
      return isName(frame, cursor);
    case Protocol.ROOM_DATA:
    case Protocol.ROOM_DATA_BYTES:
      return isName(frame, cursor);
    case Protocol.ROOM_INPUT_RELIABLE:
      return frame[0] === Protocol.ROOM_INPUT_RELIABLE && isInput(client, frame, cursor, frame.length);
    case Protocol.ROOM_INPUT_UNRELIABLE:
      return frame[0] === Protocol.ROOM_INPUT_UNRELIABLE && areInputs(client, frame, cursor);
    default:
      return true;
  }
}

function isName(frame: Buffer, cursor: Cursor): boolean {
  const length = frame[cursor.offset++]! - SHORT_STRING;
  return length >= 0 && length < 32 && isUtf8(frame.subarray(cursor.offset, cursor.offset + length));
}

/** The number of the first, and then each after its length. */
function areInputs(client: Client, frame: Buffer, cursor: Cursor): boolean {
  if (!Number.isInteger(decode.number(frame, cursor))) return false;
  for (let count = 0; count < INPUTS_A_PACKET && cursor.offset < frame.length; count++) {
    const length = decode.number(frame, cursor);
    if (!isInput(client, frame, cursor, cursor.offset + length)) return false;
  }
  return cursor.offset === frame.length;
}

function isInput(client: Client, frame: Buffer, cursor: Cursor, end: number): boolean {
  const Input = (client as { _input?: Schema })._input?.constructor as unknown as Record<symbol, Fields> | undefined;
  const fields = Input?.[(Symbol as unknown as { metadata: symbol }).metadata];
  while (cursor.offset < Math.min(end, frame.length)) {
    const change = frame[cursor.offset++]!;
    const type = fields?.[change & FIELD_MASK]?.type;
    if (!type) return false;
    if ((change & ~FIELD_MASK) !== DELETED)
      decode[typeof type === "string" ? type : type.quantized.wire](frame, cursor);
  }
  return cursor.offset === end && end <= frame.length;
}
