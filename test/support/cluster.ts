// Two server processes behind nginx, with a Redis and a PostgreSQL of their own.
import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { createAdmin } from "../../src/client/index.ts";
import { freePort, psql, startNginx, startPostgres, startRedis } from "./daemons.ts";
import { closeSessions, connect } from "./players.ts";
import { ADMIN_PASSWORD, createHome, startServer } from "./server.ts";

/** Call at the top of a test file. Each test begins with both processes running. */
export function hostCluster({ edit = (_home) => {} } = {}) {
  const home = createHome();
  let [port, ports, nginx] = [0, [], undefined];
  const cluster = {
    home,
    /** Of nginx. */
    address: "",
    servers: [],
    redis: undefined,
    postgres: undefined,
    admin: (...request) => createAdmin(cluster.address, ADMIN_PASSWORD)(...request),
    adminOf: (index) => createAdmin(cluster.servers[index].address, ADMIN_PASSWORD),
    sql: (statement) => psql(`${cluster.postgres.url}/postgres`, statement),
    async start(index) {
      const env = {
        PORT: `${ports[index]}`,
        DATABASE_URL: `${cluster.postgres.url}/postgres`,
        REDIS_URL: cluster.redis.url,
        PUBLIC_ADDRESS: `127.0.0.1:${port}/${"ab"[index]}`,
        TRUSTED_PROXIES: "127.0.0.1",
      };
      cluster.servers[index] = await startServer({ home, env });
    },
    /** Test accounts that come by nginx, or that ask only the process at `index`. */
    async players(count, index?) {
      const logins = await cluster.admin("testAccounts", { count });
      return Promise.all(logins.map((login) => connect(cluster.servers[index]?.address ?? cluster.address, login)));
    },
    /** The index of the process that holds a link's room. */
    hostOf: (link) => "ab".indexOf(new URL(link.room.connection.url).pathname[1]),
  };
  beforeAll(async () => {
    edit(home);
    [port, ...ports] = await Promise.all([0, 1, 2].map(freePort));
    cluster.address = `http://127.0.0.1:${port}`;
    [cluster.redis, cluster.postgres, nginx] = await Promise.all([
      startRedis(),
      startPostgres(),
      startNginx(port, ports),
    ]);
  });
  beforeEach(() => Promise.all([0, 1].map((index) => cluster.servers[index]?.isRunning() || cluster.start(index))));
  afterEach(closeSessions);
  afterAll(async () => {
    await Promise.all(cluster.servers.map((server) => server.kill("SIGKILL")));
    await Promise.all([cluster.redis, cluster.postgres, nginx].map((daemon) => daemon?.stop()));
    home.remove();
  });
  return cluster;
}
