// Saved games. A save names its content by hash, and the Store keeps that content for as long as a save does.
import { randomUUID } from "node:crypto";
import { callOffBattle } from "../progress/battles.ts";
import type { Content } from "../progress/content.ts";
import type { Setup } from "../sim/core/mode.ts";
import { battleCause } from "./battles.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";
import type { Commit, Store, StoredRows } from "./store.ts";

export interface Save extends Omit<StoredRows["saves"], "setup"> {
  setup: Setup;
}

export async function readSave(
  store: Store,
  playerId: string,
  mode: string,
  map: string,
): Promise<(Save & { archive: Uint8Array }) | undefined> {
  const [[save]] = await store.read({ table: "saves", where: { playerId, mode, map } });
  if (!save) return undefined;
  const [[content]] = await store.read({ table: "contents", where: { hash: save.contentHash } });
  return { ...save, setup: JSON.parse(save.setup), archive: content!.archive };
}

/** Ends the battle unpaid and replaces the player's save of its map, in one transaction. */
export function saveBattle(
  keeper: Keeper,
  battleId: string,
  save: Save,
  edition: { content: Content; archive(): Promise<Uint8Array> },
): Promise<Outcome<null, "battle_over">> {
  return keeper.change<null, "battle_over">(`save:${battleId}`, [save.playerId], async (reading) => {
    const [battle, players, [kept]] = await Promise.all([
      reading.battle(battleId),
      reading.players([save.playerId]),
      reading.store.read({ table: "contents", where: { hash: save.contentHash }, distinct: "hash" }),
    ]);
    if (!battle) return { refusal: "battle_over" };
    const ending = callOffBattle({ battle, players }, occasion(edition.content, battleCause(battleId)), "saved");
    if ("refusal" in ending) return ending;
    const changes: Commit["changes"] = [...ending.changes];
    if (kept.length === 0)
      changes.push({ table: "contents", put: { hash: save.contentHash, archive: await edition.archive() } });
    changes.push({ table: "saves", put: { ...save, setup: JSON.stringify(save.setup) } });
    return { changes, reply: null };
  });
}

/** At start, while nobody can be saving. */
export async function forgetUnusedContent(store: Store): Promise<void> {
  const [kept, saves] = await store.read(
    { table: "contents", distinct: "hash" },
    { table: "saves", distinct: "contentHash" },
  );
  const used = new Set(saves.map((save) => save.contentHash));
  const changes = kept
    .filter(({ hash }) => !used.has(hash))
    .map(({ hash }) => ({ table: "contents" as const, remove: { hash } }));
  if (changes.length > 0) await store.commit({ key: `forget:${randomUUID()}`, expect: [], changes, reply: null });
}
