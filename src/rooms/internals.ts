// Everything that leans on how Colyseus works inside. test/guards.test.ts pins each of them.
import type { Client, Room } from "colyseus";
import type { WebSocket } from "ws";
import { LIMITS } from "../schema/protocol.ts";
import { CLOSED_BY_SERVER } from "../schema/refusals.ts";

const CLOSED_WITH_ERROR = 4002;

interface RoomInsides {
  _onMessage(client: Client, frame: Buffer): void;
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
    room.clock.tick();
    try {
      receive.call(room, client, frame);
    } catch {
      // A cut frame can throw outside any handler, and that would end the process.
      client.leave(CLOSED_WITH_ERROR, "bad_message");
    }
  };
}

export function guardSends(client: Client): void {
  const socket = client.ref as WebSocket;
  const send = client.raw;
  client.raw = (data, options, callback) => {
    if (socket.bufferedAmount > LIMITS.unsentBytes) return socket.terminate();
    // Patches are views of a buffer that the next patch overwrites, while a slow socket may still hold this one.
    send.call(client, Buffer.from(data), options, callback);
  };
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
