// What the page knows of other players: friends, whispers and the last invitation.
import { batch, signal } from "@preact/signals";
import type { ChatLine, Circle, FriendNews, Invitation, LobbyLink, Session } from "../../src/client/index.ts";
import { text } from "../text/index.ts";
import { login } from "./account.ts";
import { announce, complain } from "./toasts.ts";

const KEPT_LINES = 100;
const NOBODY: Circle = { friends: [], askers: [], asked: [], blocked: [] };

export interface Somebody {
  playerId: string;
  name: string;
}

export interface Heard extends ChatLine {
  /** The link that brought it, which is where it can be reported. */
  source: { request(name: "reportLine", report: ReportOfLine): Promise<unknown> };
  /** Of this player's own whisper. */
  toName?: string;
}

export interface ReportOfLine {
  line: string;
  reason: keyof typeof text.social.person.reasons;
}

export const circle = signal(NOBODY);
export const worldLines = signal<Heard[]>([]);
export const whispers = signal<Heard[]>([]);
export const friendsInvitation = signal<Invitation | undefined>();
/** While this is set, every chat box whispers. */
export const addressee = signal<Somebody | undefined>();
/** Whose menu is open, and the line of theirs that was clicked. */
export const inspected = signal<(Somebody & { line?: Heard }) | undefined>();

const addresseeNames = new Map<string, string>();

/** A rejoin brings the world's last lines again, so those that are known are replaced. */
export function withLines(log: readonly Heard[], lines: readonly Heard[]): Heard[] {
  return [...log.filter(({ id }) => !lines.some((line) => line.id === id)), ...lines].slice(-KEPT_LINES);
}

/** Answers with the way to stop, which also forgets all that was heard. */
export function followOthers({ lobby }: Session): () => void {
  void readCircle(lobby);
  const stops = [
    // It also comes after each rejoin, when news may have been missed.
    lobby.on("content", () => void readCircle(lobby)),
    lobby.on("friend", (news) => hearOfFriend(lobby, news)),
    lobby.on("invitation", (invitation) => {
      friendsInvitation.value = invitation;
    }),
    lobby.on("whisper", ({ to, ...line }) => {
      const toName = to === login.value.playerId ? undefined : addresseeNames.get(to);
      whispers.value = withLines(whispers.value, [{ ...line, source: lobby, toName }]);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    batch(() => {
      circle.value = NOBODY;
      worldLines.value = whispers.value = [];
      friendsInvitation.value = addressee.value = inspected.value = undefined;
    });
  };
}

function hearOfFriend(lobby: LobbyLink, { playerId, name, event }: FriendNews): void {
  if (event === "online" || event === "offline") {
    const online = event === "online";
    const friends = circle.value.friends.map((friend) =>
      friend.playerId === playerId ? { ...friend, online } : friend,
    );
    circle.value = { ...circle.value, friends };
    return;
  }
  if (event !== "parted") announce(text.social.friends.news[event](name));
  void readCircle(lobby);
}

async function readCircle(lobby: LobbyLink): Promise<void> {
  circle.value = await lobby.request("friends").catch(() => circle.value);
}

export type Relating = "befriend" | "unfriend" | "block" | "unblock";

export async function relate(session: Session, how: Relating, { playerId }: Somebody): Promise<void> {
  await session.change(how, { playerId }).catch(complain);
  await readCircle(session.lobby);
}

export function whisper({ lobby }: Session, { playerId, name }: Somebody, line: string): Promise<unknown> {
  addresseeNames.set(playerId, name);
  return lobby.request("whisper", { playerId, text: line });
}

/** Whether that list of the circle holds the player. */
export function isAmong(list: keyof Circle, { playerId }: Pick<Somebody, "playerId">): boolean {
  return circle.value[list].some((person) => person.playerId === playerId);
}
