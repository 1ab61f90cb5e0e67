// Lets the clients in one after another: under the live view of @colyseus/loadtest, or without a terminal.
import { setTimeout as sleep } from "node:timers/promises";
import { cli } from "@colyseus/loadtest";

export const ARRIVAL_GAP_MS = 25;

export interface Arrivals {
  endpoint: string;
  clients: number;
  gapMs?: number;
  arrive(index: number): void;
}

/** Resolves once everyone has arrived. */
export type Launcher = (arrivals: Arrivals) => Promise<void>;

/** Arrivals keep to a timetable, so that a slow moment does not stretch the ramp. */
function timetable({ gapMs = ARRIVAL_GAP_MS, arrive }: Arrivals): (index: number) => Promise<void> {
  const start = performance.now();
  return async (index) => {
    const wait = start + index * gapMs - performance.now();
    if (wait > 0) await sleep(wait);
    arrive(index);
  };
}

export const launchPlainly: Launcher = async (arrivals) => {
  const admit = timetable(arrivals);
  for (let index = 0; index < arrivals.clients; index++) await admit(index);
};

export const launchInView: Launcher = (arrivals) => {
  const { endpoint, clients } = arrivals;
  const admit = timetable(arrivals);
  // The view reads its options from the command line, and says a line of its own as the process ends.
  const options = { endpoint, room: "lobby, pvp, battle", numClients: clients };
  process.argv.splice(2, Infinity, ...Object.entries(options).map(([name, value]) => `--${name}=${value}`));
  console.log = () => {};
  // Its keys for quitting exit with 0, but only a run that reaches its verdict may pass.
  process.on("exit", (code) => {
    process.exitCode = code || 130;
  });
  return new Promise((resolve) =>
    cli(async ({ clientId }) => {
      await admit(clientId);
      if (clientId === clients - 1) resolve();
    }),
  );
};
