// The admin's page and requests. Every action passes through the log.
import { randomBytes } from "node:crypto";
import express, { type Request, type Router } from "express";
import { createAccount } from "../db/accounts.ts";
import { logged } from "../db/admin-log.ts";
import { StoreUnavailable } from "../db/store.ts";
import { BUILT_ADMIN } from "../paths.ts";
import { spreadContent } from "../rooms/cluster.ts";
import type { Fleet } from "../rooms/fleet.ts";
import { granted } from "../rooms/refusing.ts";
import type { Services } from "../rooms/services.ts";
import { ADMIN_ACTIONS, ADMIN_VIEWS } from "../schema/admin.ts";
import type { Handlers } from "../schema/protocol.ts";
import { REFUSALS, Refusal } from "../schema/refusals.ts";
import { credentialsOf } from "./accounts.ts";
import { goodsHandlers } from "./admin-goods.ts";
import { moderationHandlers } from "./admin-moderation.ts";
import { viewHandlers } from "./admin-views.ts";
import { routesFor } from "./routes.ts";
import { issue } from "./tokens.ts";

export function asAdmin<Value>(
  { keeper, log }: Services,
  request: Request,
  { action, details }: { action: string; details: Record<string, unknown> },
  work: () => Value | Promise<Value>,
): Promise<Value> {
  const deed = { address: request.ip ?? "", action, details };
  log.info(deed, "an admin acts");
  return logged(keeper.store, deed, work);
}

export function adminRoutes(services: Services, fleet: Fleet): Router {
  const actions = Object.entries(actionHandlers(services, fleet)).map(([action, handle]) => [
    action,
    (request: Request, payload: Record<string, unknown>) => {
      const { key: _key, ...details } = payload;
      return asAdmin<unknown>(services, request, { action, details }, () => handle(request, payload as never));
    },
  ]);
  return express
    .Router()
    .use(routesFor(ADMIN_VIEWS, viewHandlers(services, fleet)), routesFor(ADMIN_ACTIONS, Object.fromEntries(actions)))
    .use(express.static(BUILT_ADMIN, { setHeaders: (response) => response.set("cache-control", "private, no-cache") }));
}

function actionHandlers(services: Services, fleet: Fleet): Handlers<typeof ADMIN_ACTIONS, Request> {
  const { keeper, library, herald, log } = services;
  return {
    ...goodsHandlers(services),
    ...moderationHandlers(services),
    announce: (_request, { text, minutes }) => herald.announce({ text, until: Date.now() + minutes * 60_000 }),
    withdrawAnnouncement: () => herald.announce(),
    drain: (_request, { on, process }) => fleet.drain(on, process),

    testAccounts: (_request, { count }) =>
      Promise.all(
        Array.from({ length: count }, async () => {
          // No player can type a name with a #.
          const credentials = credentialsOf(`Test #${randomBytes(5).toString("hex")}`);
          return issue(await granted(createAccount(keeper, library.content, credentials, { test: true })));
        }),
      ),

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
  };
}
