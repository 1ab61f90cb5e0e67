// How long the social requests take with many players online, and whether that grows with the number stored.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createAdmin, type Login, Salvo, type Session } from "../../src/client/index.ts";
import type { Commit, Store } from "../../src/db/store.ts";
import { SHIPPED_DATA } from "../../src/paths.ts";
import { type Figure, medianCpuMs } from "../benchmark.ts";
import { built } from "../built.ts";
import { read, startProbed } from "../probed.ts";

const { openSqliteStore } = await built<typeof import("../../src/db/sqlite/store.ts")>("db/sqlite/store");
const { readHistory, readLeaders } = await built<typeof import("../../src/db/standings.ts")>("db/standings");
const { loadContent, shippedModes } = await built<typeof import("../../src/index.ts")>("index");

const [FEW, MANY] = [1000, 100_000];
const ONLINE = 2000;
const FRIENDS = 50;
const REQUESTS_PER_SECOND = 200;
const WARM_UP_SECONDS = 5;
const SECONDS = 30;
const MODE = "artillery";

interface Player extends Login {
  session: Session;
}

interface Run {
  /** Round trips by request. */
  trips: Record<string, number[]>;
  /** Of the reads alone, which a busy machine does not disturb. */
  cpuMs: Record<string, number>;
  /** For each second of the timetable. */
  serverMs: number;
}

type Request = (player: Player, other: Player) => Promise<unknown>;

/** Sent in turn, each by the next player. All of them listen to the world. */
const REQUESTS: Record<string, Request> = {
  leaderboard: ({ session }) => session.lobby.request("leaderboard", { mode: MODE }),
  history: ({ session }) => session.lobby.request("history"),
  friends: ({ session }) => session.lobby.request("friends"),
  findPlayer: ({ session }, { name }) => session.lobby.request("findPlayer", { name }),
  listen: ({ session }) => session.lobby.request("listen"),
  whisper: ({ session }, { playerId }) =>
    session.lobby.request("whisper", { playerId, text: "Good game, well played!" }),
  sayToWorld: ({ session }) => session.lobby.request("sayToWorld", { text: "Anyone for a battle on the dunes?" }),
  befriend: ({ session }, { playerId }) => session.change("befriend", { playerId }),
  unfriend: ({ session }, { playerId }) => session.change("unfriend", { playerId }),
  block: ({ session }, { playerId }) => session.change("block", { playerId }),
};

export default async function social(): Promise<Figure[]> {
  const few = await measure(FEW);
  const many = await measure(MANY);
  const compared = (name: string, unit: string, of: (run: Run) => number, atMost?: number): Figure[] => [
    { name: `${name}, 100,000 stored`, value: of(many), unit, atMost },
    { name: `${name}, against 1,000 stored`, value: of(many) / of(few), unit: "times", atMost: 2 },
  ];
  return [
    ...compared("server", "ms of CPU a second", ({ serverMs }) => serverMs),
    ...Object.keys(many.cpuMs).flatMap((name) => compared(`read ${name}`, "ms of CPU", ({ cpuMs }) => cpuMs[name]!)),
    ...Object.keys(REQUESTS).flatMap((name) =>
      compared(name, "ms, p99", ({ trips }) => percentile(trips[name]!, 99), 20),
    ),
  ];
}

function percentile(times: number[], rank: number): number {
  return times.sort((a, b) => a - b)[Math.ceil((times.length * rank) / 100) - 1]!;
}

/** Requests are sent on a timetable, whether or not the earlier ones have been answered. */
async function measure(stored: number): Promise<Run> {
  const server = await startProbed("salvo");
  const players: Player[] = [];
  try {
    const admin = createAdmin(server.endpoint, server.password);
    const logins: Login[] = [];
    while (logins.length < ONLINE) logins.push(...(await admin("testAccounts", { count: 500 })));
    const store = await openSqliteStore(server.database, { exclusive: false });
    const cpuMs = await populate(store, stored, logins)
      .then(() => timeReads(store, logins))
      .finally(() => store.close());
    for (const login of logins) {
      const session = await new Salvo(server.endpoint, login).connect();
      players.push({ ...login, session });
      await session.lobby.request("listen");
    }

    const kinds = Object.entries(REQUESTS);
    const times = Object.fromEntries(kinds.map(([name]) => [name, [] as number[]]));
    const failures: unknown[] = [];
    const pending: Promise<unknown>[] = [];
    const cpuBefore = await read(server, "cpuMs");
    const start = performance.now();
    for (let turn = 0; turn < (WARM_UP_SECONDS + SECONDS) * REQUESTS_PER_SECOND; turn++) {
      const wait = start + (turn * 1000) / REQUESTS_PER_SECOND - performance.now();
      if (wait > 0) await sleep(wait);
      const [name, request] = kinds[turn % kinds.length]!;
      const sent = performance.now();
      const note = (): unknown => sent - start > WARM_UP_SECONDS * 1000 && times[name]!.push(performance.now() - sent);
      // The other has the same kind of request to send, so nobody meets a block.
      const [player, other] = [turn, turn + ONLINE / 2].map((index) => players[index % ONLINE]!);
      pending.push(request(player!, other!).then(note, (error) => failures.push(error)));
    }
    await Promise.all(pending);
    if (failures.length > 0) throw failures[0];
    const serverMs = ((await read(server, "cpuMs")) - cpuBefore) / (WARM_UP_SECONDS + SECONDS);
    return { trips: times, cpuMs, serverMs };
  } finally {
    for (const { session } of players) session.close();
    server.stop();
  }
}

async function timeReads(store: Store, online: Login[]): Promise<Run["cpuMs"]> {
  const { content } = await loadContent(
    SHIPPED_DATA,
    shippedModes().map((wire) => wire.mode),
  );
  const BATCH = 100;
  let next = 0;
  async function each(read: (playerId: string) => Promise<unknown>): Promise<number> {
    const batch = async (): Promise<void> => {
      for (let done = 0; done < BATCH; done++) await read(online[next++ % ONLINE]!.playerId);
    };
    return (await medianCpuMs(7, batch)) / BATCH;
  }
  return {
    leaderboard: await each(() => readLeaders(store, content, MODE, true)),
    history: await each((playerId) => readHistory(store, content, playerId)),
  };
}

/** Absent players, each with a rating, two friends and four battles. Those online get 50 friends and 25 battles. */
async function populate(store: Store, count: number, online: Login[]): Promise<void> {
  async function write<Item>(items: Item[], rowsOf: (item: Item, index: number) => Commit["changes"]): Promise<void> {
    for (let from = 0; from < items.length; from += 500) {
      const changes = items.slice(from, from + 500).flatMap((item, index) => rowsOf(item, from + index));
      await store.commit({ key: randomUUID(), expect: [], changes, reply: null });
    }
  }
  const absent = Array.from({ length: count }, () => randomUUID());
  const some = (from: number, amount: number): string[] =>
    Array.from({ length: amount }, (_, step) => absent[(from + step) % count]!);
  await write(absent, stranger);
  await write(absent, (id, index) => [
    ...some(index + 1, 1).flatMap(friendship(id)),
    ...some(index + 1, 2).flatMap(duel(id)),
  ]);
  await write(online, ({ playerId }, index) => [
    ...some(index * FRIENDS, FRIENDS).flatMap(friendship(playerId)),
    ...some(index * FRIENDS, 25).flatMap(duel(playerId)),
  ]);
}

function stranger(id: string, index: number): Commit["changes"] {
  const skill = { mu: 25, sigma: 3, rating: 500 + ((index * 7919) % 1500), battles: 4, wins: 2, ratedAt: index };
  const login = { passwordHash: null, login: 1, validFrom: 1, createdAt: 0 };
  return [
    { table: "accounts", put: { id, version: 1, nameKey: `absent ${index}`, test: true, ...login } },
    { table: "players", put: { id, version: 1, name: `Absent ${index}`, exp: index, gold: 0, fightingPet: "" } },
    { table: "ratings", put: { playerId: id, mode: MODE, test: true, ...skill } },
  ];
}

function friendship(one: string): (other: string) => Commit["changes"] {
  return (other) => [
    { table: "relations", put: { playerId: one, otherId: other, kind: "friend", since: 0 } },
    { table: "relations", put: { playerId: other, otherId: one, kind: "friend", since: 0 } },
  ];
}

function duel(one: string): (other: string, endedAt: number) => Commit["changes"] {
  return (other, endedAt) => {
    const id = randomUUID();
    const place = { mode: MODE, map: "meadow", endedAt };
    const ending = { battleId: id, bots: 0, outcome: "draw", quit: false, exp: 1, ratingChange: 0 } as const;
    return [
      {
        table: "battles",
        put: { id, version: 2, runId: id, contentHash: "", rated: true, status: "settled", startedAt: 0, ...place },
      },
      ...[one, other].map((playerId, team) => ({
        table: "history" as const,
        put: { playerId, team, ...place, ...ending },
      })),
    ];
  };
}
