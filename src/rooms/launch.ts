// From a full PVP room to a running BattleRoom: opens the battle in the Store, then has the room made.
import { randomUUID } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import type { Edition } from "../content/library.ts";
import * as battles from "../db/battles.ts";
import { keepContent, readArchive } from "../db/contents.ts";
import { readSave } from "../db/saves.ts";
import type { Lineup } from "../progress/battles.ts";
import { weatherAt } from "../progress/weather.ts";
import { JOURNAL_FORMAT } from "../schema/journal.ts";
import { Refusal } from "../schema/refusals.ts";
import { isWhole } from "../sim/core/codec.ts";
import type { Entrant, World } from "../sim/core/mode.ts";
import { startingWorld } from "../sim/core/play.ts";
import { type Bookmark, type Head, openJournal } from "./journal.ts";
import { granted } from "./refusing.ts";
import type { Place } from "./roster.ts";
import type { Services } from "./services.ts";
import type { Visitor } from "./visitors.ts";

/** Only the server makes one. The battle is already open in the Store. */
export interface BattlePlan {
  head: Head;
  edition: Edition;
  world: World;
  places: Place[];
  bookmark: Bookmark;
  isRecovered: boolean;
}

export interface Launch extends Pick<Lineup, "mode" | "map" | "seats" | "rated">, Pick<Head, "home" | "isPublic"> {
  format: string;
  visitors: Visitor[];
  /** Goes on with the first visitor's save of this map. */
  resume: boolean;
}

export function endTopic(home: string): string {
  return `battle-over:${home}`;
}

/** Answers with the battle's id. */
export function launchBattle(services: Services, launch: Launch): Promise<string> {
  return services.courier.track(open(services, launch));
}

async function open(services: Services, launch: Launch): Promise<string> {
  const { keeper, library, paymaster, wires, capacity } = services;
  const { mode, map, format, seats, visitors, home, isPublic } = launch;
  const { usesPets, version } = wires.get(mode)!.mode;
  capacity.check("battle");
  const save = launch.resume ? await readSave(keeper.store, visitors[0]!.id, mode, map) : undefined;
  if (launch.resume && !save) throw new Refusal("no_such_save");
  if (save && save.rulesVersion !== version) throw new Refusal("save_outdated");
  if (save && !isWhole(save.world)) throw new Refusal("save_damaged");

  const saved = save && (await library.restore(save.contentHash, (hash) => readArchive(keeper.store, hash)));
  const { edition, release } = library.borrow(saved);
  const id = randomUUID();
  const seed = randomUUID();
  const lineup: Lineup = { id, runId: save?.runId ?? id, mode, map, usesPets, seats, rated: launch.rated };
  const { name: weather, wind } = weatherAt(edition.content, Date.now());
  const draft = (entrants: Entrant[]): Pick<BattlePlan, "head" | "places"> => {
    const setup = save?.setup ?? { map, format, seed, wind, entrants };
    const made = {
      format: JOURNAL_FORMAT,
      id,
      runId: lineup.runId,
      mode,
      rules: version,
      content: edition.content.hash,
    };
    const places = seats.map((seat, index) => {
      const visitor = visitors.find((candidate) => "playerId" in seat && candidate.id === seat.playerId) ?? null;
      return { entrant: setup.entrants[index]!, visitor, hasLeft: false };
    });
    const test = visitors[0]!.test;
    return { head: { ...made, setup, origin: save?.world, weather, home, isPublic, test }, places };
  };

  try {
    await keepContent(keeper.store, edition);
    const opened = battles.open(keeper, edition.content, lineup, (entrants) =>
      openJournal(draft(entrants), matchMaker.processId),
    );
    const { head, places } = draft(await granted(opened));
    const world = startingWorld(edition.rules.get(mode)!, head);
    await openRoom({ head, edition, world, places, bookmark: { page: 0, size: 0, tries: 0 }, isRecovered: false });
    return id;
  } catch (error) {
    void paymaster.callOff(id, "unbegun");
    throw error;
  } finally {
    release();
  }
}

/** The room's id is the battle's, so that clients find it again after a restart. */
export async function openRoom(plan: BattlePlan): Promise<void> {
  await matchMaker.handleCreateRoom("battle", { plan }, undefined, plan.head.id);
}
