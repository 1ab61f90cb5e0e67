// What stands behind the admin's login: Colyseus's monitor, and the admin's own requests.
import { randomBytes } from "node:crypto";
import { monitor } from "@colyseus/monitor";
import type { RequestHandler, Router } from "express";
import { createAccount } from "../db/accounts.ts";
import { StoreUnavailable } from "../db/store.ts";
import { auditBattle } from "../db/test-accounts.ts";
import { drain, spreadContent, undrain } from "../rooms/cluster.ts";
import { granted } from "../rooms/refusing.ts";
import type { Services } from "../rooms/services.ts";
import { ADMIN_API } from "../schema/accounts.ts";
import { REFUSALS, Refusal } from "../schema/refusals.ts";
import { credentialsOf } from "./accounts.ts";
import { goodsHandlers } from "./admin-goods.ts";
import { isFromOwnPage } from "./origins.ts";
import { routesFor } from "./routes.ts";
import { issue } from "./tokens.ts";

/** The monitor would call any method of a room. The others that its page offers would put false state on the wire. */
const MONITOR_METHODS = ["disconnect", "_forceClientDisconnect"];

export function monitorRoutes(): RequestHandler[] {
  const limitCalls: RequestHandler = (request, _response, next) => {
    const methods = new URL(request.originalUrl, "http://salvo").searchParams.getAll("method");
    if (methods.length > 0 && !isFromOwnPage(request)) throw new Refusal("cross_site");
    if (methods.some((method) => !MONITOR_METHODS.includes(method))) {
      throw new Refusal("not_allowed", "The monitor may only close a room or disconnect a client.");
    }
    next();
  };
  const columns = ["roomId", "name", { metadata: "mode" }, { metadata: "map" }, "clients", "elapsedTime"] as const;
  return [limitCalls, monitor({ columns: [...columns] })];
}

export function adminRoutes(services: Services): Router {
  const { keeper, library, log } = services;
  return routesFor(ADMIN_API, {
    ...goodsHandlers(services),
    testAccounts: (_request, { count }) =>
      Promise.all(
        Array.from({ length: count }, async () => {
          // No player can type a name with a #.
          const credentials = credentialsOf(`Test #${randomBytes(5).toString("hex")}`);
          return issue(await granted(createAccount(keeper, library.content, credentials, { test: true })));
        }),
      ),

    async testAudit(_request, { battles }) {
      const verdicts = await Promise.all(battles.map((id) => auditBattle(keeper.store, id)));
      const faults = verdicts.filter((fault) => fault !== undefined);
      return { paidOnce: battles.length - faults.length, faults };
    },

    drain: (_request, { on }) => (on ? drain(services) : undrain(services)),

    async reloadContent() {
      const changed = await library.reload().catch((error: Error) => {
        throw error instanceof StoreUnavailable
          ? error
          : new Refusal("bad_content", `${REFUSALS.bad_content}\n${error.message}`);
      });
      const { hash } = library.content();
      if (changed) log.info({ hash }, "took new content");
      await spreadContent(services);
      return { hash, changed };
    },
  });
}
