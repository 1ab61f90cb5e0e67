// With frames.ts, all that leans on how Colyseus works inside. test/guards.test.ts and test/own-mode.test.ts pin them.
import type { Socket } from "node:net";
import { ClientState, CloseCode, Protocol, ProtocolModifier, type SchemaSerializer } from "@colyseus/core";
import { type Decoder, type Schema, StateView } from "@colyseus/schema";
import type { WebSocketTransport } from "@colyseus/ws-transport";
import type { Client, Room } from "colyseus";
import type { WebSocket, WebSocketServer } from "ws";
import type { Opening } from "../schema/journal.ts";
import { LIMITS } from "../schema/protocol.ts";
import { CLOSED_BY_SERVER } from "../schema/refusals.ts";
import type { Command } from "../sim/core/mode.ts";
import { TICKS_PER_SECOND } from "../sim/core/time.ts";

interface RoomInsides {
  _serializer: SchemaSerializer<Schema>;
  defineInput(Input: new () => Schema, options: { tickRate: number; bufferMaxSize: number }): void;
}

interface ClientInsides {
  _input: Schema;
  _inputBuffer: Commands;
  _inputDecoder: { _decoder: Decoder };
}

/**
 * Colyseus starts PM2's agent, which lists every socket each second and takes over the process's errors.
 * Where PM2 runs the process, its agent is in this place already.
 */
export function keepAgentOut(): void {
  (globalThis as Record<symbol, unknown>)[Symbol.for("@pm2/io")] ??= { metric() {} };
}

/** Leaves the room with no timer of its own. Its patches then go out only by `broadcastPatch`. */
export function stopTimers(room: Room): void {
  // With no timestep, a null patch rate would start a timer at 60 Hz.
  room.setTimestep(() => {}, 1e9);
  room.patchRate = null;
  room.setTimestep();
}

/** Colyseus's own input, on a room that the scheduler steps. */
export function acceptInputs(room: Room, Input: new () => Schema, buffered: number, patchRate: number): void {
  // Clients are told the interval of patches from this property, whose setter would start a timer.
  Object.defineProperty(room, "patchRate", { value: 1000 / patchRate });
  (room as unknown as RoomInsides).defineInput(Input, { tickRate: TICKS_PER_SECOND, bufferMaxSize: buffered });
}

/**
 * Clearing a long-lived Map or Set makes a new table in the old heap, even if it was empty. Colyseus does so for each
 * input and each view of each patch, which was a good part of what brought on full collections.
 */
function clearOnlyIfFilled(collection: Map<unknown, unknown> | Set<unknown>): void {
  const { clear } = collection;
  collection.clear = () => void (collection.size > 0 && clear.call(collection));
}

export interface Commands {
  readonly size: number;
  next(): Command | undefined;
}

/** A client's waiting inputs, as commands. Colyseus would keep a clone of each, and a Schema is costly to make. */
export function commandsOf(client: Client, command: (input: Schema) => Command): Commands {
  const { _input: input, _inputBuffer: commands, _inputDecoder: reader } = client as unknown as ClientInsides;
  clearOnlyIfFilled(reader._decoder.root.deletedRefs);
  Object.defineProperty(input, "clone", { value: () => command(input), configurable: true });
  return commands;
}

/** In a room with input every patch carries this time, which is thus the battle's and not the room's. */
export function setPatchTime(room: Room, ms: number): void {
  room.clock.elapsedTime = Math.round(ms);
}

/** When only a view has changed, Colyseus tells just one of the clients that share it. Its other path tells them all. */
export function shareViews(room: Room): void {
  const serializer = (room as unknown as { _serializer: { encoder: object; encodedViews: object } })._serializer;
  Object.defineProperty(serializer.encoder, "hasChanges", { value: true });
  // A new Map for each patch: the discarded tables of a long-lived one would keep them all until a full collection.
  const clear = (): void => {
    serializer.encodedViews = Object.assign(new Map(), { clear });
  };
  clear();
}

export function createView(): StateView {
  const view = new StateView();
  clearOnlyIfFilled(view.changes);
  return view;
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

const corked: Socket[] = [];

function uncorkAll(): void {
  for (const wire of corked.splice(0)) wire.uncork();
}

/** A tick's events, its patch and the reply to a command then leave in one packet. */
function corkUntilIdle(wire: Socket): void {
  if (wire.writableCorked > 0) return;
  // From a microtask, so that the promises which lead to a reply have settled by then.
  if (corked.push(wire) === 1) queueMicrotask(() => process.nextTick(uncorkAll));
  wire.cork();
}

/**
 * These frames are views of a buffer that the next one overwrites, while a slow socket may still hold them. Every other
 * has bytes of its own, which all who get it can share. So has a state or a patch whose code says that it is timed.
 */
const BORROWED: readonly number[] = [Protocol.ROOM_STATE, Protocol.ROOM_STATE_PATCH];

export function guardSends(client: Client): void {
  const socket = client.ref as WebSocket;
  const wire = (socket as unknown as { _socket: Socket })._socket;
  const send = client.raw;
  client.raw = (data, options, callback) => {
    if (socket.bufferedAmount > LIMITS.unsentBytes) return socket.terminate();
    corkUntilIdle(wire);
    send.call(client, BORROWED.includes(data[0]!) ? Buffer.from(data) : data, options, callback);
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
  if (code === CloseCode.WITH_ERROR && sent > LIMITS.messagesPerSecond) client.leave(code, "too_fast");
}

/** Ends a connection for good. Its messages are no longer read, even if it never answers the close. */
export function dismiss(room: Room, client: Client, reason: string): void {
  client.leave(CLOSED_BY_SERVER, reason);
  room.kickClient(client.sessionId);
}
