// Starts and stops Colyseus with Salvo's rooms. Its matchmaker is a singleton, so a process has one host.
import type { Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { LIMITS } from "../schema/protocol.ts";
import { runAuctions } from "./auctioneer.ts";
import { BattleRoom } from "./BattleRoom.ts";
import { Capacity, type CapacityLimits } from "./capacity.ts";
import { Chat } from "./chat.ts";
import { joinCluster } from "./cluster.ts";
import { Courier } from "./courier.ts";
import { Directory } from "./directory.ts";
import { Gauges } from "./gauges.ts";
import { dropSilentSockets } from "./heartbeat.ts";
import { Herald } from "./herald.ts";
import { keepAgentOut, socketsOf } from "./internals.ts";
import { LobbyRoom } from "./LobbyRoom.ts";
import { Lease } from "./lease.ts";
import { LiveBattles } from "./live-battles.ts";
import { callMuster } from "./muster.ts";
import { PvpRoom } from "./PvpRoom.ts";
import { Paymaster } from "./paymaster.ts";
import { Pulse } from "./pulse.ts";
import { QueueRoom } from "./QueueRoom.ts";
import { Scheduler } from "./scheduler.ts";
import { Scribe } from "./scribe.ts";
import type { Services } from "./services.ts";
import { WorldLog } from "./talk.ts";

/** How long a stop waits for results and checkpoints to be stored, and of that for results to be shown. */
const STOP_DEADLINE_MS = 8000;
const REPORTS_DEADLINE_MS = 2000;

export interface Host {
  services: Services;
  stop(): Promise<void>;
}

export type HostOptions = Pick<
  Services,
  "wires" | "commons" | "keeper" | "library" | "log" | "holdMs" | "reservationMs"
> &
  CapacityLimits & {
    /** No other process can be using the database. */
    alone: boolean;
  };

export async function startHost(server: Server, options: HostOptions): Promise<Host> {
  const { commons, keeper, library, log } = options;
  // Colyseus's reconnection reads this global, which Node 20 lacks.
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
  keepAgentOut();
  // What it reports are mostly clients' mistakes, which they are told about. Rooms log their own faults.
  const whisper = (...parts: unknown[]): void => log.debug({ parts: parts.map(String) }, "colyseus");
  setLogger({ debug: whisper, error: whisper, info: whisper, trace: whisper, warn: whisper });

  const scheduler = new Scheduler(log);
  const courier = new Courier(log);
  const lease = new Lease(keeper.store, log);
  const scribe = new Scribe(lease, scheduler, courier);
  const services: Services = {
    ...options,
    scheduler,
    pulse: new Pulse(scheduler, library.content, log),
    directory: new Directory(),
    capacity: new Capacity(scheduler, commons, lease, options),
    lease,
    courier,
    scribe,
    paymaster: new Paymaster(keeper, library.content, scribe, courier),
    chat: new Chat(keeper, library.content, commons),
    worldLog: new WorldLog(),
    mailLimit: commons.limiter("mail", { points: 10, duration: 60 }),
    liveBattles: new LiveBattles(),
    gauges: new Gauges(server),
    herald: new Herald(keeper.store, commons),
  };
  runAuctions(services);

  // A room opens in the process that was asked, so the proxy in front spreads the rooms.
  await matchMaker.setup(commons.presence, commons.driver, commons.publicAddress, async () => matchMaker.processId);
  matchMaker.presence.setMaxListeners(0);
  matchMaker
    .defineRoomType("lobby", LobbyRoom, { services } as never)
    .filterBy(["test", "host"] as never[])
    .sortBy({ clients: 1 });
  matchMaker.defineRoomType("pvp", PvpRoom, { services } as never);
  matchMaker.defineRoomType("battle", BattleRoom, { services } as never);
  matchMaker
    .defineRoomType("queue", QueueRoom, { services } as never)
    .filterBy(["test", "mode", "teamSize"] as never[]);
  services.gauges.watchRooms();
  await Promise.all([services.directory.board.watch(), services.liveBattles.board.watch(), services.worldLog.watch()]);
  await services.herald.watch((err) => log.warn({ err }, "the announcement could not be read"));
  await matchMaker.accept();

  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    pingInterval: 0,
  }).attachToServer(server);
  const stopHeartbeat = dropSilentSockets(socketsOf(transport));

  await joinCluster(services, options);

  return {
    services,
    async stop() {
      const wait = (work: Promise<unknown>, ms: number): Promise<unknown> =>
        Promise.race([work, sleep(ms, undefined, { ref: false })]);
      const start = performance.now();
      const written = (deadlineMs: number): Promise<unknown> =>
        wait(Promise.race([courier.idle(), lease.lost]), start + deadlineMs - performance.now());
      services.capacity.closedFor = "shutting_down";
      // Results first, so that players whose battle has just ended still hear what they won.
      await written(REPORTS_DEADLINE_MS);
      // Colyseus would close the rooms only after it has reached Redis.
      for (const id of [...services.liveBattles.local]) matchMaker.getLocalRoomById(id)?.onBeforeShutdown();
      await wait(matchMaker.gracefullyShutdown(), 1000);
      await written(STOP_DEADLINE_MS);
      lease.stopWatching();
      await wait(
        lease.giveUp().catch(() => {}),
        500,
      );
      // In closing, it has erased what is by now another's.
      if (lease.isLost) await wait(sleep(200).then(callMuster), 700);
      scheduler.stop();
      stopHeartbeat();
      transport.shutdown();
    },
  };
}
