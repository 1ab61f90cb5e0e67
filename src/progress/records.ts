// What the Store keeps for the rules of this folder, and how a rule asks to change it. All of it is plain data.
import { between, type Random } from "../sim/core/random.ts";
import type { Mains } from "./care-tables.ts";
import type { Content } from "./content.ts";

export interface Rows {
  players: { id: string; version: number; name: string; exp: number; gold: number; fightingPet: string };
  /** Its main attributes are only what training has added. `quality` is a place in the content's list. */
  pets: Mains & {
    id: string;
    playerId: string;
    species: string;
    quality: number;
    exp: number;
    stars: number;
    iq: number;
    happy: number;
    /** The changes of a training that is paid for, and neither accepted nor discarded. */
    offer: Mains | null;
    talents: string[];
    assists: boolean;
    hatchedAt: number;
  };
  /** `count` includes the one that is worn. `expiresAt` is when the first of a timed stack runs out. */
  items: { playerId: string; item: string; count: number; worn: boolean; expiresAt: number | null };
  /** `counts` has one for each step. */
  tasks: { playerId: string; task: string; day: number; counts: number[]; claimed: boolean };
  /** How many of a limited ware a player has bought. It counts until `restocksAt`. */
  purchases: { playerId: string; ware: string; count: number; restocksAt: number };
  sales: { id: string; playerId: string; item: string; count: number; gold: number };
  lots: {
    id: string;
    version: number;
    /** Test accounts have an auction of their own. */
    test: boolean;
    /** The lot with the lowest is on the block. */
    place: number;
    sellerId: string;
    item: string;
    count: number;
    /** The least first bid. */
    price: number;
    bidderId: string | null;
    bid: number;
    /** Since the last bid, and in all. */
    calls: number;
    rounds: number;
  };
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

export type Player = Rows["players"] & { pets: Rows["pets"][]; items: Rows["items"][]; tasks: Rows["tasks"][] };

export type Pet = Rows["pets"];

/** A pet as its owner's client knows it. */
export type PetView = Omit<Pet, "playerId">;

export type Letter = Rows["letters"] & { items: Rows["attachments"][] };

export type Lot = Rows["lots"];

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

/** Days begin at 00:00 UTC. */
export function dayOf(now: number): number {
  return Math.floor(now / 86_400_000);
}

/** Later ones sort after earlier ones. */
export function newId({ now, random }: Occasion): string {
  const tail = Array.from({ length: 11 }, () => between(random, 0, 35).toString(36));
  return now.toString(36).padStart(9, "0") + tail.join("");
}

export function ledgerEntry(playerId: string, asset: string, amount: number, { cause, now }: Occasion): Change[] {
  return amount === 0 ? [] : [{ table: "ledger", put: { playerId, asset, amount, cause, at: now } }];
}
