// How a client plays each room of stock/: with the same messages at the same pace as the load test's scenario.
import { setTimeout as sleep } from "node:timers/promises";
import type { Room } from "@colyseus/sdk";
import { everyTick } from "../loadtest/inputs.ts";
import type { Tally } from "../loadtest/tally.ts";
import { between, chance, oneOf, type Random } from "../src/sim/core/random.ts";
import type { DuelState } from "./stock/ArtilleryRoom.ts";
import type { BarrageState } from "./stock/BarrageRoom.ts";
import { Controls } from "./stock/controls.ts";

export interface StockPlayer {
  room: Room;
  random: Random;
  tally: Tally;
  isOver(): boolean;
}

export const STOCK_PLAYERS = {
  artillery: duel,
  barrage: (player: StockPlayer) =>
    roam(player, () => player.tally.sample("liveBullets", (player.room.state as BarrageState).bullets.size)),
  tanks: roam,
  floor: roam,
};

export type StockRoom = keyof typeof STOCK_PLAYERS;

/** Keeps firing, and takes a new course and aim about twice a second. */
function roam({ room, random, tally, isOver }: StockPlayer, look?: () => void): Promise<void> {
  const input = room.input({ type: Controls });
  return everyTick(isOver, (count) => {
    if (count % 15 === 0) {
      const [x, y] = [between(random, -1, 1), between(random, -1, 1)];
      input.data.assign({ x, y, aim: between(random, 0, 255), fire: true });
      look?.();
    }
    input.send();
    tally.count("inputs");
  });
}

async function duel(player: StockPlayer): Promise<void> {
  const { room, isOver } = player;
  const state = room.state as DuelState;
  const isMyTurn = (): boolean => state.phase === "aim" && state.active === room.sessionId;
  const until = async (holds: () => boolean): Promise<void> => {
    while (!holds() && !isOver()) await sleep(50);
  };
  while (!isOver()) {
    await until(isMyTurn);
    if (!isOver()) await takeTurn(player, state);
    await until(() => !isMyTurn());
  }
}

async function takeTurn({ room, random, tally }: StockPlayer, { fighters }: DuelState): Promise<void> {
  const pause = (leastMs: number, mostMs: number): Promise<void> => sleep(between(random, leastMs, mostMs));
  await pause(480, 1440);
  if (chance(random, 25)) {
    room.send("walk", { direction: oneOf(random, [-1, 1]) });
    await pause(240, 600);
    room.send("walk", { direction: 0 });
  }
  if (chance(random, 65)) room.send("pick", { skill: between(random, 0, 3) });

  const me = fighters.get(room.sessionId)!;
  const enemy = [...fighters.values()].find((fighter) => fighter !== me)!;
  const distance = enemy.x - me.x + between(random, -50, 50);
  const elevation = between(random, 45, 65);
  const angle = distance > 0 ? elevation : 180 - elevation;
  for (const offset of [9, 6, 3, 0]) {
    room.send("aim", { angle: angle + offset });
    await pause(120, 240);
  }

  // The range of a throw without drag, solved for its speed, of which 60 px/tick is the most.
  const power = Math.sqrt((Math.abs(distance) * 0.98) / Math.sin((elevation * Math.PI) / 90)) / 0.6;
  room.send("charge");
  await sleep(power * 20);
  room.send("fire", { power });
  tally.count("shots");
}
