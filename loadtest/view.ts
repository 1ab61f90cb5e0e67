// Lets the clients in one after another: under the live view of @colyseus/loadtest, or without a terminal.
import { setTimeout as sleep } from "node:timers/promises";
import { cli } from "@colyseus/loadtest";

const ARRIVAL_GAP_MS = 25;

export interface Arrivals {
  endpoint: string;
  clients: number;
  arrive(index: number): void;
}

/** Resolves once everyone has arrived. */
export type Launcher = (arrivals: Arrivals) => Promise<void>;

export const launchPlainly: Launcher = async ({ clients, arrive }) => {
  for (let index = 0; index < clients; index++) {
    arrive(index);
    await sleep(ARRIVAL_GAP_MS);
  }
};

export const launchInView: Launcher = ({ endpoint, clients, arrive }) => {
  // The view reads its options from the command line, and says a line of its own as the process ends.
  const options = { endpoint, room: "lobby, pvp, battle", numClients: clients, delay: ARRIVAL_GAP_MS };
  process.argv.splice(2, Infinity, ...Object.entries(options).map(([name, value]) => `--${name}=${value}`));
  console.log = () => {};
  // Its keys for quitting exit with 0, but only a run that reaches its verdict may pass.
  process.on("exit", (code) => {
    process.exitCode = code || 130;
  });
  return new Promise((resolve) =>
    cli(async ({ clientId }) => {
      arrive(clientId);
      if (clientId === clients - 1) resolve();
    }),
  );
};
