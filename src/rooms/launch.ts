// From a full PVP room to a running BattleRoom: opens the battle in the Store, then has the room made.
import { randomUUID } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import * as battles from "../db/battles.ts";
import { readSave } from "../db/saves.ts";
import type { Lineup } from "../progress/battles.ts";
import { weatherAt } from "../progress/weather.ts";
import { Refusal } from "../schema/refusals.ts";
import type { Setup } from "../sim/core/mode.ts";
import { granted } from "./refusing.ts";
import type { Services } from "./services.ts";
import type { Visitor } from "./visitors.ts";

/** Only the server makes one. The battle is already open in the Store. */
export interface BattlePlan {
  lineup: Lineup;
  setup: Setup;
  /** A saved world to go on with, instead of a new one from the setup. */
  checkpoint?: Uint8Array;
  weather: string;
  visitors: Visitor[];
  /** The hash of the content to play by. */
  content: string;
  /** The PVP room to tell when it is over. */
  home: string;
}

export interface Launch
  extends Pick<Lineup, "mode" | "map" | "seats" | "rated">,
    Pick<BattlePlan, "visitors" | "home"> {
  format: string;
  /** Goes on with the first visitor's save of this map. */
  resume: boolean;
}

export function endTopic(home: string): string {
  return `battle-over:${home}`;
}

/** Answers with the id of the battle's room. */
export async function launchBattle(services: Services, launch: Launch): Promise<string> {
  const { keeper, library, paymaster, wires } = services;
  const { mode, map, format, seats, visitors, home } = launch;
  const { usesPets, version } = wires.get(mode)!.mode;
  const save = launch.resume ? await readSave(keeper.store, visitors[0]!.id, mode, map) : undefined;
  if (launch.resume && !save) throw new Refusal("no_such_save");
  if (save && save.rulesVersion !== version) throw new Refusal("save_outdated");

  const { edition, release } = library.borrow(save && (await library.restore(save.contentHash, save.archive)));
  const id = randomUUID();
  try {
    const lineup: Lineup = { id, runId: save?.runId ?? id, mode, map, usesPets, seats, rated: launch.rated };
    const entrants = await granted(battles.open(keeper, edition.content, lineup));
    const { name: weather, wind } = weatherAt(edition.content, Date.now());
    const setup = save?.setup ?? { map, format, seed: randomUUID(), wind, entrants };
    const plan: BattlePlan = {
      lineup,
      setup,
      checkpoint: save?.world,
      weather,
      visitors,
      content: edition.content.hash,
      home,
    };
    return (await matchMaker.createRoom("battle", plan)).roomId;
  } catch (error) {
    void paymaster.callOff(id);
    throw error;
  } finally {
    release();
  }
}
