// Puts a whole server together, and takes it apart again.
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type Logger, pino } from "pino";
import { Library } from "../content/library.ts";
import { callOffLeftovers } from "../db/battles.ts";
import { Keeper } from "../db/keeper.ts";
import { ownedButMissing } from "../db/owned.ts";
import { forgetUnusedContent } from "../db/saves.ts";
import { openSqliteStore } from "../db/sqlite/store.ts";
import { SHIPPED_DATA } from "../paths.ts";
import { startHost } from "../rooms/host.ts";
import type { Services } from "../rooms/services.ts";
import type { Wire } from "../schema/battle.ts";
import { shippedModes } from "../schema/modes.ts";
import { LIMITS } from "../schema/protocol.ts";
import { makeAdminPassword } from "./admin-login.ts";
import { type AppOptions, createApp } from "./app.ts";
import { loadSigningKey } from "./tokens.ts";

export interface ServerOptions extends AppOptions {
  /** 0 takes any free one. */
  port: number;
  host: string;
  /** The path of the SQLite file. */
  database: string;
  dataDir?: string;
  modes?: readonly Wire[];
  log?: Logger;
  holdMs?: number;
  reservationMs?: number;
}

export interface SalvoServer {
  port: number;
  /** Set only by the start that made it. */
  newAdminPassword: string | undefined;
  services: Services;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<SalvoServer> {
  const { modes = shippedModes(), dataDir = SHIPPED_DATA, holdMs = LIMITS.holdMs, reservationMs = 15_000 } = options;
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

    const store = await openSqliteStore(options.database, { exclusive: true });
    undo.push(() => store.close());
    const keeper = new Keeper(store);
    const rules = modes.map((wire) => wire.mode);
    const library = await Library.open(dataDir, rules, (content) => ownedButMissing(store, content));
    const battles = await callOffLeftovers(keeper, library.content());
    if (battles > 0) log.warn({ battles }, "called off the battles that the last run left open");
    await forgetUnusedContent(store);
    await loadSigningKey(keeper);

    const wires = new Map(modes.map((wire) => [wire.mode.id, wire]));
    const { services, stop } = await startHost(server, { wires, keeper, library, log, holdMs, reservationMs });
    undo.push(stop);
    const routes = createApp(services, options);
    const newAdminPassword = options.adminPassword === undefined ? await makeAdminPassword(keeper) : undefined;
    open(routes);
    return { port: (server.address() as AddressInfo).port, newAdminPassword, services, close };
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
