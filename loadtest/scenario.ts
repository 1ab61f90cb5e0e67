// What the bots do between signing in and leaving. Each scenario is the default export of a file in scenarios/.
import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Admin } from "../src/client/index.ts";
import type { Bot } from "./bot.ts";

export interface Scenario {
  /** Bots that play together. The last party may be smaller. */
  partySize: number;
  /** The bots are in the lobby. Returns soon after the deadline; a rejection is an error, and ends this party. */
  play(party: readonly Bot[], deadline: AbortSignal, admin: Admin): Promise<void>;
  /** Once all have left: a sentence for each thing that is wrong in the server's books. */
  audit?(admin: Admin, bots: readonly Bot[]): Promise<string[]>;
}

export interface Share {
  scenario: Scenario;
  /** Its part of the clients, against the other shares' weights. */
  weight: number;
  /** Makes its bots' pauses this many times as long. */
  leisure?: number;
}

/** One scenario, or several side by side. */
export type Population = Scenario | readonly Share[];

export interface Party extends Share {
  size: number;
}

/** In the order of arrival. Each share gets one party first, and then the one that is furthest behind gets the next. */
export function partiesOf(population: Population, clients: number): Party[] {
  const shares = "play" in population ? [{ scenario: population, weight: 1 }] : population;
  const seated = shares.map(() => 0);
  const parties: Party[] = [];
  for (let left = clients; left > 0; ) {
    const fills = shares.map(({ weight }, index) => seated[index]! / weight);
    const next = fills.indexOf(Math.min(...fills));
    const size = Math.min(shares[next]!.scenario.partySize, left);
    parties.push({ ...shares[next]!, size });
    seated[next]! += size;
    left -= size;
  }
  return parties;
}

const FOLDER = new URL("scenarios/", import.meta.url);

export function scenarioNames(): string[] {
  return readdirSync(FOLDER).map((file) => basename(file, ".ts"));
}

export async function loadScenario<Kind extends Population = Scenario>(nameOrFile: string): Promise<Kind> {
  const names = scenarioNames();
  const isShipped = names.includes(nameOrFile);
  if (!isShipped && !(/\.m?[jt]s$/.test(nameOrFile) && existsSync(nameOrFile))) {
    throw new Error(`"${nameOrFile}" is neither a scenario (${names.join(", ")}) nor the file of one.`);
  }
  const file = isShipped ? new URL(`${nameOrFile}.ts`, FOLDER) : pathToFileURL(nameOrFile);
  const population = (await import(file.href)).default;
  const shares: Partial<Share>[] = Array.isArray(population) ? population : [{ scenario: population, weight: 1 }];
  const isSound = ({ scenario, weight = 0 }: Partial<Share>): unknown =>
    scenario?.play && scenario.partySize >= 1 && weight > 0;
  if (shares.length > 0 && shares.every(isSound)) return population;
  throw new Error(`The default export of ${nameOrFile} is no scenario.`);
}
