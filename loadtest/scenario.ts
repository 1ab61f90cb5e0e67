// What a scenario adds to the path that every bot takes. Each is the default export of a file in scenarios/.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import type { BattleLink, Content, RoomSettings, Wire } from "../src/client/index.ts";
import type { Bot } from "./bot.ts";

export interface Scenario<M extends Wire = Wire> {
  /** Clients to a room. The server's bots fill a room that has fewer. */
  roomSize: number;
  /** What the owner of a room asks for. */
  settings(owner: Bot, content: Content): RoomSettings;
  /** Plays one battle, and returns once `battle.report` is set. */
  play(bot: Bot, battle: BattleLink<M>, content: Content): Promise<void>;
  /** Ends a battle that is still on at the deadline. The bot stays for its report. */
  concede(battle: BattleLink<M>): Promise<unknown>;
}

const FOLDER = new URL("scenarios/", import.meta.url);

export function scenarioNames(): string[] {
  return readdirSync(FOLDER).map((file) => basename(file, ".ts"));
}

export async function loadScenario(name: string): Promise<Scenario> {
  return (await import(new URL(`${name}.ts`, FOLDER).href)).default;
}
