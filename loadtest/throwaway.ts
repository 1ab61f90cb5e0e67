// A server that lasts as long as this process: its own database, a free loopback port, a random admin password.
import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export interface Target {
  endpoint: string;
  /** The admin's. */
  password: string;
}

export interface Throwaway extends Target {
  process: ChildProcess;
  /** The path of its SQLite file. */
  database: string;
  stop(): void;
}

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A new folder that is removed however this process ends, short of `kill -9`. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "salvo-load-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

// A signal that nobody listens to ends the process without an "exit" event.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** So that not even `kill -9` of this process leaves a server behind. */
const DIE_WITH_PARENT = 'data:text/javascript,process.on("disconnect",()=>process.exit())';

/** `entry` is the `salvo` command or a server that starts like it, and `options` are Node's options for it. */
export async function startThrowaway(
  entry = "src/cli/main.ts",
  options = ["--import", "tsx"],
  settings: Record<string, string> = {},
): Promise<Throwaway> {
  const password = randomUUID();
  const env = {
    HOST: "127.0.0.1",
    PORT: "0",
    DATABASE_URL: join(temporaryFolder(), "salvo.db"),
    DATA_DIR: process.env.DATA_DIR,
    ADMIN_PASSWORD: password,
    LOG_LEVEL: "warn",
    ...settings,
  };
  const execArgv = [...options, "--import", DIE_WITH_PARENT];
  const child = fork(entry, ["serve"], { cwd: ROOT, execArgv, env, silent: true });
  const stop = (): void => void child.kill("SIGKILL");
  // Before its folder goes.
  process.prependOnceListener("exit", stop);
  createInterface(child.stderr!).on("line", (line) => console.warn(`server: ${line}`));

  for await (const line of createInterface(child.stdout!)) {
    const endpoint = /Play: +(\S+)/.exec(line)?.[1];
    if (endpoint) return { endpoint, password, process: child, database: env.DATABASE_URL, stop };
  }
  throw new Error("The throwaway server did not start.");
}
