// A battle's writes. Each has a key made from the battle's id, so none can happen twice.
import {
  type BattleRecords,
  callOffBattle,
  type Lineup,
  openBattle,
  type Rewards,
  settleBattle,
} from "../progress/battles.ts";
import type { Content } from "../progress/content.ts";
import type { Occasion, Ruling } from "../progress/records.ts";
import type { Entrant, Result } from "../sim/core/mode.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";

export function battleCause(battleId: string): string {
  return `battle:${battleId}`;
}

export function open(keeper: Keeper, content: Content, lineup: Lineup): Promise<Outcome<Entrant[], "signed_out">> {
  const ids = lineup.seats.flatMap((seat) => ("playerId" in seat ? [seat.playerId] : []));
  return keeper.change<Entrant[], "signed_out">(`open:${lineup.id}`, ids, async (reading) => {
    reading.note("battles", lineup.id);
    const players = await reading.players(ids);
    if (players.length < ids.length) return { refusal: "signed_out" };
    return openBattle(players, lineup, occasion(content, battleCause(lineup.id)));
  });
}

export function settle(
  keeper: Keeper,
  content: () => Content,
  battleId: string,
  entrants: readonly Entrant[],
  result: Result,
): Promise<Outcome<Rewards, "battle_over">> {
  return close(keeper, content, "settle", battleId, (records, now) => settleBattle(records, entrants, result, now));
}

export function callOff(
  keeper: Keeper,
  content: () => Content,
  battleId: string,
): Promise<Outcome<null, "battle_over">> {
  return close(keeper, content, "callOff", battleId, callOffBattle);
}

/** At start: battles that a crash left open give back what they held. Answers with their number. */
export async function callOffLeftovers(keeper: Keeper, content: Content): Promise<number> {
  const [running] = await keeper.store.read({ table: "battles", where: { status: "running" } });
  await Promise.all(running.map(({ id }) => callOff(keeper, () => content, id)));
  return running.length;
}

/** `content` is asked for at the last moment, so that nothing is paid that a reload has just taken away. */
async function close<Reply>(
  keeper: Keeper,
  content: () => Content,
  verb: string,
  battleId: string,
  rule: (records: BattleRecords, occasion: Occasion) => Ruling<Reply, "battle_over">,
): Promise<Outcome<Reply, "battle_over">> {
  const [entrants] = await keeper.store.read({ table: "entrants", where: { battleId } });
  const ids = entrants.map((entrant) => entrant.playerId);
  return keeper.change<Reply, "battle_over">(`${verb}:${battleId}`, ids, async (reading) => {
    // The players come before their meetings, so that their versions cover those too.
    const [battle, players, [meetings]] = await Promise.all([
      reading.battle(battleId),
      reading.players(ids),
      reading.store.read({ table: "meetings", where: { playerId: ids, opponentId: ids } }),
    ]);
    if (!battle) return { refusal: "battle_over" };
    return rule({ battle, players, meetings }, occasion(content(), battleCause(battleId)));
  });
}
