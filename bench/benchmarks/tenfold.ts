// What ten times the rooms, or ten times the players in the lobbies, cost.
import { setTimeout as sleep } from "node:timers/promises";
import { loadScenario } from "../../loadtest/scenario.ts";
import type { Figure, Size } from "../benchmark.ts";
import { salvoCrowd } from "../crowds.ts";
import { read, startProbed, waitUntilEmpty } from "../probed.ts";

/** The smaller number of parties. */
const PARTIES = { barrage: 2, artillery: 50, lobby: 40 };
const SETTLE_MS = 8000;

export default async function tenfold({ seconds = 10 }: Size): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, few] of Object.entries(PARTIES)) {
    const [server, scenario] = [await startProbed("salvo"), await loadScenario(name)];
    const cpuMsWith = async (rooms: number): Promise<number> => {
      const crowd = await salvoCrowd(scenario, { target: server, rooms, seed: `${rooms}` });
      await sleep(SETTLE_MS);
      const before = await read(server, "cpuMs");
      await sleep(seconds * 1000);
      const cpuMs = (await read(server, "cpuMs")) - before;
      await crowd.leave();
      await waitUntilEmpty(server);
      return cpuMs;
    };
    // The larger first, so that the smaller does not pay for compiling.
    const value = (await cpuMsWith(10 * few)) / (await cpuMsWith(few));
    server.stop();
    const clients = few * scenario.partySize;
    figures.push({
      name: `${name}: ${10 * clients} clients against ${clients}`,
      value,
      unit: "times the CPU",
      atMost: 12,
    });
  }
  return figures;
}
