// The system's PostgreSQL, Redis and nginx, each on a free loopback port with a folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

function program(name: string): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const dirs = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    ...process.env.PATH!.split(delimiter),
    "/usr/sbin",
  ];
  const path = dirs.map((dir) => join(dir, name)).find(existsSync);
  if (!path)
    throw new Error(`Cluster tests need \`${name}\`. On Debian: apt-get install postgresql redis-server nginx`);
  return path;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  await new Promise((closed) => server.close(closed));
  return port;
}

function isListening(port: number) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

async function daemon(dir: string, command: string[], { signal = "SIGTERM", isUp, user = {} }) {
  let child;
  const start = async () => {
    child = spawn(program(command[0]!), command.slice(1), { cwd: dir, stdio: ["ignore", "ignore", "pipe"], ...user });
    let output = "";
    child.stderr.on("data", (text) => (output += text));
    while (!(await isUp())) {
      if (child.exitCode !== null) throw new Error(`${command[0]} did not start:\n${output}`);
      await sleep(50);
    }
  };
  const halt = async () => {
    if (child.exitCode === null && child.kill(signal)) await once(child, "exit");
  };
  await start();
  return { start, halt, stop: () => halt().then(() => rmSync(dir, { recursive: true, force: true })) };
}

export async function startRedis() {
  const port = await freePort();
  const command = ["redis-server", "--port", `${port}`, "--bind", "127.0.0.1", "--save", ""];
  const running = await daemon(mkdtempSync(join(tmpdir(), "salvo-redis-")), command, { isUp: () => isListening(port) });
  return { url: `redis://127.0.0.1:${port}`, ...running };
}

export async function startPostgres() {
  const dir = mkdtempSync(join(tmpdir(), "salvo-postgres-"));
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  if (user.uid) chownSync(dir, user.uid, user.gid);
  execFileSync(
    program("initdb"),
    ["--auth=trust", "--username=salvo", "--encoding=UTF8", "--no-locale", "--no-sync", "data"],
    { cwd: dir, ...user },
  );
  const port = await freePort();
  const command = ["postgres", "-D", "data", "-p", `${port}`, "-h", "127.0.0.1", "-k", dir];
  const isUp = async () =>
    (await once(spawn(program("pg_isready"), ["-qh", "127.0.0.1", "-p", `${port}`]), "exit"))[0] === 0;
  return {
    url: `postgres://salvo@127.0.0.1:${port}`,
    ...(await daemon(dir, command, { signal: "SIGINT", isUp, user })),
  };
}

/** Answers with what it printed. */
export function psql(url: string, statement: string): string {
  return execFileSync(program("psql"), ["-XAtq", "-v", "ON_ERROR_STOP=1", "-c", statement, url], {
    encoding: "utf8",
  }).trim();
}

/** The documented configuration, for the processes at `ports`. Without a `certificate` folder it speaks plain HTTP. */
export async function startNginx(port: number, ports: number[], certificate?: string) {
  const dir = mkdtempSync(join(tmpdir(), "salvo-nginx-"));
  const site = readFileSync(new URL("../../examples/deploy/nginx.conf", import.meta.url), "utf8")
    .replace(/:256([78])/g, (_, digit) => `:${ports[digit - 7]}`)
    .replace("443 ssl", `127.0.0.1:${port}${certificate ? " ssl" : ""}`)
    .replace(/^ +ssl_.*$/gm, (line) => (certificate ? line.replace(/\/etc.*(\/.*);/, `"${certificate}$1";`) : ""));
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join("");
  const main = "daemon off; master_process off; pid nginx.pid; events { worker_connections 8000; }";
  writeFileSync(join(dir, "nginx.conf"), `${main} http { access_log off; ${temporary}\n${site} }`);
  return daemon(dir, ["nginx", "-p", dir, "-c", "nginx.conf", "-e", "error.log"], { isUp: () => isListening(port) });
}
