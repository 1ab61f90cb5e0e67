// What the Store keeps for the rules of this folder, and how a rule asks to change it. All of it is plain data.
import { between, type Random } from "../sim/core/random.ts";
import type { Content } from "./content.ts";

export interface Rows {
  players: { id: string; version: number; name: string; exp: number; gold: number; fightingPet: string };
  pets: { id: string; playerId: string; species: string; exp: number; hatchedAt: number };
  items: { playerId: string; item: string; count: number };
  /** `senderId` is null for the system. Claiming a letter empties its `gold` and removes its attachments. */
  letters: {
    id: string;
    playerId: string;
    senderId: string | null;
    subject: string;
    text: string;
    gold: number;
    isRead: boolean;
    sentAt: number;
  };
  attachments: { letterId: string; playerId: string; item: string; count: number };
  /** How often two players met on the last day that they did. */
  meetings: { playerId: string; opponentId: string; day: number; count: number };
  battles: {
    id: string;
    version: number;
    /** The same for a battle and for every one that goes on from a save of it. */
    runId: string;
    mode: string;
    map: string;
    contentHash: string;
    /** A quick match between people. */
    rated: boolean;
    status: "running" | "settled" | "called_off" | "saved" | "failed";
    startedAt: number;
    endedAt: number | null;
  };
  entrants: {
    battleId: string;
    playerId: string;
    seat: number;
    petId: string | null;
    outcome: "win" | "loss" | "draw" | null;
    exp: number;
  };
  escrow: { battleId: string; playerId: string; item: string; count: number };
  /** `asset` is `exp`, `gold`, `item:ID`, `pet:ID` or `petExp:ID`. */
  ledger: { playerId: string; asset: string; amount: number; cause: string; at: number };
}

/** `put` writes a whole row. `remove` deletes every row that has the given values. */
export type Change<R = Rows> = {
  [Table in keyof R]: { table: Table; put: R[Table] } | { table: Table; remove: Partial<R[Table]> };
}[keyof R];

export type Player = Rows["players"] & { pets: Rows["pets"][]; items: Rows["items"][] };

export type Battle = Rows["battles"] & { entrants: Rows["entrants"][]; escrow: Rows["escrow"][] };

/** What a rule may know besides records. */
export interface Occasion {
  content: Content;
  /** Milliseconds since 1970. */
  now: number;
  random: Random;
  /** What the ledger names as the cause. */
  cause: string;
}

export type Ruling<Reply, Refusal extends string = never, R = Rows> =
  { changes: Change<R>[]; reply: Reply } | { refusal: Refusal };

export interface Stack {
  item: string;
  count: number;
}

export interface Goods {
  gold: number;
  items: readonly Stack[];
}

/** Later ones sort after earlier ones. */
export function newId({ now, random }: Occasion): string {
  const tail = Array.from({ length: 11 }, () => between(random, 0, 35).toString(36));
  return now.toString(36).padStart(9, "0") + tail.join("");
}

export function ledgerEntry(playerId: string, asset: string, amount: number, { cause, now }: Occasion): Change[] {
  return amount === 0 ? [] : [{ table: "ledger", put: { playerId, asset, amount, cause, at: now } }];
}
