import { LocalDriver } from "@colyseus/core";
import type { IRoomCache } from "colyseus";

/** Colyseus's own driver reads the listing of every room for each join, and for each room that closes. */
export class Listings extends LocalDriver {
  readonly #byId = new Map<string, IRoomCache>();

  override has(roomId: string): boolean {
    return this.#byId.has(roomId);
  }

  override async findByIds(roomIds: string[]): Promise<Map<string, IRoomCache>> {
    return new Map(roomIds.filter((id) => this.has(id)).map((id) => [id, this.#byId.get(id)!]));
  }

  override async insert(room: IRoomCache): Promise<boolean> {
    return this.persist(room, true);
  }

  override persist(room: IRoomCache, create = false): boolean {
    if (!create || this.has(room.roomId)) return false;
    this.#byId.set(room.roomId, room);
    this.rooms.push(room);
    return true;
  }

  override remove(roomId: string): boolean {
    const room = this.#byId.get(roomId);
    if (room) this.rooms.splice(this.rooms.indexOf(room), 1);
    return this.#byId.delete(roomId);
  }

  override clear(): void {
    this.#byId.clear();
    super.clear();
  }
}
