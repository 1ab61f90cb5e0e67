// Loaded into the server under measurement, to answer its parent. It is JavaScript so that no loader runs there.
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";

const ANSWERS = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return { ms: (user + system) / 1000 };
  },

  async memory() {
    const { matchMaker } = await import("@colyseus/core");
    // Buffers are freed some time after the collection that finds them.
    for (let pass = 0; pass < 3; pass++) await sleep(100, globalThis.gc());
    const { heapUsed, external } = process.memoryUsage();
    return { bytes: heapUsed + external, battles: (await matchMaker.query({ name: "battle" })).length };
  },
};

if (isMainThread) {
  process.on("message", async (question) => process.send(await ANSWERS[question]()));
  process.on("disconnect", () => process.exit());
}
