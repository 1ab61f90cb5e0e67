// Counts bytes at the TCP socket, frames and pings included. Import it before the SDK, which picks its WebSocket
// as it loads: Node's own hides the socket.
import type { Socket } from "node:net";
import type { Room } from "@colyseus/sdk";
import { WebSocket } from "ws";
import { openLine } from "./lag.ts";

class OpenWebSocket extends WebSocket {
  socket!: Socket;
  readonly #up = openLine();
  readonly #down = openLine();

  constructor(...parameters: ConstructorParameters<typeof WebSocket>) {
    super(...parameters);
    this.once("upgrade", ({ socket }) => {
      this.socket = socket;
    });
  }

  override send(bytes: Uint8Array): void {
    // The SDK writes its next message into the same buffer.
    const copy = Buffer.from(bytes);
    this.#up(() => super.send(copy));
  }

  override close(code?: number, reason?: string): void {
    this.#up(() => super.close(code, reason));
  }

  override emit(event: string | symbol, ...parts: unknown[]): boolean {
    if (event !== "message" && event !== "close") return super.emit(event, ...parts);
    this.#down(() => super.emit(event, ...parts));
    return true;
  }
}

Object.assign(globalThis, { WebSocket: OpenWebSocket });

function webSocketOf({ connection }: Room): OpenWebSocket {
  return (connection.transport as unknown as { ws: OpenWebSocket }).ws;
}

export function socketOf(room: Room): Socket {
  return webSocketOf(room).socket;
}

/** The id of the server process that holds a room. Each start makes a new one. */
export function processOf(room: Room): string {
  return new URL(webSocketOf(room).url).pathname.split("/").at(-2)!;
}

/** The bytes that have arrived over some sockets, closed ones included. */
export class Meter {
  readonly #open = new Set<Socket>();
  #ofClosed = 0;

  get bytes(): number {
    return [...this.#open].reduce((sum, { bytesRead }) => sum + bytesRead, this.#ofClosed);
  }

  add(room: Room): void {
    const socket = socketOf(room);
    this.#open.add(socket);
    socket.once("close", () => {
      this.#open.delete(socket);
      this.#ofClosed += socket.bytesRead;
    });
  }
}
