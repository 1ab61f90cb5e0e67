// A slow line on loopback: a TCP proxy that delays both ways, with jitter, and keeps the order as TCP does.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { createLine } from "../../loadtest/lag.ts";
import { createRandom } from "../../src/sim/core/random.ts";

/** Answers with the address to use instead of the server's. Each way takes half of `roundTrip` ± `jitter`, in ms. */
export async function lagProxy(address: string, { roundTrip = 150, jitter = 20 } = {}) {
  const random = createRandom("lag");
  const sockets = new Set();

  function carry(from, to) {
    const line = createLine({ latency: roundTrip, jitter }, random);
    const later = (deliver) => line(() => to.destroyed || deliver());
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => from.destroy());
  }

  const proxy = createServer((near) => {
    const far = connect(Number(new URL(address).port), "127.0.0.1");
    carry(near, far);
    carry(far, near);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${proxy.address().port}`;
}
