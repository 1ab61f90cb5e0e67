// Drops silent sockets. Colyseus would ping each socket every few seconds, and for a turn-based game those pings are
// most of the packets. Here anything that a client sends is a sign of life, and only the silent are asked.
import type { Socket } from "node:net";
import type { WebSocket, WebSocketServer } from "ws";

const SWEEP_MS = 1000;
/** In sweeps, so that a stall of the server drops nobody. A socket is gone within 10 s of its last sign. */
const PING_AFTER = 6;
const DROP_AFTER = 9;

/** Answers with the way to stop. */
export function dropSilentSockets(server: WebSocketServer): () => void {
  const watched = new Map<WebSocket, { wire: Socket; bytes: number; silence: number }>();
  server.on("connection", (socket, request) => {
    watched.set(socket, { wire: request.socket, bytes: 0, silence: 0 });
    socket.once("close", () => watched.delete(socket));
  });
  const sweeping = setInterval(() => {
    for (const [socket, pulse] of watched) {
      const bytes = pulse.wire.bytesRead;
      pulse.silence = bytes > pulse.bytes ? 0 : pulse.silence + 1;
      pulse.bytes = bytes;
      if (pulse.silence === PING_AFTER) socket.ping();
      else if (pulse.silence >= DROP_AFTER) socket.terminate();
    }
  }, SWEEP_MS);
  return () => clearInterval(sweeping);
}
