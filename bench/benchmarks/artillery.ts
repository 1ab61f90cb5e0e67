// What a duel of two players costs a real server, from making the room to paying the players.
import scenario from "../../loadtest/scenarios/artillery.ts";
import type { Figure, Size } from "../benchmark.ts";
import { measureCost } from "../server-cost.ts";

export default async function artillery({ rooms = 100, seconds = 90 }: Size): Promise<Figure[]> {
  const cost = await measureCost(scenario, rooms, seconds);
  return [
    { name: "server CPU", value: cost.cpuMsPerBattleSecond, unit: "ms/battle-second" },
    { name: "received by a client in a battle", value: cost.bytesPerClientSecond, unit: "B/s", atMost: 300 },
    { name: "heap and buffers, sockets aside", value: cost.kilobytesPerBattle, unit: "KB/battle", atMost: 200 },
    { name: "heap and buffers, with sockets", value: cost.kilobytesWithSockets, unit: "KB/battle" },
  ];
}
