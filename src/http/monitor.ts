// Colyseus's monitor, with Salvo's columns, and only those of its actions that are safe.
import { matchMaker } from "@colyseus/core";
import { monitor } from "@colyseus/monitor";
import express, { type RequestHandler, type Router } from "express";
import type { Fleet } from "../rooms/fleet.ts";
import type { Services } from "../rooms/services.ts";
import { Refusal } from "../schema/refusals.ts";
import { asAdmin } from "./admin.ts";
import { isFromOwnPage } from "./origins.ts";

/** The monitor would call any method of a room. The others that its page offers would put false state on the wire. */
const ACTIONS = new Map([
  ["disconnect", "closeRoom"],
  ["_forceClientDisconnect", "disconnectClient"],
]);

const COLUMNS = ["mode", "map", "phase", "players", "step ms"];

/** In place of a link to a font on another site, which the page does not use. The style hides what would be refused. */
const HEAD = `<link rel="icon" href="/favicon.svg">
<style>
  button:has([d^="M2.01 21"]), .jer-edit-buttons { display: none !important }
  #app .MuiContainer-root { max-width: none }
</style>`;

interface Listing {
  rooms: { roomId: string; metadata?: { playing?: boolean } }[];
}

export function monitorRoutes(services: Services, fleet: Fleet): Router {
  const stock = monitor({
    columns: ["roomId", "name", ...COLUMNS.map((metadata) => ({ metadata })), "processId", "elapsedTime"],
  });
  const endpoints = stock as unknown as {
    "monitor-index"(): Promise<Response>;
    "monitor-api-rooms"(): Promise<Listing>;
  };

  const page: RequestHandler = async (request, response) => {
    // Its script is named relative to the address, and its requests too.
    if (!request.originalUrl.split("?")[0]!.endsWith("/")) return response.redirect(`${request.baseUrl}/`);
    const html = await (await endpoints["monitor-index"]()).text();
    response.type("html").send(html.replace(/<link href="https:[^>]*>/, HEAD));
  };

  /** What changes often is asked of the rooms now, so that they need not keep their listings up to date. */
  const list: RequestHandler = async (_request, response) => {
    const [listing, vitals] = await Promise.all([endpoints["monitor-api-rooms"](), fleet.vitals()]);
    const rooms = listing.rooms.map(({ metadata = {}, ...room }) => {
      const waits = metadata.playing === undefined ? undefined : metadata.playing ? "playing" : "waiting";
      const { players, stepMs, phase = waits } = vitals[room.roomId] ?? {};
      return { ...room, metadata: { ...metadata, phase, players, "step ms": stepMs?.toFixed(3) } };
    });
    response.set("cache-control", "no-store").json({ ...listing, rooms });
  };

  const call: RequestHandler = async (request, response) => {
    if (!isFromOwnPage(request)) throw new Refusal("cross_site");
    const [roomId, method, args] = ["roomId", "method", "args"].map((name) => `${request.query[name]}`.slice(0, 64));
    const sessionId = /^\["([\w-]+)"\]$/.exec(args!)?.[1];
    const action = ACTIONS.get(method!);
    const deed = action
      ? { action, details: { roomId, sessionId } }
      : { action: "callRoom", details: { roomId, method } };
    await asAdmin(services, request, deed, async () => {
      if (!action) throw new Refusal("not_allowed", "The monitor may only close a room or disconnect a client.");
      await matchMaker.remoteRoomCall(roomId!, method as never, [sessionId] as never).catch(() => {
        throw new Refusal("no_such_room");
      });
    });
    response.set("cache-control", "no-store").json({});
  };

  // Nothing but these reaches the monitor's own routes, so no spelling of an address gets past `call`.
  return express
    .Router()
    .get("/", page)
    .get("/api", list)
    .get("/api/room/call", call)
    .get(/^\/(api\/room|assets\/[\w-][\w.-]*)$/, stock as RequestHandler);
}
