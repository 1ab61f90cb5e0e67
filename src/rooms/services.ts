import type { Logger } from "pino";
import type { RateLimiterAbstract } from "rate-limiter-flexible";
import type { Library } from "../content/library.ts";
import type { Keeper } from "../db/keeper.ts";
import type { Wire } from "../schema/battle.ts";
import type { Capacity } from "./capacity.ts";
import type { Chat } from "./chat.ts";
import type { Commons } from "./commons.ts";
import type { Courier } from "./courier.ts";
import type { Directory } from "./directory.ts";
import type { Gauges } from "./gauges.ts";
import type { Herald } from "./herald.ts";
import type { Lease } from "./lease.ts";
import type { LiveBattles } from "./live-battles.ts";
import type { Paymaster } from "./paymaster.ts";
import type { Pulse } from "./pulse.ts";
import type { Scheduler } from "./scheduler.ts";
import type { Scribe } from "./scribe.ts";
import type { WorldLog } from "./talk.ts";

/** What the rooms of one process share. */
export interface Services {
  /** By the mode's id. The first is the default. */
  wires: ReadonlyMap<string, Wire>;
  keeper: Keeper;
  library: Library;
  scheduler: Scheduler;
  pulse: Pulse;
  directory: Directory;
  commons: Commons;
  lease: Lease;
  capacity: Capacity;
  courier: Courier;
  scribe: Scribe;
  paymaster: Paymaster;
  liveBattles: LiveBattles;
  gauges: Gauges;
  herald: Herald;
  chat: Chat;
  worldLog: WorldLog;
  mailLimit: RateLimiterAbstract;
  log: Logger;
  /** How long a seat waits for a player who dropped, and a reservation for its socket. */
  holdMs: number;
  reservationMs: number;
}
