import { networkInterfaces } from "node:os";
import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { loadModes, modesOption } from "./modes.ts";
import { addressOf, isEverywhere, readSettings } from "./settings.ts";

export function addServe(program: Command): void {
  program.command("serve").description("run the server").addOption(modesOption()).action(serve);
}

async function serve(options: { modes?: string }): Promise<void> {
  const settings = readSettings();
  const [{ startServer }, { pino }] = await Promise.all([import("../http/server.ts"), import("pino")]);
  const server = await startServer({
    port: settings.PORT,
    host: settings.HOST,
    database: settings.DATABASE_URL,
    cluster: settings.REDIS_URL ? { redisUrl: settings.REDIS_URL, publicAddress: settings.PUBLIC_ADDRESS! } : undefined,
    dataDir: settings.DATA_DIR,
    adminPassword: settings.ADMIN_PASSWORD,
    allowedOrigins: settings.ALLOWED_ORIGINS,
    trustedProxies: settings.TRUSTED_PROXIES,
    maxRooms: settings.MAX_ROOMS,
    maxLoad: settings.MAX_LOAD,
    replays: { days: settings.REPLAY_DAYS, megabytes: settings.REPLAY_MEGABYTES },
    modes: await loadModes(options.modes),
    log: pino({ level: settings.LOG_LEVEL }, process.stderr),
  });

  // V8 lets a calm heap grow by only a tenth, and so collects it whole every few seconds, each time holding up ticks and
  // requests for some 40 ms. It reads this flag anew after each collection, so it may be set while running.
  setFlagsFromString("--heap-growing-percent=100");
  // One forgotten promise must not cost every battle of the process its last second.
  process.on("unhandledRejection", (err) => server.services.log.error({ err }, "a promise failed unheard"));
  // A terminal's Ctrl+C can arrive twice, from the terminal and from npm, so the listeners stay.
  const signalled = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop)).then(() => 0);
  const evicted = server.evicted.then(() => {
    server.services.log.fatal("this process was silent for too long, and others have its battles; start it again");
    return 1;
  });
  void Promise.race([signalled, evicted]).then((code) => server.close().then(() => process.exit(code)));

  const address = addressOf(settings.HOST, server.port);
  const password = server.newAdminPassword
    ? `password ${server.newAdminPassword}, shown only this once`
    : settings.ADMIN_PASSWORD
      ? "password from ADMIN_PASSWORD"
      : '"salvo admin-password" makes a new password';
  console.log(`Salvo is running.
  Play:    ${address}
  Friends: ${invitation(settings.HOST, server.port)}
  Admin:   ${address}/admin
  Monitor: ${address}/monitor (user admin, ${password})`);
}

function invitation(host: string, port: number): string {
  if (["localhost", "::1"].includes(host) || host.startsWith("127.")) {
    return "only this machine can connect; to let in a friend on your network, start with HOST=0.0.0.0";
  }
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const own = cards.filter(({ family, internal }) => family === "IPv4" && !internal).map((card) => card.address);
  const addresses = (isEverywhere(host) ? own : [host]).map((name) => addressOf(name, port));
  return addresses.join(" or ") || "this machine has no network address";
}
