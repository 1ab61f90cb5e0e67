// Saved games.
import { callOffBattle } from "../progress/battles.ts";
import type { Content } from "../progress/content.ts";
import type { Setup } from "../sim/core/mode.ts";
import { along, battleCause } from "./battles.ts";
import { forgetJournal } from "./journals.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";
import type { Store, StoredRows } from "./store.ts";

export interface Save extends Omit<StoredRows["saves"], "setup"> {
  setup: Setup;
}

export async function readSave(store: Store, playerId: string, mode: string, map: string): Promise<Save | undefined> {
  const [[save]] = await store.read({ table: "saves", where: { playerId, mode, map } });
  return save && { ...save, setup: JSON.parse(save.setup) };
}

/** Ends the battle unpaid and replaces the player's save of its map, in one transaction. */
export function saveBattle(
  keeper: Keeper,
  content: Content,
  battleId: string,
  save: Save,
): Promise<Outcome<null, "battle_over">> {
  return keeper.change<null, "battle_over">(`save:${battleId}`, [save.playerId], async (reading) => {
    const [battle, players] = await Promise.all([reading.battle(battleId), reading.players([save.playerId])]);
    if (!battle) return { refusal: "battle_over" };
    const ending = callOffBattle({ battle, players }, occasion(content, battleCause(battleId)), "saved");
    const put = { ...save, setup: JSON.stringify(save.setup) };
    return along(ending, [...forgetJournal(battleId), { table: "saves", put }]);
  });
}
