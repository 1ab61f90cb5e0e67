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

const FOLDER = new URL("scenarios/", import.meta.url);

export function scenarioNames(): string[] {
  return readdirSync(FOLDER).map((file) => basename(file, ".ts"));
}

export async function loadScenario(nameOrFile: string): Promise<Scenario> {
  const names = scenarioNames();
  const isShipped = names.includes(nameOrFile);
  if (!isShipped && !(/\.m?[jt]s$/.test(nameOrFile) && existsSync(nameOrFile))) {
    throw new Error(`"${nameOrFile}" is neither a scenario (${names.join(", ")}) nor the file of one.`);
  }
  const file = isShipped ? new URL(`${nameOrFile}.ts`, FOLDER) : pathToFileURL(nameOrFile);
  const scenario: Partial<Scenario> | undefined = (await import(file.href)).default;
  if (!scenario?.play || !scenario.partySize) throw new Error(`The default export of ${nameOrFile} is no scenario.`);
  return scenario as Scenario;
}
