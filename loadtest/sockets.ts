// Counts bytes at the TCP socket, frames and pings included. Import it before the SDK, which picks its WebSocket
// as it loads: Node's own hides the socket.
import type { Socket } from "node:net";
import type { Room } from "@colyseus/sdk";
import { WebSocket } from "ws";

class OpenWebSocket extends WebSocket {
  socket!: Socket;

  constructor(...parameters: ConstructorParameters<typeof WebSocket>) {
    super(...parameters);
    this.once("upgrade", ({ socket }) => {
      this.socket = socket;
    });
  }
}

Object.assign(globalThis, { WebSocket: OpenWebSocket });

export function socketOf({ connection }: Room): Socket {
  return (connection.transport as unknown as { ws: OpenWebSocket }).ws.socket;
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
