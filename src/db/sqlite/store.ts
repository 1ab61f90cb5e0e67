import { once } from "node:events";
import { resolve } from "node:path";
import { startThread } from "../../threads.ts";
import type { Store } from "../store.ts";
import { Caller } from "./calls.ts";

/** A server opens it `exclusive`. Commands that only visit may open it beside a running server. */
export async function openSqliteStore(file: string, { exclusive = false } = {}): Promise<Store> {
  const path = resolve(file);
  const thread = startThread(import.meta.url, "thread", { workerData: { path, exclusive } });
  const [fault] = await once(thread, "message");
  if (fault !== null) {
    await thread.terminate();
    throw new Error(`Cannot use the database ${path}: ${fault}`);
  }
  const engine = new Caller(thread);

  return {
    read: (...queries) => engine.call("read", queries) as never,
    commit: (commit) => engine.call("commit", commit),
    async close() {
      await engine.call("close");
      await thread.terminate();
    },
  };
}
