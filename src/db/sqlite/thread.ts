// better-sqlite3 blocks its thread, so it gets one of its own, and no wait for the disk delays a tick.
import { parentPort, workerData } from "node:worker_threads";
import { answerCalls } from "./calls.ts";
import { createEngine } from "./engine.ts";

const port = parentPort!;

try {
  const engine = createEngine(workerData.path, workerData.exclusive);
  port.postMessage(null);
  answerCalls(port, engine);
} catch (error) {
  port.postMessage((error as Error).message);
}
