// The ways into a room: by the list, by a link, or straight into a battle against a bot.
import { signal } from "@preact/signals";
import { Refusal, type Session } from "../../src/client/index.ts";
import { MODES, mapsOf } from "../modes/index.ts";
import { content } from "./account.ts";
import { complain } from "./toasts.ts";

/** The room whose password is being asked for. */
export const lockedRoom = signal<string | undefined>();
export const isPreparing = signal(false);

/** The room that the address names. */
export const invitation = signal(invitedRoom());
addEventListener("hashchange", () => {
  invitation.value = invitedRoom();
});

function invitedRoom(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("room");
}

export function inviteLink(roomId: string): string {
  return `${location.origin}/#${new URLSearchParams({ room: roomId })}`;
}

export async function join(session: Session, roomId: string): Promise<void> {
  try {
    await session.joinRoom(roomId);
  } catch (error) {
    if (error instanceof Refusal && error.code === "wrong_password") lockedRoom.value = roomId;
    else complain(error);
  }
}

/** An invitation is used once, so that a reload does not pull the player back into a room that they left. */
export function acceptInvitation(session: Session): void {
  const roomId = invitation.value;
  if (!roomId) return;
  invitation.value = null;
  history.replaceState(null, "", location.pathname);
  if (session.room?.roomId !== roomId || session.room.status === "closed") void join(session, roomId);
}

export async function battleBot(session: Session): Promise<void> {
  isPreparing.value = true;
  try {
    const view = MODES[0]!;
    void view.load().catch(() => {});
    const maps = Object.keys(mapsOf(view, content.value));
    const map = maps[Math.floor(Math.random() * maps.length)];
    const room = await session.createRoom({ mode: view.mode.id, map, botLevel: "easy" });
    const { team } = room.state.seats.find((seat) => seat.holder === "player")!;
    await room.request("setSeat", { seat: room.state.seats.findIndex((seat) => seat.team !== team), holder: "bot" });
    await room.request("start");
    await session.nextBattle();
  } catch (error) {
    complain(error);
  } finally {
    isPreparing.value = false;
  }
}
