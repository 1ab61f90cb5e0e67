// A battle's writes. Each has a key made from the battle's id, so none can happen twice.
import { apologies, type Interruption } from "../progress/apologies.ts";
import { callOffBattle, type Lineup, openBattle, type Rewards, settleBattle } from "../progress/battles.ts";
import type { Content } from "../progress/content.ts";
import type { Ruling } from "../progress/records.ts";
import type { Ending } from "../progress/rewards.ts";
import type { Entrant } from "../sim/core/mode.ts";
import { forgetJournal } from "./journals.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";
import { withStandings } from "./standings.ts";
import type { Commit, StoredRows } from "./store.ts";

/** The ruling with more changes in the same transaction. */
export function along<Reply, Refusal extends string>(
  ruling: Ruling<Reply, Refusal, StoredRows>,
  more: Commit["changes"] | ((reply: Reply) => Commit["changes"]),
): Ruling<Reply, Refusal, StoredRows> {
  if ("refusal" in ruling) return ruling;
  return { ...ruling, changes: [...ruling.changes, ...(Array.isArray(more) ? more : more(ruling.reply))] };
}

export function battleCause(battleId: string): string {
  return `battle:${battleId}`;
}

export function open(
  keeper: Keeper,
  content: Content,
  lineup: Lineup,
  journal: (entrants: Entrant[]) => Commit["changes"] = () => [],
): Promise<Outcome<Entrant[], "signed_out">> {
  const ids = lineup.seats.flatMap((seat) => ("playerId" in seat ? [seat.playerId] : []));
  return keeper.change<Entrant[], "signed_out">(`open:${lineup.id}`, ids, async (reading) => {
    reading.note("battles", lineup.id);
    const players = await reading.players(ids);
    if (players.length < ids.length) return { refusal: "signed_out" };
    return along(openBattle(players, lineup, occasion(content, battleCause(lineup.id))), journal);
  });
}

/** `content` is asked for at the last moment, so that nothing is paid that a reload has just taken away. */
export function settle(
  keeper: Keeper,
  content: () => Content,
  battleId: string,
  ending: Ending,
  journal: Commit["changes"] = [],
): Promise<Outcome<Rewards, "battle_over">> {
  const ids = ending.playerIds.filter((id) => id !== null);
  return keeper.change<Rewards, "battle_over">(`settle:${battleId}`, ids, async (reading) => {
    const [battle, players] = await Promise.all([reading.battle(battleId), reading.players(ids)]);
    if (!battle) return { refusal: "battle_over" };
    // Read after the players, whose versions then cover these too.
    const [meetings, settled] = await reading.store.read(
      { table: "meetings", where: { playerId: ids, opponentId: ids } },
      { table: "battles", where: { runId: battle.runId, status: "settled" } },
    );
    const rows = await Promise.all(
      settled.map(({ id }) => reading.store.read({ table: "entrants", where: { battleId: id } })),
    );
    const records = { battle, players, meetings, earlier: rows.flat(2) };
    // One who dropped in and left may have deleted their account since.
    const playerIds = ending.playerIds.map((id) => players.find((player) => player.id === id)?.id ?? null);
    const paid = settleBattle(records, { ...ending, playerIds }, occasion(content(), battleCause(battleId)));
    return "refusal" in paid
      ? paid
      : along(await withStandings(reading.store, battle, { ...ending, playerIds }, paid), journal);
  });
}

/** One that failed is set aside: it keeps its journal, for whoever looks for the fault. `latecomers` are told too. */
export function callOff(
  keeper: Keeper,
  content: Content,
  battleId: string,
  why: Interruption,
  latecomers: readonly string[] = [],
): Promise<Outcome<null, "battle_over">> {
  return keeper.change<null, "battle_over">(`callOff:${battleId}`, [], async (reading) => {
    const battle = await reading.battle(battleId);
    if (!battle) return { refusal: "battle_over" };
    const players = await reading.players([...battle.entrants.map((entrant) => entrant.playerId), ...latecomers]);
    const now = occasion(content, battleCause(battleId));
    const letters = apologies(
      players.map(({ id }) => id),
      why,
      now,
    );
    if (why === "failed")
      return along(callOffBattle({ battle, players }, now, why), [
        ...letters,
        { table: "custodies", remove: { id: battleId } },
      ]);
    return along(callOffBattle({ battle, players }, now), [...letters, ...forgetJournal(battleId)]);
  });
}
