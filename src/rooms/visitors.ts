// What rooms know of a player, and how they tell each other about one: through Colyseus's presence.
import { matchMaker } from "@colyseus/core";
import type { Keeper } from "../db/keeper.ts";
import type { Account } from "../db/reading.ts";
import type { Content } from "../progress/content.ts";
import { levelOf } from "../progress/levels.ts";
import { fightingPetOf } from "../progress/pets.ts";
import { Refusal, type RefusalCode } from "../schema/refusals.ts";
import type { FriendNews, Invitation } from "../schema/social.ts";
import type { Speech } from "./chat.ts";
import { battleOf, erase, note, roomIn } from "./register.ts";
import { refuseIfUnder } from "./sanctions.ts";

export type RoomName = "lobby" | "pvp" | "queue" | "battle";

/** Each leads into a battle, so an account waits in only one of the two. */
const RIVALS: Record<string, RoomName> = { pvp: "queue", queue: "pvp" };

/** What others see of a player. */
export interface Card {
  name: string;
  level: number;
  pet: string;
}

/** Made by the server from a token, never by a client. */
export interface Visitor {
  id: string;
  login: number;
  test: boolean;
  card: Card;
}

/** Only these fields, as plain data that can go to another process. */
export function visitorOf({ id, login, test, card }: Visitor): Visitor {
  return { id, login, test, card };
}

export type News =
  | { type: "login"; login: number; reason: RefusalCode }
  | { type: "banned" }
  | { type: "seated"; roomName: string; roomId: string }
  | { type: "card"; card: Card }
  | { type: "friend"; news: FriendNews }
  | { type: "invitation"; invitation: Invitation }
  | { type: "whisper"; speech: Speech }
  | { type: "stale"; what: "profile" | "mail" };

export function newsTopic(playerId: string): string {
  return `player:${playerId}`;
}

export function tell(playerId: string, news: News): void {
  matchMaker.presence.publish(newsTopic(playerId), news);
}

/** Refuses a login that was revoked, that a later one has taken over, or whose player is banned. */
export async function checkLogin(keeper: Keeper, id: string, login: number): Promise<Account> {
  const account = await keeper.read().record("accounts", id);
  if (!account || login < account.validFrom) throw new Refusal("signed_out");
  if (login !== account.login) throw new Refusal("signed_in_elsewhere");
  await refuseIfUnder(keeper.store, id, "ban");
  return account;
}

export async function readCard(keeper: Keeper, content: Content, id: string): Promise<Card> {
  const [player] = await keeper.read().players([id]);
  if (!player) throw new Refusal("signed_out");
  return { name: player.name, level: levelOf(content, player.exp), pet: fightingPetOf(player).species };
}

export async function refreshCard(keeper: Keeper, content: Content, id: string): Promise<void> {
  tell(id, { type: "card", card: await readCard(keeper, content, id) });
}

/** The id of the room of this kind in which the account sits. */
export function seatOf({ store }: Keeper, roomName: RoomName, playerId: string): Promise<string | null> {
  return roomName === "battle" ? battleOf(store, playerId) : roomIn(`seats:${roomName}`, playerId);
}

/** An account sits in one room of each kind, so the last one hears of it, and lets go. */
export function takeSeat(roomName: string, playerId: string, roomId: string): void {
  note(`seats:${roomName}`, playerId, roomId);
  for (const kind of [roomName, RIVALS[roomName]]) if (kind) tell(playerId, { type: "seated", roomName: kind, roomId });
}

export function eraseSeat(roomName: string, playerId: string, roomId: string): void {
  void erase(`seats:${roomName}`, playerId, roomId);
}
