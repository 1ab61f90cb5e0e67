// What a battle of twelve who drive and fire costs a real server.
import scenario from "../../loadtest/scenarios/tanks.ts";
import type { Figure, Size } from "../benchmark.ts";
import { measureCost } from "../server-cost.ts";

export default async function tanks({ rooms = 10, seconds = 60 }: Size): Promise<Figure[]> {
  const cost = await measureCost(scenario, rooms, seconds);
  return [
    { name: "server CPU", value: cost.cpuMsPerBattleSecond, unit: "ms/battle-second" },
    { name: "received by a client in a battle", value: cost.bytesPerClientSecond, unit: "B/s", atMost: 1400 },
    { name: "heap and buffers, sockets aside", value: cost.kilobytesPerBattle, unit: "KB/battle" },
    { name: "heap and buffers, with sockets", value: cost.kilobytesWithSockets, unit: "KB/battle" },
  ];
}
