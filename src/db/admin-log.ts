// An admin's action is stored before it runs, so none can happen unrecorded.
import { randomBytes } from "node:crypto";
import type { Store, StoredRows } from "./store.ts";

export type LogEntry = StoredRows["adminLog"];
export type Deed = Pick<LogEntry, "address" | "action" | "details">;

export async function logged<Value>(store: Store, deed: Deed, work: () => Value | Promise<Value>): Promise<Value> {
  const at = Date.now();
  const id = at.toString(36).padStart(9, "0") + randomBytes(5).toString("hex");
  const write = (outcome: string): Promise<unknown> =>
    store.commit({ expect: [], changes: [{ table: "adminLog", put: { id, at, ...deed, outcome } }] });

  await write("begun");
  let outcome = "done";
  try {
    return await work();
  } catch (error) {
    const { name, code } = error as Error & { code: string };
    outcome = name === "Refusal" ? code : "server_error";
    throw error;
  } finally {
    // What was done must not be reported as failed.
    await write(outcome).catch(() => {});
  }
}

/** The newest first, starting after the entry `before`. */
export async function readLog(store: Store, limit: number, before?: string): Promise<LogEntry[]> {
  const where = { id: { to: before } };
  const [entries] = await store.read({ table: "adminLog", where, order: { id: "down" }, limit: limit + 1 });
  return entries.filter(({ id }) => id !== before).slice(0, limit);
}
