// A real server inside the test's own process, for tests that look at its insides. A process can hold only one.
import { matchMaker } from "@colyseus/core";
import { pino } from "pino";
import { afterAll, afterEach, beforeAll } from "vitest";
import { createAdmin } from "../../src/client/index.ts";
import { startServer } from "../../src/http/server.ts";
import { closeSessions, connect } from "./players.ts";
import { ADMIN_PASSWORD, createHome } from "./server.ts";

/** Call at the top of a test file. */
export function hostServer({ edit = (_home) => {}, ...options } = {}) {
  const home = createHome();
  const logs = [];
  const hosted = {
    home,
    logs,
    address: "",
    services: undefined,
    admin: undefined,
    /** Test accounts, since no limit on addresses holds for those. */
    async players(count) {
      const logins = await hosted.admin("testAccounts", { count });
      return Promise.all(logins.map((login) => connect(hosted.address, login)));
    },
    roomOf: (link) => matchMaker.getLocalRoomById(link.roomId),
  };
  let server;
  beforeAll(async () => {
    edit(home);
    const log = pino({ level: "warn" }, { write: (line) => logs.push(JSON.parse(line)) });
    const { database, dataDir } = home;
    server = await startServer({
      port: 0,
      host: "127.0.0.1",
      database,
      dataDir,
      adminPassword: ADMIN_PASSWORD,
      log,
      maxLoad: 100,
      ...options,
    });
    hosted.address = `http://127.0.0.1:${server.port}`;
    hosted.services = server.services;
    hosted.admin = createAdmin(hosted.address, ADMIN_PASSWORD);
  });
  afterEach(closeSessions);
  afterAll(async () => {
    await server?.close();
    home.remove();
  });
  return hosted;
}
