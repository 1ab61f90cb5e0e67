// What two processes of a cluster cost, and what they ask of Redis and PostgreSQL. It needs both, empty and on this
// machine, at BENCH_REDIS_URL and BENCH_DATABASE_URL; without them it has no figures.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import pg from "pg";
import { loadScenario } from "../../loadtest/scenario.ts";
import type { Throwaway } from "../../loadtest/throwaway.ts";
import type { Figure, Size } from "../benchmark.ts";
import { type Crowd, salvoCrowd } from "../crowds.ts";
import { read, startProbed, waitUntilEmpty, waitUntilPlaying } from "../probed.ts";

/** Rooms for each process. Two cores carry these beside their bots. */
const LOADS = { artillery: 200, barrage: 4 };
const SETTLE_MS = 10_000;

const POSTGRES_TOTALS = `SELECT xact_commit AS transactions, tup_inserted + tup_updated + tup_deleted AS rows,
  pg_current_wal_lsn() - '0/0' AS wal FROM pg_stat_database WHERE datname = current_database()`;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export default async function cluster({ seconds = 75 }: Size): Promise<Figure[]> {
  const { BENCH_REDIS_URL: REDIS_URL, BENCH_DATABASE_URL: DATABASE_URL } = process.env;
  if (!REDIS_URL || !DATABASE_URL) return [];
  const [redis, postgres] = [new Redis(REDIS_URL), new pg.Pool({ connectionString: DATABASE_URL })];
  const servers: Throwaway[] = [];
  while (servers.length < 2) {
    const PORT = String(await freePort());
    servers.push(
      await startProbed("salvo", [], { PORT, PUBLIC_ADDRESS: `127.0.0.1:${PORT}`, REDIS_URL, DATABASE_URL }),
    );
  }

  async function totals(): Promise<[name: string, unit: string, total: number][]> {
    const info = await redis.info();
    const stat = (name: string): number => Number(new RegExp(`^${name}:([\\d.]+)`, "m").exec(info)![1]);
    const [{ transactions, rows, wal }] = (await postgres.query(POSTGRES_TOTALS)).rows;
    const cpuMs = await Promise.all(servers.map((server) => read(server, "cpuMs")));
    return [
      ["server CPU", "ms", cpuMs[0]! + cpuMs[1]!],
      ["Redis commands", "", stat("total_commands_processed")],
      ["Redis traffic", "KB", (stat("total_net_input_bytes") + stat("total_net_output_bytes")) / 1000],
      ["PostgreSQL transactions", "", Number(transactions)],
      ["PostgreSQL rows written", "", Number(rows)],
      ["PostgreSQL log", "KB", wal / 1000],
    ];
  }

  const figures: Figure[] = [];
  try {
    for (const [mode, rooms] of Object.entries(LOADS)) {
      const scenario = await loadScenario(mode);
      // One after the other: signing in is what costs the bots most.
      const crowds: Crowd[] = [];
      for (const target of servers)
        crowds.push(await salvoCrowd(scenario, { target, rooms, seed: `${crowds.length}` }));
      for (const crowd of crowds) await waitUntilPlaying(crowd, rooms);
      await sleep(SETTLE_MS);
      const before = await totals();
      await sleep(seconds * 1000);
      const after = await totals();
      await Promise.all(crowds.map((crowd) => crowd.leave()));
      await waitUntilEmpty(servers[0]!);
      const thousands = (servers.length * rooms * scenario.partySize) / 1000;
      for (const [index, [name, unit, total]] of after.entries()) {
        figures.push({
          name: `${mode}: ${name}`,
          value: (total - before[index]![2]) / seconds / thousands,
          unit: `${unit}/s per 1,000 players`,
        });
      }
    }
    return figures;
  } finally {
    for (const server of servers) server.stop();
    await Promise.all([redis.quit(), postgres.end()]);
  }
}
