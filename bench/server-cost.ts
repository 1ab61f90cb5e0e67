// What a scenario costs the built server, which runs in a process of its own against the load tester's bots.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LoadTest } from "../loadtest/load-test.ts";
import type { Scenario } from "../loadtest/scenario.ts";
import { startThrowaway, type Throwaway } from "../loadtest/throwaway.ts";

/** Signing in and compiling are over by then. */
const WARM_UP_SECONDS = 15;
const MID_BATTLE_SECONDS = 30;
/** Old code that is dropped between two readings would pass for a saving. */
const NODE_OPTIONS = ["--expose-gc", "--no-flush-bytecode", "--import", new URL("probe.js", import.meta.url).href];

/** What probe.js answers. */
interface Readings {
  cpu: { ms: number };
  memory: { bytes: number; battles: number };
}

export interface Load {
  scenario: Scenario;
  clients: number;
  /** Long enough for most first battles to finish. */
  seconds: number;
}

interface PlayCost {
  cpuMsPerBattleSecond: number;
  bytesPerClientSecond: number;
}

interface MemoryCost {
  kilobytesPerBattle: number;
  kilobytesWithSockets: number;
}

export async function measureCost(load: Load): Promise<PlayCost & MemoryCost> {
  const server = await startThrowaway("dist/cli/main.js", NODE_OPTIONS);
  try {
    return { ...(await measurePlay(server, load)), ...(await measureMemory(server, load)) };
  } finally {
    server.stop();
  }
}

async function read<Name extends keyof Readings>({ process }: Throwaway, name: Name): Promise<Readings[Name]> {
  process.send(name);
  return (await once(process, "message"))[0];
}

async function measurePlay(server: Throwaway, load: Load): Promise<PlayCost> {
  const test = await LoadTest.prepare({ ...load, target: server, seed: "play" });
  const run = test.run();
  await sleep(WARM_UP_SECONDS * 1000);
  const before = await read(server, "cpu");
  const end = performance.now() + (load.seconds - WARM_UP_SECONDS - 1) * 1000;
  let battleMs = 0;
  for (let last = performance.now(); last < end; last = performance.now()) {
    await sleep(100);
    battleMs += test.tally.running.size * (performance.now() - last);
  }
  const after = await read(server, "cpu");
  const { passed, bytesPerSecond } = await run;
  if (!passed) throw new Error("The bots' run failed.");
  if (bytesPerSecond.inBattles === null) throw new Error("No battle finished.");
  return {
    cpuMsPerBattleSecond: ((after.ms - before.ms) * 1000) / battleMs,
    bytesPerClientSecond: bytesPerSecond.inBattles,
  };
}

/** The slope from no battle to many, on a warm server. Seats are held after a drop, so the rooms outlive the sockets. */
async function measureMemory(server: Throwaway, load: Load): Promise<MemoryCost> {
  const test = await LoadTest.prepare({ ...load, target: server, seed: "memory" });
  const empty = await read(server, "memory");
  const kilobytesEach = async (): Promise<number> => {
    const { bytes, battles } = await read(server, "memory");
    return (bytes - empty.bytes) / (battles - empty.battles) / 1000;
  };
  void test.run();
  await sleep(MID_BATTLE_SECONDS * 1000);
  const kilobytesWithSockets = await kilobytesEach();
  if (Object.keys(test.tally.errorsByCode).length > 0) throw new Error("The bots' run failed.");
  test.abandon();
  await sleep(1000);
  return { kilobytesWithSockets, kilobytesPerBattle: await kilobytesEach() };
}
