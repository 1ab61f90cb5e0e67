// Copies a live database from one snapshot. SQLite's backup API would start again at every write of the server's.
import { randomBytes } from "node:crypto";
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";

/** The target appears only once it is whole and checked. Answers with its size. */
export function backUp(source: string, target: string): number {
  if (existsSync(target)) throw new Error(`${target} exists already, and a backup replaces nothing.`);
  if (!existsSync(dirname(target))) throw new Error(`There is no folder ${dirname(target)}.`);
  const partial = `${target}.${randomBytes(4).toString("hex")}.partial`;
  // It holds password hashes and the signing secret.
  writeFileSync(partial, "", { mode: 0o600, flag: "wx" });
  try {
    visit(source, (live) => live.prepare("VACUUM INTO ?").run(partial));
    const verdict = visit(partial, (copy) => copy.pragma("integrity_check", { simple: true }));
    if (verdict !== "ok") throw new Error(`The copy is damaged: ${verdict}`);
    writeFileSync(partial, "", { flag: "a", flush: true });
    renameSync(partial, target);
    return statSync(target).size;
  } finally {
    rmSync(partial, { force: true });
  }
}

function visit<Value>(path: string, work: (sqlite: Database.Database) => Value): Value {
  const sqlite = new Database(path, { readonly: true });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}
