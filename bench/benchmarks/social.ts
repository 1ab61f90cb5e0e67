// How long the social requests take with many players online, and whether that grows with the number stored.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Login } from "../../src/client/index.ts";
import type { Commit, Store } from "../../src/db/store.ts";
import { SHIPPED_DATA } from "../../src/paths.ts";
import { type Figure, medianCpuMs, type Size } from "../benchmark.ts";
import { built } from "../built.ts";
import { absentAccount, compareThrongs, ONLINE, type Player, write } from "../throng.ts";

const { readHistory, readLeaders } = await built<typeof import("../../src/db/standings.ts")>("db/standings");
const { loadContent, shippedModes } = await built<typeof import("../../src/index.ts")>("index");

const FRIENDS = 50;
const REQUESTS_PER_SECOND = 200;
const MODE = "artillery";

type Request = (player: Player, other: Player) => Promise<unknown>;

/** By each player who is online. */
const friendsOf = new Map<string, string[]>();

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
  unfriend: ({ session, playerId }) => session.change("unfriend", { playerId: friendsOf.get(playerId)!.pop()! }),
  block: ({ session }, { playerId }) => session.change("block", { playerId }),
};

export default function social({ seconds = 90 }: Size): Promise<Figure[]> {
  if (seconds * REQUESTS_PER_SECOND > ONLINE * FRIENDS * 0.8) throw new Error("social has friends for at most 400 s.");
  const kinds = Object.entries(REQUESTS);
  return compareThrongs({
    prepare: (store, stored, online) => populate(store, stored, online).then(() => timeReads(store, online)),
    arrive({ session: { lobby } }) {
      // Read and let go, as on a screen: each collection of this process would copy the last lines of all 2,000.
      lobby.on("world", () => {
        lobby.latest.world = undefined;
      });
      return lobby.request("listen");
    },
    turnsPerSecond: REQUESTS_PER_SECOND,
    seconds,
    async turn(players, turn, timed) {
      // In step with the pulse, a kind would meet the world's packets always or never, by the luck of the start.
      await sleep((Math.random() * kinds.length * 1000) / REQUESTS_PER_SECOND);
      const [name, request] = kinds[turn % kinds.length]!;
      // Another each time, so that no change is a repeat. They send the same kind of request, so nobody meets a block.
      const other = turn + ONLINE / 2 + kinds.length * Math.floor(turn / ONLINE);
      return timed(name, () => request(players[turn % ONLINE]!, players[other % ONLINE]!));
    },
  });
}

/** The CPU of the reads alone, which a busy machine does not disturb. */
async function timeReads(store: Store, online: Login[]): Promise<Figure[]> {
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
  const unit = "ms of CPU";
  return [
    { name: "read leaderboard", unit, value: await each(() => readLeaders(store, content, MODE, true)) },
    { name: "read history", unit, value: await each((playerId) => readHistory(store, content, playerId)) },
  ];
}

/** Absent players, each with a rating, two friends and four battles. Those online get 50 friends and 25 battles. */
async function populate(store: Store, count: number, online: Login[]): Promise<void> {
  const absent = Array.from({ length: count }, () => randomUUID());
  const some = (from: number, amount: number): string[] =>
    Array.from({ length: amount }, (_, step) => absent[(from + step) % count]!);
  await write(store, absent, stranger);
  await write(store, absent, (id, index) => [
    ...some(index + 1, 1).flatMap(friendship(id)),
    ...some(index + 1, 2).flatMap(duel(id)),
  ]);
  for (const [index, { playerId }] of online.entries()) friendsOf.set(playerId, some(index * FRIENDS, FRIENDS));
  await write(store, online, ({ playerId }, index) => [
    ...friendsOf.get(playerId)!.flatMap(friendship(playerId)),
    ...some(index * FRIENDS, 25).flatMap(duel(playerId)),
  ]);
}

function stranger(id: string, index: number): Commit["changes"] {
  const skill = { mu: 25, sigma: 3, rating: 500 + ((index * 7919) % 1500), battles: 4, wins: 2, ratedAt: index };
  return [
    absentAccount(id, index),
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
