// Every HTTP route, in one list.
import compression from "compression";
import express, { type Express } from "express";
import staticGzip from "express-static-gzip";
import helmet from "helmet";
import { BUILT_GAME } from "../paths.ts";
import type { Fleet } from "../rooms/fleet.ts";
import type { Services } from "../rooms/services.ts";
import { Refusal } from "../schema/refusals.ts";
import { accountRoutes } from "./accounts.ts";
import { adminRoutes } from "./admin.ts";
import { requireAdmin } from "./admin-login.ts";
import { contentRoutes } from "./content.ts";
import { healthRoute } from "./health.ts";
import { matchmakingRoutes } from "./matchmaking.ts";
import { metricsRoute } from "./metrics.ts";
import { monitorRoutes } from "./monitor.ts";
import { allowOrigins, refuseCrossSite } from "./origins.ts";
import { replayRoutes } from "./replays.ts";
import { answerRefusals } from "./routes.ts";
import { turnstile } from "./turnstile.ts";

const ASSETS = { enableBrotli: true, orderPreference: ["br"], serveStatic: { immutable: true, maxAge: "1y" } };

export interface AppOptions {
  adminPassword?: string;
  allowedOrigins?: readonly string[];
  /** Addresses or subnets whose `X-Forwarded-For` is believed. */
  trustedProxies?: readonly string[];
}

export function createApp(
  services: Services,
  fleet: Fleet,
  { adminPassword, allowedOrigins = [], trustedProxies = [] }: AppOptions,
): Express {
  const players = allowOrigins(allowedOrigins);
  const admins = [refuseCrossSite, requireAdmin(services, adminPassword)];
  const directives = {
    imgSrc: ["'self'", "data:", "blob:"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    // A room may be in any process, at any address.
    connectSrc: ["'self'", "data:", "blob:", ...(services.commons.publicAddress ? ["ws:", "wss:"] : [])],
    // It would blank the page for a friend who comes by plain HTTP over the local network.
    upgradeInsecureRequests: null,
  };

  return express()
    .set("trust proxy", [...trustedProxies])
    .use(turnstile())
    .use(
      helmet({
        contentSecurityPolicy: { directives },
        referrerPolicy: { policy: "same-origin" },
        strictTransportSecurity: false,
      }),
    )
    .get("/healthz", healthRoute(services))
    .use("/api", players, accountRoutes(services))
    .use("/matchmake", players, matchmakingRoutes(services))
    .use("/replays", players, replayRoutes(services))
    .use("/admin", admins, adminRoutes(services, fleet))
    .get("/metrics", admins, metricsRoute(services))
    .use("/monitor", admins, monitorRoutes(services, fleet))
    .use(compression({ filter: (_request, response) => response.get("content-type") !== "image/png" }))
    .use("/content", players, contentRoutes(services))
    .use("/assets", staticGzip(`${BUILT_GAME}/assets`, ASSETS))
    .use(express.static(BUILT_GAME))
    .use(() => {
      throw new Refusal("not_found");
    })
    .use(answerRefusals(services.log));
}
