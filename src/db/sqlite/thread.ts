// better-sqlite3 blocks its thread, so it gets one of its own, and no wait for the disk delays a tick.
import { parentPort, workerData } from "node:worker_threads";
import { createBirpc } from "birpc";
import { createEngine } from "./engine.ts";

const port = parentPort!;

try {
  const engine = createEngine(workerData.path, workerData.exclusive);
  port.postMessage(null);
  createBirpc(engine, { post: (data) => port.postMessage(data), on: (listener) => port.on("message", listener) });
} catch (error) {
  port.postMessage((error as Error).message);
}
