// A slow network, made inside the clients, so that it also works over TLS and against a cluster.
import { setTimeout as sleep } from "node:timers/promises";
import { fraction, type Random } from "../src/sim/core/random.ts";

/** In ms. Each way takes half of `latency`, give or take `jitter`. */
export interface Lag {
  latency: number;
  jitter: number;
}

type Line = (deliver: () => unknown) => void;

let added: [Lag, Random] | undefined;

function crossing({ latency, jitter }: Lag, random: Random): Promise<void> {
  return sleep(latency / 2 + jitter * (2 * fraction(random) - 1));
}

/** One way of one connection. It keeps the order, as TCP does. */
export function createLine(lag: Lag, random: Random): Line {
  let last: Promise<unknown> = Promise.resolve();
  return (deliver) => {
    const due = crossing(lag, random);
    last = last.then(() => due).then(deliver);
  };
}

/** For a new WebSocket. It delivers at once unless lag was added. */
export function openLine(): Line {
  return added ? createLine(...added) : (deliver) => deliver();
}

/** From now on, delays every HTTP request of this process, and all that its new WebSockets send and hear. */
export function addLag(lag: Lag, random: Random): void {
  const { fetch } = globalThis;
  added = [lag, random];
  globalThis.fetch = async (...request) => {
    await crossing(lag, random);
    return fetch(...request).finally(() => crossing(lag, random));
  };
}
