// Starts and stops Colyseus with Salvo's rooms. Its matchmaker is a singleton, so a process has one host.
import type { Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { WebSocket } from "ws";
import { LIMITS } from "../schema/protocol.ts";
import { runAuctions } from "./auctioneer.ts";
import { BattleRoom } from "./BattleRoom.ts";
import { Capacity, type CapacityLimits } from "./capacity.ts";
import { Chat } from "./chat.ts";
import { Courier } from "./courier.ts";
import { Directory } from "./directory.ts";
import { LobbyRoom } from "./LobbyRoom.ts";
import { LiveBattles } from "./live-battles.ts";
import { PvpRoom } from "./PvpRoom.ts";
import { Paymaster } from "./paymaster.ts";
import { Pulse } from "./pulse.ts";
import { QueueRoom } from "./QueueRoom.ts";
import { Scheduler } from "./scheduler.ts";
import { Scribe } from "./scribe.ts";
import type { Services } from "./services.ts";
import { WorldLog } from "./talk.ts";

/** How long a stop waits for results and checkpoints to be stored, and of that for results to be shown. */
const STOP_DEADLINE_MS = 8500;
const REPORTS_DEADLINE_MS = 2000;

export interface Host {
  services: Services;
  stop(): Promise<void>;
}

export type HostOptions = Pick<Services, "wires" | "keeper" | "library" | "log" | "holdMs" | "reservationMs"> &
  CapacityLimits;

export async function startHost(server: Server, options: HostOptions): Promise<Host> {
  const { keeper, library, log } = options;
  // Colyseus's reconnection reads this global, which Node 20 lacks.
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
  // What it reports are mostly clients' mistakes, which they are told about. Rooms log their own faults.
  const whisper = (...parts: unknown[]): void => log.debug({ parts: parts.map(String) }, "colyseus");
  setLogger({ debug: whisper, error: whisper, info: whisper, trace: whisper, warn: whisper });

  const scheduler = new Scheduler(log);
  const courier = new Courier(log);
  const scribe = new Scribe(keeper.store, scheduler, courier);
  const services: Services = {
    ...options,
    scheduler,
    pulse: new Pulse(scheduler, library.content, log),
    directory: new Directory(),
    capacity: new Capacity(scheduler, options),
    courier,
    scribe,
    paymaster: new Paymaster(keeper, library.content, scribe, courier),
    chat: new Chat(keeper, library.content),
    worldLog: new WorldLog(),
    mailLimit: new RateLimiterMemory({ points: 10, duration: 60 }),
    liveBattles: new LiveBattles(),
  };
  runAuctions(services);

  await matchMaker.setup(new LocalPresence(), new LocalDriver());
  matchMaker.presence.setMaxListeners(0);
  matchMaker.defineRoomType("lobby", LobbyRoom, { services } as never).filterBy(["test"] as never[]);
  matchMaker.defineRoomType("pvp", PvpRoom, { services } as never).enableRealtimeListing();
  matchMaker.defineRoomType("battle", BattleRoom, { services } as never);
  matchMaker
    .defineRoomType("queue", QueueRoom, { services } as never)
    .filterBy(["test", "mode", "teamSize"] as never[]);
  const watches = await Promise.all([services.directory.watch(), services.worldLog.watch()]);
  await matchMaker.accept();

  // A socket that misses two pings is dropped at the third: within 9 s.
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    pingInterval: 3000,
    pingMaxRetries: 2,
  }).attachToServer(server);

  return {
    services,
    async stop() {
      const deadline = sleep(STOP_DEADLINE_MS, undefined, { ref: false });
      services.capacity.closedFor = "shutting_down";
      // Results first, so that players whose battle has just ended still hear what they won.
      await Promise.race([courier.idle(), sleep(REPORTS_DEADLINE_MS, undefined, { ref: false })]);
      await Promise.race([matchMaker.gracefullyShutdown(), sleep(1000, undefined, { ref: false })]);
      await Promise.race([courier.idle(), deadline]);
      for (const stopWatching of watches) stopWatching();
      scheduler.stop();
      transport.shutdown();
    },
  };
}
