import type { RequestHandler } from "express";
import type { Services } from "../rooms/services.ts";

/** Anyone may ask, so the answer of one write serves for this long. */
const FRESH_MS = 1000;

/** Only a write shows whether the database takes writes. */
export function healthRoute({ keeper, courier, capacity, commons }: Services): RequestHandler {
  let probe: Promise<boolean> | undefined;
  const write = (): Promise<boolean> =>
    keeper.store
      .commit({ expect: [], changes: [{ table: "secrets", put: { id: "probe", version: 1, value: `${Date.now()}` } }] })
      .then(
        () => true,
        () => false,
      )
      .finally(() => setTimeout(() => (probe = undefined), FRESH_MS).unref());

  return async (_request, response) => {
    probe ??= write();
    const isStoring = (await probe) && courier.held === 0;
    const trouble = isStoring ? (commons.isReachable() ? undefined : "redis_unavailable") : "store_unavailable";
    const status = trouble ?? capacity.closedFor ?? "ok";
    response
      .status(status === "ok" ? 200 : 503)
      .set("cache-control", "no-store")
      .json({ status, writesWaiting: courier.held });
  };
}
