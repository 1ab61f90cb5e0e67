// What this process has and does. All of it is read when someone asks, from counts that are kept anyway.
import type { Server } from "node:http";
import type { Socket } from "node:net";
import { matchMaker } from "@colyseus/core";

/** What a room says of itself. */
export interface Vitals {
  /** Connected, spectators included. */
  players: number;
  phase?: string;
  /** The mean over the battle so far, sending included. */
  stepMs?: number;
}

export interface WatchedRoom {
  readonly roomId: string;
  readonly roomName: string;
  vitals(): Vitals;
}

export class Gauges {
  readonly rooms = new Set<WatchedRoom>();
  readonly sockets = new Set<Socket>();
  readonly #ofClosed = { sent: 0, received: 0 };

  constructor(server: Server) {
    server.on("upgrade", ({ socket }) => {
      this.sockets.add(socket);
      socket.once("close", () => {
        this.sockets.delete(socket);
        addBytes(this.#ofClosed, socket);
      });
    });
  }

  /** Call once the kinds of room are defined. */
  watchRooms(): void {
    for (const handler of Object.values(matchMaker.getAllHandlers())) {
      handler.on("create", (room) => this.rooms.add(room as never));
      handler.on("dispose", (room) => this.rooms.delete(room as never));
    }
  }

  /** Each player who is online is in one lobby. */
  get players(): number {
    return this.roomsNamed("lobby").reduce((sum, lobby) => sum + lobby.vitals().players, 0);
  }

  /** Over all WebSockets since the start, frames' headers included. */
  get bytes(): { sent: number; received: number } {
    const bytes = { ...this.#ofClosed };
    for (const socket of this.sockets) addBytes(bytes, socket);
    return bytes;
  }

  roomsNamed(name: string): WatchedRoom[] {
    return [...this.rooms].filter(({ roomName }) => roomName === name);
  }
}

function addBytes(sum: Gauges["bytes"], { bytesWritten, bytesRead }: Socket): void {
  sum.sent += bytesWritten;
  sum.received += bytesRead;
}
