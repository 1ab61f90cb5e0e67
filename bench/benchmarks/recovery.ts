// How soon a server that was killed has its battles back.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { loadScenario } from "../../loadtest/scenario.ts";
import type { Figure, Size } from "../benchmark.ts";
import { salvoCrowd } from "../crowds.ts";
import { read, startProbed, waitUntilPlaying } from "../probed.ts";

/** Of all the battles. Each real-time one has a single client, and the server's bots in its other seats. */
const SHARES = { artillery: 0.8, barrage: 0.1, tanks: 0.1 };
const PLAY_MS = 20_000;

export default async function recovery({ rooms = 500 }: Size): Promise<Figure[]> {
  const killed = await startProbed("salvo");
  const crowds = await Promise.all(
    Object.entries(SHARES).map(async ([mode, share]) => {
      const scenario = { ...(await loadScenario(mode)), ...(mode !== "artillery" && { partySize: 1 }) };
      const crowd = await salvoCrowd(scenario, { target: killed, rooms: Math.ceil(rooms * share), seed: mode });
      await waitUntilPlaying(crowd, rooms * share);
      return crowd;
    }),
  );
  await sleep(PLAY_MS);
  const { battle: running = 0 } = await read(killed, "rooms");
  killed.stop();
  await once(killed.process, "exit");
  for (const crowd of crowds) crowd.vanish();

  const start = performance.now();
  const server = await startProbed("salvo", [], { DATABASE_URL: killed.database });
  const seconds = (performance.now() - start) / 1000;
  const { battle: back = 0 } = await read(server, "rooms");
  server.stop();
  return [
    { name: "battles open at the kill", value: running, unit: "" },
    { name: "battles back", value: back, unit: "" },
    { name: "from the start until all are back", value: seconds, unit: "s", atMost: 5 },
  ];
}
