// A server in a process of its own, which answers for its CPU and memory, and what a crowd costs it.
import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { startThrowaway, type Throwaway } from "../loadtest/throwaway.ts";
import type { Crowd } from "./crowds.ts";

const ENTRIES = { salvo: "dist/cli/main.js", stock: "bench/stock/dist/server.js" };
const PROBE = ["--expose-gc", "--import", new URL("probe.js", import.meta.url).href];
/** A server that refused battles would be measured with fewer than its rival. */
const NO_LIMITS = { MAX_LOAD: "100", MAX_ROOMS: "1000000" };
const PATIENCE_MS = 30_000;

/** What probe.js answers. */
interface Readings {
  cpuMs: number;
  memoryBytes: number;
  /** How many there are of each name. */
  rooms: Record<string, number>;
  lateness: number[];
  /** Whether they are on now. */
  toggleJournals: boolean;
}

export interface Usage {
  /** Of all threads, for each second that a battle runs. */
  cpuMs: number;
  /** To one room's clients together, in each such second. */
  bytes: number;
  battleSeconds: number;
}

export function startProbed(
  server: keyof typeof ENTRIES,
  nodeOptions: string[] = [],
  settings: Record<string, string> = {},
): Promise<Throwaway> {
  return startThrowaway(ENTRIES[server], [...PROBE, ...nodeOptions], { ...NO_LIMITS, ...settings });
}

export async function read<Name extends keyof Readings>({ process }: Throwaway, name: Name): Promise<Readings[Name]> {
  process.send(name);
  // Colyseus sends a message of its own when it is ready.
  for await (const [message] of on(process, "message", { signal: AbortSignal.timeout(PATIENCE_MS) })) {
    if (message[name] !== undefined) return message[name];
  }
  throw new Error("The server's probe fell silent.");
}

/** Watches for some seconds. The crowd's own figures start again, so that they too are of this time. */
export async function measureUsage(server: Throwaway, crowd: Crowd, seconds: number): Promise<Usage> {
  const before = { cpuMs: await read(server, "cpuMs"), bytes: crowd.bytes() };
  crowd.tally.forgetFigures();
  let battleSeconds = 0;
  for (let last = performance.now(), end = last + seconds * 1000; last < end; last = performance.now()) {
    await sleep(100);
    battleSeconds += (crowd.tally.running.size * (performance.now() - last)) / 1000;
  }
  const bytes = crowd.bytes() - before.bytes;
  const cpuMs = (await read(server, "cpuMs")) - before.cpuMs;
  if (battleSeconds === 0) throw new Error("No battle ran.");
  return { cpuMs: cpuMs / battleSeconds, bytes: bytes / battleSeconds, battleSeconds };
}

/** Until then the server is busy with signing in, however long the arrivals took. */
export function waitUntilPlaying({ tally }: Crowd, rooms: number): Promise<void> {
  return waitUntil("Not every room has begun a battle.", () => tally.running.size + tally.ended.size >= rooms);
}

/** A room that ran on would count towards the next measurement. */
export function waitUntilEmpty(server: Throwaway): Promise<void> {
  const isEmpty = async (): Promise<boolean> =>
    Object.keys(await read(server, "rooms")).every((name) => name === "lobby");
  return waitUntil("Rooms stay open with nobody in them.", isEmpty);
}

async function waitUntil(complaint: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const giveUp = performance.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (performance.now() > giveUp) throw new Error(complaint);
    await sleep(200);
  }
}
