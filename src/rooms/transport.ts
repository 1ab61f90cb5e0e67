// Colyseus's transport, with another heartbeat. Its own pings every socket in one go, and with a few thousand of
// them that holds up requests and ticks for tens of milliseconds. Here each socket keeps the beat of its own arrival.
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { WebSocket } from "ws";
import { LIMITS } from "../schema/protocol.ts";

/** A socket that misses two pings is dropped at the third: within 9 s. */
const PING_MS = 3000;
const MISSED_PINGS = 2;

export class Transport extends WebSocketTransport {
  constructor() {
    super({ noServer: true, maxPayload: LIMITS.messageBytes, pingInterval: 0 });
    this.wss.on("connection", keepPinging);
  }
}

function keepPinging(socket: WebSocket): void {
  let unanswered = 0;
  const timer = setInterval(() => (unanswered++ < MISSED_PINGS ? socket.ping() : socket.terminate()), PING_MS).unref();
  socket.on("pong", () => {
    unanswered = 0;
  });
  socket.once("close", () => clearInterval(timer));
}
