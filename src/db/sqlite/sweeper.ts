// Copies the write-ahead log into the database on a thread of its own. SQLite would do that inside every few dozen
// commits, and all requests would wait for it: the longer, the larger the file.
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

const WRITES_A_SWEEP = 20;

/** Plain JavaScript, which starts at once from source too. If it fails, SQLite's own checkpoints go on. */
const PROGRAM = `
  const { parentPort, workerData } = require("node:worker_threads");
  const sqlite = new (require(workerData.driver))(workerData.path, { fileMustExist: true });
  sqlite.pragma("synchronous = FULL");
  parentPort.on("message", () => sqlite.pragma("wal_checkpoint(PASSIVE)"));`;

export class Sweeper {
  #thread: Worker | undefined;
  #writes = 0;

  constructor(private readonly path: string) {}

  noteWrite(): void {
    if (++this.#writes % WRITES_A_SWEEP > 0) return;
    this.#thread ??= this.#start();
    this.#thread.postMessage(null);
  }

  /** Before the writer closes, since only the last connection removes the log. */
  async stop(): Promise<void> {
    await this.#thread?.terminate();
  }

  #start(): Worker {
    const workerData = { path: this.path, driver: createRequire(import.meta.url).resolve("better-sqlite3") };
    return new Worker(PROGRAM, { eval: true, execArgv: [], workerData }).on("error", () => {
      this.#thread = undefined;
    });
  }
}
