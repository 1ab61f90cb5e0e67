import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openSqliteStore } from "./store.ts";

it("moves commits into the file long before SQLite would, and leaves no log behind", async () => {
  const folder = mkdtempSync(join(tmpdir(), "salvo-sweep-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "salvo.db");
  const store = await openSqliteStore(file);
  const put = (value) =>
    store.commit({ expect: [], changes: [{ table: "secrets", put: { id: "a", version: 1, value } }] });
  for (let count = 1; count < 20; count++) await put(`value ${count}`);
  expect(readFileSync(file).includes("value 1")).toBe(false);
  await put("the twentieth");
  await expect.poll(() => readFileSync(file).includes("the twentieth"), { timeout: 20_000 }).toBe(true);
  await put("the last");
  await store.close();
  expect([readFileSync(file).includes("the last"), existsSync(`${file}-wal`)]).toEqual([true, false]);
});
