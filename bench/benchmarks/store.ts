// Durable changes through the Keeper, and what a locked database does to the thread that steps the battles.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, temporaryFolder } from "../../loadtest/throwaway.ts";
import { SHIPPED_DATA } from "../../src/paths.ts";
import { msOf } from "../../src/sim/core/time.ts";
import type { Figure } from "../benchmark.ts";
import { built } from "../built.ts";

const { loadContent, shippedModes } = await built<typeof import("../../src/index.ts")>("index");
const { createAccount } = await built<typeof import("../../src/db/accounts.ts")>("db/accounts");
const { Keeper, occasion } = await built<typeof import("../../src/db/keeper.ts")>("db/keeper");
const { openSqliteStore } = await built<typeof import("../../src/db/sqlite/store.ts")>("db/sqlite/store");
const { Holdings } = await built<typeof import("../../src/progress/holdings.ts")>("progress/holdings");

const PLAYERS = 200;
const RUN_MS = 3000;
const LOCK_MS = 2000;
const LOCKER = `
  const database = new (require("better-sqlite3"))(process.argv[1]).exec("BEGIN IMMEDIATE");
  console.log("locked");
  setTimeout(() => database.close(), ${LOCK_MS});`;

export default async function store(): Promise<Figure[]> {
  const { content } = await loadContent(
    SHIPPED_DATA,
    shippedModes().map((wire) => wire.mode),
  );
  const file = join(temporaryFolder(), "salvo.db");
  const keeper = new Keeper(await openSqliteStore(file, { exclusive: true }));

  async function newPlayer(): Promise<string> {
    const name = randomUUID();
    const outcome = await createAccount(keeper, () => content, { name, nameKey: name, passwordHash: null }, {});
    if ("refusal" in outcome) throw new Error(outcome.refusal);
    return outcome.reply.id;
  }

  /** Reads the player, and writes their row, two lines of the ledger and a receipt. */
  async function reward(id: string): Promise<void> {
    const outcome = await keeper.changePlayer(id, randomUUID(), (player) => {
      const holdings = new Holdings(player, occasion(content, "bench"));
      holdings.gain("exp", 1);
      holdings.gain("gold", 1);
      return { changes: holdings.changes, reply: null };
    });
    if ("refusal" in outcome) throw new Error(outcome.refusal);
  }

  try {
    const players = await Promise.all(Array.from({ length: PLAYERS }, newPlayer));
    const together = await ratePerSecond(players, reward);
    const alone = await ratePerSecond(players.slice(0, 1), reward);
    const { waitMs, delayMs } = await whileLocked(file, () => Promise.all(players.map(reward)));
    return [
      { name: `durable commits, ${PLAYERS} players at once`, value: together, unit: "per second" },
      { name: "durable commits, one after another", value: alone, unit: "per second" },
      { name: "locked for 2 s: the commits wait", value: waitMs, unit: "ms" },
      { name: "locked for 2 s: worst event-loop delay", value: delayMs, unit: "ms", atMost: Math.floor(msOf(1)) },
    ];
  } finally {
    await keeper.store.close();
  }
}

/** By the wall clock, since waiting for the disk is the point. */
async function ratePerSecond(players: string[], change: (id: string) => Promise<void>): Promise<number> {
  const start = performance.now();
  let changes = 0;
  await Promise.all(
    players.map(async (id) => {
      for (; performance.now() - start < RUN_MS; changes++) await change(id);
    }),
  );
  return (changes * 1000) / (performance.now() - start);
}

async function whileLocked(file: string, work: () => Promise<unknown>): Promise<{ waitMs: number; delayMs: number }> {
  const locker = spawn(process.execPath, ["-e", LOCKER, file], { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  await once(locker.stdout, "data", { signal: AbortSignal.timeout(10_000) });
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // It measures from its first beat on.
  await sleep(10);
  const start = performance.now();
  await work();
  const waitMs = performance.now() - start;
  await sleep(10);
  delays.disable();
  return { waitMs, delayMs: delays.max / 1e6 };
}
