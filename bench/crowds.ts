// The clients of one round of a comparison. They run in this process, and each server in one of its own.
import { Client, type Room } from "@colyseus/sdk";
import { LoadTest } from "../loadtest/load-test.ts";
import type { Scenario } from "../loadtest/scenario.ts";
import { Meter } from "../loadtest/sockets.ts";
import { Tally } from "../loadtest/tally.ts";
import type { Target } from "../loadtest/throwaway.ts";
import { faultsOf } from "../loadtest/verdict.ts";
import { launchPlainly } from "../loadtest/view.ts";
import { createRandom } from "../src/sim/core/random.ts";
import type { RoomOptions } from "./stock/controls.ts";
import { STOCK_PLAYERS, type StockRoom } from "./stock-players.ts";

/** A crowd that nobody sends home stops by itself. */
const LONGEST_STAY_SECONDS = 1800;

export interface Crowd {
  tally: Tally;
  /** Received so far, by all together. */
  bytes(): number;
  /** Rejects if anything went wrong. */
  leave(): Promise<void>;
}

export interface SalvoCrowd extends Crowd {
  /** Closes every socket, and leaves the seats held. */
  vanish(): void;
}

export interface CrowdPlan {
  target: Target;
  rooms: number;
  seed: string;
}

/** Resolves once all have arrived. */
export async function salvoCrowd(scenario: Scenario, { target, rooms, seed }: CrowdPlan): Promise<SalvoCrowd> {
  const clients = rooms * scenario.partySize;
  const test = await LoadTest.prepare({ target, scenario, clients, seconds: LONGEST_STAY_SECONDS, seed });
  return new Promise((resolve) => {
    const run = test.run(async (arrivals) => {
      await launchPlainly(arrivals);
      resolve({ tally: test.tally, bytes: () => test.bytes, leave, vanish: () => test.abandon() });
    });
    async function leave(): Promise<void> {
      test.finish();
      const report = await run;
      const faults = [...Object.keys(report.errorsByCode), ...faultsOf(report)];
      if (faults.length > 0) throw new Error(`The bots' run failed: ${faults.join("; ")}`);
    }
  });
}

export async function stockCrowd(
  name: StockRoom,
  roomSize: number,
  options: RoomOptions,
  { target, rooms, seed }: CrowdPlan,
): Promise<Crowd> {
  const client = new Client(target.endpoint);
  const tally = new Tally();
  const meter = new Meter();
  const stayUntil = performance.now() + LONGEST_STAY_SECONDS * 1000;
  let isDismissed = false;
  const isOver = (): boolean => isDismissed || performance.now() > stayUntil;

  async function play(room: Room, index: number): Promise<void> {
    meter.add(room);
    room.reconnection.enabled = false;
    room.onLeave((code) => isOver() || tally.fail(new Error(`A stock room closed a connection with ${code}.`)));
    await new Promise((resolve) => room.onStateChange.once(resolve));
    tally.running.add(room.roomId);
    await STOCK_PLAYERS[name]({ room, tally, isOver, random: createRandom(seed, `bot ${index}`) });
    await room.leave();
  }

  const visits: Promise<void>[] = [];
  let first: Promise<Room>;
  const arrive = (index: number): void => {
    if (index % roomSize === 0) first = client.create(name, options);
    const joined = index % roomSize === 0 ? first : first.then(({ roomId }) => client.joinById(roomId));
    visits.push(joined.then((room) => play(room, index)).catch((error) => tally.fail(error)));
  };
  await launchPlainly({
    endpoint: target.endpoint,
    clients: rooms * roomSize,
    arrive,
  });
  return {
    tally,
    bytes: () => meter.bytes,
    async leave() {
      isDismissed = true;
      await Promise.all(visits);
      if (tally.errors > 0) throw new Error(`The clients of the stock ${name} room failed.`);
    },
  };
}
