// This process's figures as Prometheus text. Each is read at the scrape, so the game loop never calls prom-client.
import type { RequestHandler } from "express";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import type { Services } from "../rooms/services.ts";

/** Its probe of the event loop's lag would wake an idle process a hundred times a second at the default. */
const LAG_PROBE_MS = 500;

export function metricsRoute({ gauges, scheduler, capacity, courier, liveBattles }: Services): RequestHandler {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: LAG_PROBE_MS });
  for (const { name } of registry.getMetricsAsArray()) {
    // So coarse a probe measures mostly itself.
    if (name.startsWith("nodejs_eventloop_lag_") && name !== "nodejs_eventloop_lag_seconds")
      registry.removeSingleMetric(name);
  }

  function show(name: string, help: string, read: () => number): void {
    const Kind = name.endsWith("_total") ? Counter : Gauge;
    const metric: Counter | Gauge = new Kind({
      name: `salvo_${name}`,
      help,
      registers: [registry],
      collect() {
        metric.reset();
        metric.inc(read());
      },
    });
  }

  show("players", "Players connected to a lobby.", () => gauges.players);
  show("sockets", "Open WebSockets.", () => gauges.sockets.size);
  show("rooms", "Rooms of every kind.", () => gauges.rooms.size);
  show("battles", "Running battles.", () => liveBattles.local.size);
  show("steps_total", "Passes of the scheduler, each over all that was due.", () => scheduler.cost.runs);
  show("step_seconds_total", "Time spent in those passes.", () => scheduler.cost.ms / 1000);
  show("overflows_total", "Passes that took longer than a tick.", () => scheduler.overflows);
  show("sent_bytes_total", "Bytes sent over WebSockets.", () => gauges.bytes.sent);
  show("received_bytes_total", "Bytes received over WebSockets.", () => gauges.bytes.received);
  show("load_ratio", "The share of the last seconds that the game's thread was busy.", () => capacity.load / 100);
  show("writes_waiting", "Writes that wait for a database which is away.", () => courier.held);
  show("takes_battles", "0 while draining, stopping or full.", () => Number(capacity.takesBattles));

  return async (_request, response) => {
    response.set({ "content-type": registry.contentType, "cache-control": "no-store" }).end(await registry.metrics());
  };
}
