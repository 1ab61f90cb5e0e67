// How late ticks begin on a busy server, and during a burst of sign-ins.
import { setTimeout as sleep } from "node:timers/promises";
import { loadScenario } from "../../loadtest/scenario.ts";
import type { Throwaway } from "../../loadtest/throwaway.ts";
import { msOf } from "../../src/sim/core/time.ts";
import { type Figure, percentile, type Size } from "../benchmark.ts";
import { type SalvoCrowd, salvoCrowd } from "../crowds.ts";
import { read, startProbed, waitUntilPlaying } from "../probed.ts";

/** In percent of a core. */
const BUSY = 70;
const FIRST_ROOMS = 20;
const SETTLE_MS = 9000;
const SIGN_INS = 200;

async function cpuPercent(server: Throwaway, ms: number): Promise<number> {
  const before = await read(server, "cpuMs");
  await sleep(ms);
  return (100 * ((await read(server, "cpuMs")) - before)) / ms;
}

/** One client to a room, with the server's bots in the other seats, or the clients would be busier than the server. */
async function addRooms(server: Throwaway, mode: string, rooms: number): Promise<SalvoCrowd> {
  const scenario = { ...(await loadScenario(mode)), partySize: 1 };
  const crowd = await salvoCrowd(scenario, { target: server, rooms, seed: `${rooms}` });
  await waitUntilPlaying(crowd, rooms);
  await sleep(SETTLE_MS);
  return crowd;
}

async function underLoad(mode: string, seconds: number): Promise<Figure[]> {
  const server = await startProbed("salvo");
  const crowds: SalvoCrowd[] = [];
  for (let [rooms, more] = [0, FIRST_ROOMS]; more > 0.02 * rooms; ) {
    crowds.push(await addRooms(server, mode, more));
    rooms += more;
    // From below, since battles get costlier as they go on.
    more = Math.floor(0.8 * rooms * (BUSY / (await cpuPercent(server, 5000)) - 1));
  }
  await read(server, "lateness");
  const busy = await cpuPercent(server, seconds * 1000);
  const lateness = await read(server, "lateness");
  const { battle = 0 } = await read(server, "rooms");
  for (const crowd of crowds) crowd.vanish();
  server.stop();
  return [
    { name: `${mode}: ${battle} battles take`, value: busy, unit: "% of a core" },
    { name: `${mode}: ticks begin late by`, value: percentile(lateness, 99), unit: "ms, p99", atMost: 10 },
  ];
}

async function duringSignIns(): Promise<Figure[]> {
  const server = await startProbed("salvo", [], { TRUSTED_PROXIES: "127.0.0.1" });
  // Each player as if from an address of their own, since the limits on one address would refuse them.
  const everyone = (request: string): Promise<unknown> =>
    Promise.all(
      Array.from({ length: SIGN_INS }, async (_, index) => {
        const body = JSON.stringify({ name: `Player ${index}`, password: "correct horse" });
        const headers = { "x-forwarded-for": `192.0.2.${index}` };
        const response = await fetch(`${server.endpoint}/api/${request}`, { method: "POST", headers, body });
        if (!response.ok) throw new Error(`${request} failed: ${await response.text()}`);
      }),
    );
  await everyone("register");
  const crowd = await addRooms(server, "barrage", FIRST_ROOMS);
  await read(server, "lateness");
  const start = performance.now();
  await everyone("signIn");
  const seconds = (performance.now() - start) / 1000;
  const worst = percentile(await read(server, "lateness"), 100);
  crowd.vanish();
  server.stop();
  return [
    { name: `${SIGN_INS} sign-ins at once take`, value: seconds, unit: "s" },
    { name: "the latest tick meanwhile", value: worst, unit: "ms", atMost: Math.floor(msOf(1)) },
  ];
}

export default async function punctuality({ seconds = 15 }: Size): Promise<Figure[]> {
  return [...(await duringSignIns()), ...(await underLoad("barrage", seconds)), ...(await underLoad("tanks", seconds))];
}
