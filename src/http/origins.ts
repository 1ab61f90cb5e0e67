// Which sites may call us from a browser.
import cors from "cors";
import type { Request, RequestHandler } from "express";
import { Refusal } from "../schema/refusals.ts";

function isOwn(request: Request, address: string | undefined): boolean {
  return address !== undefined && URL.canParse(address) && new URL(address).host === request.host;
}

/** For signing in and playing: our own pages, the allowed sites, and programs, which name no origin. */
export function allowOrigins(allowed: readonly string[]): RequestHandler[] {
  const refuseOthers: RequestHandler = (request, _response, next) => {
    const origin = request.get("origin");
    if (origin !== undefined && !isOwn(request, origin) && !allowed.includes(origin)) throw new Refusal("cross_site");
    next();
  };
  // Colyseus's SDK always asks with credentials. These routes read none but the bearer token.
  return [refuseOthers, cors({ origin: [...allowed], credentials: true, maxAge: 600 })];
}

/** For admins, whose browser sends their password along with whatever another site makes it ask. */
export const refuseCrossSite: RequestHandler = (request, _response, next) => {
  const site = request.get("sec-fetch-site") ?? "none";
  const sources = [request.get("origin"), request.get("referer")];
  const isForeign = sources.some((source) => source !== undefined && !isOwn(request, source));
  if (isForeign || (site !== "none" && site !== "same-origin")) throw new Refusal("cross_site");
  next();
};

/** On plain HTTP a browser sends no Sec-Fetch-Site, and another site can hide its Referer. It cannot forge ours. */
export function isFromOwnPage(request: Request): boolean {
  return isOwn(request, request.get("referer"));
}
