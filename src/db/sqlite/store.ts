import { once } from "node:events";
import { resolve } from "node:path";
import { createBirpc } from "birpc";
import { startThread } from "../../threads.ts";
import { type Store, StoreUnavailable } from "../store.ts";
import type { Attempt, Engine } from "./engine.ts";

/** A server opens it `exclusive`. Commands that only visit may open it beside a running server. */
export async function openSqliteStore(file: string, { exclusive = false } = {}): Promise<Store> {
  const path = resolve(file);
  const thread = startThread(import.meta.url, "thread", { workerData: { path, exclusive } });
  const [fault] = await once(thread, "message");
  if (fault !== null) {
    await thread.terminate();
    throw new Error(`Cannot use the database ${path}: ${fault}`);
  }
  const engine = createBirpc<Engine>(
    {},
    { post: (data) => thread.postMessage(data), on: (listener) => thread.on("message", listener), timeout: -1 },
  );
  thread.once("exit", () => engine.$close(new StoreUnavailable("The database is closed.")));

  return {
    read: async (...queries) => unwrap(await engine.read(queries)) as never,
    commit: async (commit) => unwrap(await engine.commit(commit)),
    async close() {
      await engine.close();
      await thread.terminate();
    },
  };
}

function unwrap<Value>(attempt: Attempt<Value>): Value {
  if ("error" in attempt) throw attempt.passing ? new StoreUnavailable(attempt.error) : new Error(attempt.error);
  const { value } = attempt;
  // birpc keeps its promises in a Map, whose discarded tables V8 frees only in a full collection. Every row that was
  // ever read would last until then, and bring that on every few seconds.
  attempt.value = undefined as never;
  return value;
}
