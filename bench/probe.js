// Loaded into the server under measurement, to answer its parent. It is JavaScript so that no loader runs there.
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";

const ANSWERS = {
  cpuMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },

  async memoryBytes() {
    // Buffers are freed some time after the collection that finds them.
    for (let pass = 0; pass < 3; pass++) await sleep(100, globalThis.gc());
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },

  async rooms() {
    const { matchMaker } = await import("@colyseus/core");
    const counts = {};
    for (const { name } of await matchMaker.query()) counts[name] = (counts[name] ?? 0) + 1;
    return counts;
  },
};

if (isMainThread) process.on("message", async (question) => process.send({ [question]: await ANSWERS[question]() }));
