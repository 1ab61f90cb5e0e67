// A real server in a process of its own, on a free loopback port, with a database and content of its own.
import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseDocument } from "yaml";
import { SHIPPED_DATA } from "../../src/paths.ts";
import { psql } from "./daemons.ts";

export const ADMIN_PASSWORD = "test admin pässword";

const SALVO = ["--import", "tsx", fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url))];

/** Set for the cluster tests. */
export const POSTGRES = process.env.SALVO_TEST_POSTGRES;

function createDatabase(server: string) {
  const name = `salvo_${randomBytes(6).toString("hex")}`;
  psql(`${server}/postgres`, `CREATE DATABASE ${name}`);
  return `${server}/${name}`;
}

/** A temporary folder with a copy of the shipped content in `dataDir`. */
export function createHome() {
  const dir = mkdtempSync(join(tmpdir(), "salvo test "));
  const dataDir = join(dir, "data");
  cpSync(SHIPPED_DATA, dataDir, { recursive: true });
  return {
    dir,
    dataDir,
    database: POSTGRES ? createDatabase(POSTGRES) : join(dir, "salvo.db"),
    /** Sets values in a content file, such as `set("artillery.yaml", { "artillery.rules.pauseMs": 100 })`. */
    set(file: string, values: Record<string, unknown>) {
      const document = parseDocument(readFileSync(join(dataDir, file), "utf8"));
      for (const [path, value] of Object.entries(values)) document.setIn(path.split("."), value);
      writeFileSync(join(dataDir, file), String(document));
    },
    remove: () => rmSync(dir, { recursive: true, force: true }),
  };
}

export type Home = ReturnType<typeof createHome>;

function envOf(home: Home, env = {}) {
  const own = { PORT: "0", HOST: "127.0.0.1", DATABASE_URL: home.database, DATA_DIR: home.dataDir, ADMIN_PASSWORD };
  // A busy test machine is no reason to refuse a battle.
  return { PATH: process.env.PATH, MAX_LOAD: "100", ...own, ...env };
}

/** Runs a `salvo` command to its end. */
export function salvo(home: Home, args: string[], env = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [...SALVO, ...args],
      { env: envOf(home, env), timeout: 50_000 },
      (error, stdout, stderr) => resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

/** `edit` changes the content before the start. Hand an earlier server's `home` to restart it. */
export async function startServer({ env = {}, edit = (_home: Home) => {}, home = createHome() } = {}) {
  edit(home);
  const child = spawn(process.execPath, [...SALVO, "serve"], { env: envOf(home, env) });
  const exited = once(child, "exit");
  let output = "";
  const address = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        const found = /Play: +(\S+).*Monitor: .*\n/s.exec(output);
        if (found) resolve(found[1]!);
      });
    }
    exited.then(() => reject(new Error(`The server did not start:\n${output}`)));
  });
  /** Ends the process and keeps its folder. Answers with its exit code. */
  const kill = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    return (await exited)[0];
  };
  return {
    address,
    home,
    output: () => output,
    kill,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    exited: exited.then(([code]) => code),
    isRunning: () => child.exitCode === null && child.signalCode === null,
    /** Ends the process, runs `meanwhile`, and starts another on the same port and folder. */
    async restart(signal: NodeJS.Signals = "SIGKILL", meanwhile = async () => {}) {
      await kill(signal);
      await meanwhile();
      return startServer({ env: { ...env, PORT: new URL(address).port }, home });
    },
    async stop() {
      await kill("SIGKILL");
      home.remove();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
