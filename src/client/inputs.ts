// Sockets are most of what a real-time battle costs, and one patch shows two ticks. So an input that brings no new key
// waits for the next, if that will still be in time for the same patch. Colyseus's own format for lossy lines repeats
// the last input in each packet, which makes holding one back the same as losing its packet.
import type { Schema } from "@colyseus/schema";
import type { InputHandle, Room } from "@colyseus/sdk";
import { msOf } from "../sim/core/time.ts";

const handles = new WeakMap<Room, unknown>();

/** The input of one socket. A change of a `gradual` field, such as the aim of a mouse, is no new key. */
export function inputOf<Input extends Schema>(
  room: Room,
  type: new () => Input,
  gradual: readonly string[] = [],
): InputHandle<Input> {
  if (handles.has(room)) return handles.get(room) as InputHandle<Input>;
  const input = room.input({ type, mode: "unreliable", historySize: 2 });
  handles.set(room, input);
  const isPaired = (input.patchRate ?? 0) >= Math.floor(msOf(2));
  let last: Record<string, unknown> = {};
  let isHolding = false;

  room.connection.sendUnreliable = (packet) => {
    const now = input.data.toJSON() as Record<string, unknown>;
    const isNews = Object.keys(now).some((field) => now[field] !== last[field] && !gradual.includes(field));
    last = now;
    // The input that the last patch ended with shows where the server's pairs end.
    const opensPair = input.lastProcessed > 0 && (input.sentCount - input.lastProcessed) % 2 === 0;
    isHolding = isPaired && opensPair && !isNews && !isHolding;
    if (!isHolding) room.connection.send(packet);
  };
  return input;
}
