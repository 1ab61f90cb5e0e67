// Puts a whole server together, and takes it apart again.
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Logger, pino } from "pino";
import { Library } from "../content/library.ts";
import { forgetUnusedContent } from "../db/contents.ts";
import { forgetOldReplays, type Retention } from "../db/journals.ts";
import { Keeper } from "../db/keeper.ts";
import { isPostgres, openStore } from "../db/open.ts";
import { ownedButMissing } from "../db/owned.ts";
import { SHIPPED_DATA } from "../paths.ts";
import type { CapacityLimits } from "../rooms/capacity.ts";
import { ownCommons } from "../rooms/commons.ts";
import { Fleet } from "../rooms/fleet.ts";
import { startHost } from "../rooms/host.ts";
import type { Services } from "../rooms/services.ts";
import type { Wire } from "../schema/battle.ts";
import { shippedModes } from "../schema/modes.ts";
import { LIMITS } from "../schema/protocol.ts";
import { makeAdminPassword } from "./admin-login.ts";
import { type AppOptions, createApp } from "./app.ts";
import { loadSigningKey } from "./tokens.ts";

const DEFAULTS = { maxRooms: 10_000, maxLoad: 85, replays: { days: 14, megabytes: 2000 } };

const TIDY_EVERY_MS = 60_000;

export interface ServerOptions extends AppOptions, Partial<CapacityLimits> {
  /** 0 takes any free one. */
  port: number;
  host: string;
  /** The path of a SQLite file, or a `postgres://` address. */
  database: string;
  /** For one of several processes, which need PostgreSQL. `publicAddress` is a host, with any port and path. */
  cluster?: { redisUrl: string; publicAddress: string };
  dataDir?: string;
  modes?: readonly Wire[];
  log?: Logger;
  /** Replays go when they are older than this, and the oldest when all are larger. */
  replays?: Partial<Retention>;
  holdMs?: number;
  reservationMs?: number;
}

export interface SalvoServer {
  port: number;
  /** Set only by the start that made it. */
  newAdminPassword: string | undefined;
  services: Services;
  /** Resolves if the other processes have declared this one dead. It must then be closed. */
  evicted: Promise<void>;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<SalvoServer> {
  const { modes = shippedModes(), dataDir = SHIPPED_DATA, holdMs = LIMITS.holdMs, reservationMs = 15_000 } = options;
  const { maxRooms = DEFAULTS.maxRooms, maxLoad = DEFAULTS.maxLoad } = options;
  const { days = DEFAULTS.replays.days, megabytes = DEFAULTS.replays.megabytes } = options.replays ?? {};
  const log = options.log ?? pino(process.stderr);
  const undo: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };

  try {
    // The port comes first, so that a second start by mistake touches nothing. Early requests wait for the rest.
    let open: (app: RequestListener) => void = () => {};
    const app = new Promise<RequestListener>((resolve) => {
      open = resolve;
    });
    const server = createServer(async (request, response) => (await app)(request, response));
    await listen(server, options);
    undo.push(() => server.close().closeAllConnections());

    const store = await openStore(options.database, { exclusive: true });
    // A database that has gone silent must not hold up the end.
    undo.push(() => Promise.race([store.close(), sleep(1000, undefined, { ref: false })]));
    const keeper = new Keeper(store);
    const rules = modes.map((wire) => wire.mode);
    const library = await Library.open(dataDir, rules, (content) => ownedButMissing(store, content));
    await forgetUnusedContent(store);
    await loadSigningKey(keeper);

    const { cluster } = options;
    const commons = cluster
      ? await (await import("../rooms/redis.ts")).redisCommons(cluster.redisUrl, cluster.publicAddress, log)
      : ownCommons();
    undo.push(commons.close);
    const wires = new Map(modes.map((wire) => [wire.mode.id, wire]));
    const { services, stop } = await startHost(server, {
      wires,
      commons,
      alone: !isPostgres(options.database),
      keeper,
      library,
      log,
      holdMs,
      reservationMs,
      maxRooms,
      maxLoad,
    });
    undo.push(stop);
    const tidy = (): Promise<void> =>
      forgetOldReplays(store, { days, megabytes }).catch((err) =>
        log.warn({ err }, "old replays could not be removed"),
      );
    const tidying = setInterval(tidy, TIDY_EVERY_MS);
    undo.push(() => clearInterval(tidying));
    void tidy();
    const fleet = new Fleet(services);
    await fleet.watch();
    const routes = createApp(services, fleet, options);
    const newAdminPassword = options.adminPassword === undefined ? await makeAdminPassword(keeper) : undefined;
    open(routes);
    return {
      port: (server.address() as AddressInfo).port,
      newAdminPassword,
      services,
      evicted: services.lease.lost,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(server: Server, { host, port }: ServerOptions): Promise<void> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "the port is in use; set PORT to another" : error.message;
    throw new Error(`Cannot listen on ${host}:${port}: ${cause}`);
  });
}
