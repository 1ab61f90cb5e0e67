// What a scenario costs the built server, which runs in a process of its own against the load tester's bots.
import { setTimeout as sleep } from "node:timers/promises";
import type { Scenario } from "../loadtest/scenario.ts";
import type { Throwaway } from "../loadtest/throwaway.ts";
import { salvoCrowd } from "./crowds.ts";
import { measureUsage, read, startProbed, waitUntilEmpty, waitUntilPlaying } from "./probed.ts";

/** After the last room has begun. */
const WARM_UP_MS = 5000;
const MID_BATTLE_MS = 25_000;

interface PlayCost {
  cpuMsPerBattleSecond: number;
  bytesPerClientSecond: number;
}

interface MemoryCost {
  kilobytesPerBattle: number;
  kilobytesWithSockets: number;
}

/** Give it enough seconds for most first battles to finish. */
export async function measureCost(scenario: Scenario, rooms: number, seconds: number): Promise<PlayCost & MemoryCost> {
  // Old code that is dropped between two readings would pass for a saving.
  const server = await startProbed("salvo", ["--no-flush-bytecode"]);
  try {
    return {
      ...(await measurePlay(server, scenario, rooms, seconds)),
      ...(await measureMemory(server, scenario, rooms)),
    };
  } finally {
    server.stop();
  }
}

async function measurePlay(server: Throwaway, scenario: Scenario, rooms: number, seconds: number): Promise<PlayCost> {
  const crowd = await salvoCrowd(scenario, { target: server, rooms, seed: "play" });
  await waitUntilPlaying(crowd, rooms);
  await sleep(WARM_UP_MS);
  const { cpuMs } = await measureUsage(server, crowd, seconds);
  await crowd.leave();
  await waitUntilEmpty(server);
  return { cpuMsPerBattleSecond: cpuMs, bytesPerClientSecond: crowd.tally.traffic.inBattles.bytesPerSecond! };
}

/** The slope from no battle to many, on a warm server. Seats are held after a drop, so the rooms outlive the sockets. */
async function measureMemory(server: Throwaway, scenario: Scenario, rooms: number): Promise<MemoryCost> {
  const empty = await read(server, "memoryBytes");
  const kilobytesEach = async (): Promise<number> => {
    const bytes = await read(server, "memoryBytes");
    const { battle } = await read(server, "rooms");
    if (!battle) throw new Error("No battle runs.");
    return (bytes - empty) / battle / 1000;
  };
  const crowd = await salvoCrowd(scenario, { target: server, rooms, seed: "memory" });
  await sleep(MID_BATTLE_MS);
  const kilobytesWithSockets = await kilobytesEach();
  if (crowd.tally.errors > 0) throw new Error("The bots' run failed.");
  crowd.vanish();
  await sleep(1000);
  return { kilobytesWithSockets, kilobytesPerBattle: await kilobytesEach() };
}
