// What the processes of one game share besides the database. One process has it all in memory; several, in Redis.

import { LocalPresence } from "@colyseus/core";
import type { MatchMakerDriver, Presence } from "colyseus";
import { type RateLimiterAbstract, RateLimiterMemory } from "rate-limiter-flexible";
import { Listings } from "./listings.ts";

export interface Rate {
  points: number;
  /** In seconds. */
  duration: number;
}

export interface Commons {
  presence: Presence;
  driver: MatchMakerDriver;
  /** Where clients reach this very process, when there are several. */
  publicAddress?: string;
  isReachable(): boolean;
  limiter(name: string, rate: Rate): RateLimiterAbstract;
  /** Says how many sockets an address has here. */
  shareSockets(address: string, count: number): void;
  /** By process. */
  socketsOf(address: string): Promise<Record<string, string>>;
  /** After a break, in which what was shared may have been lost. */
  onReconnect(listener: () => void): void;
  close(): void;
}

export function ownCommons(): Commons {
  return {
    presence: new LocalPresence(),
    driver: new Listings(),
    isReachable: () => true,
    limiter: (_name, rate) => new RateLimiterMemory(rate),
    shareSockets() {},
    socketsOf: async () => ({}),
    onReconnect() {},
    close() {},
  };
}
