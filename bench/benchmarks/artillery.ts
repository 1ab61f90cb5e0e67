// What a duel of two players costs a real server.
import scenario from "../../loadtest/scenarios/artillery.ts";
import type { Figure } from "../benchmark.ts";
import { measureCost } from "../server-cost.ts";

export default async function artillery(): Promise<Figure[]> {
  const cost = await measureCost({ scenario, clients: 100, seconds: 120 });
  return [
    { name: "server CPU", value: cost.cpuMsPerBattleSecond, unit: "ms/battle-second" },
    { name: "received by a client in a battle", value: cost.bytesPerClientSecond, unit: "B/s", atMost: 300 },
    { name: "heap and buffers, sockets aside", value: cost.kilobytesPerBattle, unit: "KB/battle", atMost: 200 },
    { name: "heap and buffers, with sockets", value: cost.kilobytesWithSockets, unit: "KB/battle" },
  ];
}
