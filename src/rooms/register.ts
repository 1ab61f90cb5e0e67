// In which room each player is, by kind of seat, for all processes to read.
import { matchMaker } from "@colyseus/core";
import type { Store, StoredRows } from "../db/store.ts";

/** What this process has written, by register and player. */
const own = new Map<string, Map<string, string>>();

export function note(register: string, playerId: string, roomId: string): void {
  own.set(register, (own.get(register) ?? new Map()).set(playerId, roomId));
  void matchMaker.presence.hset(register, playerId, roomId);
}

/** Only if it still names this room: the player may be in another by now, in another process. */
export async function erase(register: string, playerId: string, roomId: string): Promise<void> {
  const notes = own.get(register);
  if (notes?.get(playerId) !== roomId) return;
  notes.delete(playerId);
  const isCurrent = (await matchMaker.presence.hget(register, playerId)) === roomId;
  if (isCurrent && !notes.has(playerId)) await matchMaker.presence.hdel(register, playerId);
}

export function noteAllAgain(): void {
  for (const [register, notes] of own) for (const [playerId, roomId] of notes) note(register, playerId, roomId);
}

/** A process that dies erases nothing, so a note counts only while its room exists. */
export async function roomIn(register: string, playerId: string): Promise<string | null> {
  const roomId = await matchMaker.presence.hget(register, playerId);
  return roomId && (matchMaker.getLocalRoomById(roomId) || (await matchMaker.driver.has(roomId))) ? roomId : null;
}

/** A battle outlives its room, so here the Store decides. */
export async function battleOf(store: Store, playerId: string): Promise<string | null> {
  const id = await matchMaker.presence.hget("seats:battle", playerId);
  return id && (await isRunning(store, id)) ? id : null;
}

/** Undefined if no battle has that id. */
export async function statusOf(store: Store, id: string): Promise<StoredRows["battles"]["status"] | undefined> {
  const [battles] = await store.read({ table: "battles", where: { id }, distinct: "status" });
  return battles[0]?.status;
}

export async function isRunning(store: Store, id: string): Promise<boolean> {
  return (await statusOf(store, id)) === "running";
}
