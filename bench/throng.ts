// Many players online, and few or many more stored: does a request's time grow with the number stored?
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createAdmin, type Login, Salvo, type Session } from "../src/client/index.ts";
import type { Commit, Store } from "../src/db/store.ts";
import { type Figure, percentile } from "./benchmark.ts";
import { built } from "./built.ts";
import { read, startProbed } from "./probed.ts";

const { openSqliteStore } = await built<typeof import("../src/db/sqlite/store.ts")>("db/sqlite/store");

const [FEW, MANY] = [1000, 100_000];
export const ONLINE = 2000;
const WARM_UP_SECONDS = 5;

export interface Player extends Login {
  session: Session;
}

export interface Throng {
  /** For the server's environment. */
  settings?: Record<string, string>;
  /** Fills the Store before anyone connects. Answers with any figures that it takes of the Store alone. */
  prepare(store: Store, stored: number, online: Login[]): Promise<Figure[]>;
  arrive(player: Player, index: number): Promise<unknown>;
  /** Turns begin on a timetable, whether or not the earlier ones have ended. */
  turnsPerSecond: number;
  seconds: number;
  turn(
    players: Player[],
    turn: number,
    timed: <Reply>(name: string, request: () => Promise<Reply>) => Promise<Reply>,
  ): Promise<unknown>;
}

/** Each figure with 100,000 stored, and each cost against the same with 1,000. */
export async function compareThrongs(throng: Throng): Promise<Figure[]> {
  const few = await measure(throng, FEW);
  const many = await measure(throng, MANY);
  return many.flatMap((figure) => {
    const ratio = figure.value / few.find(({ name }) => name === figure.name)!.value;
    const goal = figure.atLeast === undefined ? { atMost: 2 } : { atLeast: 0.5 };
    return [
      { ...figure, name: `${figure.name}, 100,000 stored` },
      { name: `${figure.name}, against 1,000 stored`, value: ratio, unit: "times", ...goal },
    ];
  });
}

export async function write<Item>(
  store: Store,
  items: Item[],
  rowsOf: (item: Item, index: number) => Commit["changes"],
): Promise<void> {
  for (let from = 0; from < items.length; from += 500) {
    const changes = items.slice(from, from + 500).flatMap((item, index) => rowsOf(item, from + index));
    await store.commit({ key: randomUUID(), expect: [], changes, reply: null });
  }
}

export function absentAccount(id: string, index: number): Commit["changes"][number] {
  const login = { passwordHash: null, login: 1, validFrom: 1, createdAt: 0 };
  return { table: "accounts", put: { id, version: 1, nameKey: `absent ${index}`, test: true, ...login } };
}

async function measure(throng: Throng, stored: number): Promise<Figure[]> {
  const server = await startProbed("salvo", [], throng.settings);
  const players: Player[] = [];
  try {
    const admin = createAdmin(server.endpoint, server.password);
    const logins: Login[] = [];
    while (logins.length < ONLINE) logins.push(...(await admin("testAccounts", { count: 500 })));
    const store = await openSqliteStore(server.database, { exclusive: false });
    const ofStore = await throng.prepare(store, stored, logins).finally(() => store.close());
    for (const login of logins) {
      players.push({ ...login, session: await new Salvo(server.endpoint, login).connect() });
      await throng.arrive(players.at(-1)!, players.length - 1);
    }

    const cpuBefore = await read(server, "cpuMs");
    const trips = await keepTimetable(throng, players);
    const value = ((await read(server, "cpuMs")) - cpuBefore) / (WARM_UP_SECONDS + throng.seconds);
    const all = [...trips.values()].flat();
    return [
      { name: "server", value, unit: "ms of CPU a second" },
      ...ofStore,
      { name: "any request", value: percentile(all, 50), unit: "ms, median" },
      ...[...trips].map(([name, times]) => ({ name, value: percentile(times, 99), unit: "ms, p99", atMost: 20 })),
    ];
  } finally {
    for (const { session } of players) session.close();
    server.stop();
  }
}

/** Round trips by request. */
async function keepTimetable(
  { turnsPerSecond, seconds, turn }: Throng,
  players: Player[],
): Promise<Map<string, number[]>> {
  const trips = new Map<string, number[]>();
  const start = performance.now();
  async function timed<Reply>(name: string, request: () => Promise<Reply>): Promise<Reply> {
    if (!trips.has(name)) trips.set(name, []);
    const sent = performance.now();
    const reply = await request();
    if (sent - start > WARM_UP_SECONDS * 1000) trips.get(name)!.push(performance.now() - sent);
    return reply;
  }

  const failures: unknown[] = [];
  const pending: Promise<unknown>[] = [];
  for (let index = 0; index < (WARM_UP_SECONDS + seconds) * turnsPerSecond; index++) {
    const wait = start + (index * 1000) / turnsPerSecond - performance.now();
    if (wait > 0) await sleep(wait);
    pending.push(turn(players, index, timed).catch((error) => failures.push(error)));
  }
  await Promise.all(pending);
  if (failures.length > 0) throw failures[0];
  return trips;
}
