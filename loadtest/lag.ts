// A slow network, made inside the clients, so that it also works over TLS and against a cluster.
import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import { fraction, type Random } from "../src/sim/core/random.ts";

/** In ms. Each way takes half of `latency`, give or take `jitter`. */
export interface Lag {
  latency: number;
  jitter: number;
}

function crossing({ latency, jitter }: Lag, random: Random): Promise<void> {
  return sleep(latency / 2 + jitter * (2 * fraction(random) - 1));
}

/** One way of one connection. It keeps the order, as TCP does. */
export function createLine(lag: Lag, random: Random): (deliver: () => unknown) => void {
  let last: Promise<unknown> = Promise.resolve();
  return (deliver) => {
    const due = crossing(lag, random);
    last = last.then(() => due).then(deliver);
  };
}

/** From now on, delays every HTTP request of this process, and all that its new WebSockets send and hear. */
export function addLag(lag: Lag, random: Random): void {
  const { fetch, WebSocket: Prompt } = globalThis as unknown as {
    fetch: typeof globalThis.fetch;
    WebSocket: typeof WebSocket;
  };

  class Lagging extends Prompt {
    readonly #up = createLine(lag, random);
    readonly #down = createLine(lag, random);

    override send(bytes: Uint8Array): void {
      // The SDK writes its next message into the same buffer.
      const copy = Buffer.from(new Uint8Array(bytes));
      this.#up(() => super.send(copy));
    }

    override close(code?: number, reason?: string): void {
      this.#up(() => super.close(code, reason));
    }

    override emit(event: string | symbol, ...parts: unknown[]): boolean {
      if (event !== "message" && event !== "close") return super.emit(event, ...parts);
      this.#down(() => super.emit(event, ...parts));
      return true;
    }
  }

  const lagging: typeof fetch = async (...request) => {
    await crossing(lag, random);
    return fetch(...request).finally(() => crossing(lag, random));
  };
  Object.assign(globalThis, { WebSocket: Lagging, fetch: lagging });
}
