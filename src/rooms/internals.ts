// Everything that leans on how Colyseus works inside. test/guards.test.ts and test/own-mode.test.ts pin them.
import { isUtf8 } from "node:buffer";
import type { Socket } from "node:net";
import { ClientState, Protocol, ProtocolModifier, type SchemaSerializer } from "@colyseus/core";
import { decode, type Schema, type StateView } from "@colyseus/schema";
import type { WebSocketTransport } from "@colyseus/ws-transport";
import type { Client, InputAPI, Room } from "colyseus";
import type { WebSocket, WebSocketServer } from "ws";
import type { Opening } from "../schema/journal.ts";
import { LIMITS } from "../schema/protocol.ts";
import { CLOSED_BY_SERVER } from "../schema/refusals.ts";
import { TICKS_PER_SECOND } from "../sim/core/time.ts";

const CLOSED_WITH_ERROR = 4002;
const PROTOCOL_CODE_MASK = 0x1f;
/** In MessagePack, the first byte of a short string is this plus its length. */
const SHORT_STRING = 0xa0;

interface RoomInsides {
  _serializer: SchemaSerializer<Schema>;
  _onMessage(client: Client, frame: Buffer): void;
  defineInput(Input: new () => Schema, options: { tickRate: number; bufferMaxSize: number }): InputAPI<Schema>;
}

/** Leaves the room with no timer of its own. Its patches then go out only by `broadcastPatch`. */
export function stopTimers(room: Room): void {
  // With no timestep, a null patch rate would start a timer at 60 Hz.
  room.setTimestep(() => {}, 1e9);
  room.patchRate = null;
  room.setTimestep();
}

/** Call before anyone joins. */
export function guardFrames(room: Room): void {
  const insides = room as unknown as RoomInsides;
  const receive = insides._onMessage;
  insides._onMessage = (client, frame) => {
    // The rate limit counts by the room's clock, which no timer moves.
    room.clock.currentTime = Date.now();
    try {
      checkName(frame);
      receive.call(room, client, frame);
    } catch {
      // A cut frame can throw outside any handler, and that would end the process.
      client.leave(CLOSED_WITH_ERROR, "bad_message");
    }
  };
}

/** Colyseus prints a line for each byte of a message's name that is not UTF-8, so one client could flood the log. */
function checkName(frame: Buffer): void {
  const code = frame[0]! & PROTOCOL_CODE_MASK;
  if (code !== Protocol.ROOM_DATA && code !== Protocol.ROOM_DATA_BYTES && code !== Protocol.ROOM_REQUEST) return;
  const cursor = { offset: 1 };
  if (code === Protocol.ROOM_REQUEST) decode.number(frame, cursor);
  const length = frame[cursor.offset++]! - SHORT_STRING;
  const isName = length >= 0 && length < 32 && isUtf8(frame.subarray(cursor.offset, cursor.offset + length));
  if (!isName) throw new RangeError("A message's name is a string of under 32 bytes.");
}

/** Colyseus's own input, on a room that the scheduler steps. */
export function acceptInputs(
  room: Room,
  Input: new () => Schema,
  buffered: number,
  patchRate: number,
): InputAPI<Schema> {
  // Clients are told the interval of patches from this property, whose setter would start a timer.
  Object.defineProperty(room, "patchRate", { value: 1000 / patchRate });
  return (room as unknown as RoomInsides).defineInput(Input, { tickRate: TICKS_PER_SECOND, bufferMaxSize: buffered });
}

/** In a room with input every patch carries this time, which is thus the battle's and not the room's. */
export function setPatchTime(room: Room, ms: number): void {
  room.clock.elapsedTime = Math.round(ms);
}

/** When only a view has changed, Colyseus tells just one of the clients that share it. Its other path tells them all. */
export function shareViews(room: Room): void {
  const { encoder } = (room as unknown as RoomInsides)._serializer as unknown as { encoder: object };
  Object.defineProperty(encoder, "hasChanges", { value: true });
}

export interface Camera {
  opening: Omit<Opening, "tick">;
  /** The last patch, without Colyseus's header. Empty if nothing has changed. */
  takePatch(): Uint8Array;
}

const NO_CHANGE = new Uint8Array();

/** Adds a stand-in to the clients of every patch. What they share is encoded once, so it costs little but a copy. */
export function film(serializer: SchemaSerializer<Schema>, view: StateView | undefined): Camera {
  let patch = NO_CHANGE;
  const raw = (frame: Uint8Array): void => {
    // After the code, a timed frame has a time and the number of an input, of four bytes each.
    patch = Buffer.from(frame.subarray(frame[0]! & ProtocolModifier.TIMED ? 9 : 1));
  };
  const standIn = { state: ClientState.JOINED, view, raw } as unknown as Client;
  const { applyPatches } = serializer;
  serializer.applyPatches = (clients, ...rest) => applyPatches.call(serializer, [...clients, standIn], ...rest);
  return {
    opening: { reflection: serializer.handshake(), state: Buffer.from(serializer.getFullState(standIn).subarray(1)) },
    takePatch() {
      const taken = patch;
      patch = NO_CHANGE;
      return taken;
    },
  };
}

export function filmRoom(room: Room, view: StateView | undefined): Camera {
  return film((room as unknown as RoomInsides)._serializer, view);
}

export function socketsOf(transport: WebSocketTransport): WebSocketServer {
  return (transport as unknown as { wss: WebSocketServer }).wss;
}

const corked = new Set<Socket>();

function uncorkAll(): void {
  for (const wire of corked) wire.uncork();
  corked.clear();
}

/** A tick's events, its patch and the reply to a command then leave in one packet. */
function corkUntilIdle(wire: Socket): void {
  if (corked.has(wire)) return;
  // From a microtask, so that the promises which lead to a reply have settled by then.
  if (corked.size === 0) queueMicrotask(() => process.nextTick(uncorkAll));
  corked.add(wire);
  wire.cork();
}

export function guardSends(client: Client): void {
  const socket = client.ref as WebSocket;
  const wire = (socket as unknown as { _socket: Socket })._socket;
  const send = client.raw;
  client.raw = (data, options, callback) => {
    if (socket.bufferedAmount > LIMITS.unsentBytes) return socket.terminate();
    corkUntilIdle(wire);
    // Patches are views of a buffer that the next patch overwrites, while a slow socket may still hold this one.
    send.call(client, Buffer.from(data), options, callback);
  };
}

export function onceClosed(client: Client, then: () => void): void {
  const socket = client.ref as WebSocket;
  if (socket.readyState === socket.CLOSED) then();
  else socket.once("close", then);
}

/** Colyseus closes a client for its rate without a reason, just after `onDrop`. The first close is the one that counts. */
export function explainRateLimit(client: Client, code: number | undefined): void {
  const sent = (client as { _numMessagesLastSecond?: number })._numMessagesLastSecond ?? 0;
  if (code === CLOSED_WITH_ERROR && sent > LIMITS.messagesPerSecond) client.leave(code, "too_fast");
}

/** Ends a connection for good. Its messages are no longer read, even if it never answers the close. */
export function dismiss(room: Room, client: Client, reason: string): void {
  client.leave(CLOSED_BY_SERVER, reason);
  room.kickClient(client.sessionId);
}
