// A battle's two writes. Opening puts carried items in escrow; settling, or calling off, empties it exactly once.
import type { BotLevel, Entrant, Kit } from "../sim/core/mode.ts";
import { oneOf } from "../sim/core/random.ts";
import { Holdings } from "./holdings.ts";
import { kitOf } from "./kit.ts";
import { levelOf } from "./levels.ts";
import { fightingPetOf } from "./pets.ts";
import type { Battle, Change, Occasion, Player, Rows, Ruling } from "./records.ts";
import { type Earnings, type Ending, earnings } from "./rewards.ts";

const DAY_MS = 86_400_000;
const MAX_CARRIED_KINDS = 6;

export interface Lineup {
  id: string;
  runId: string;
  mode: string;
  map: string;
  usesPets: boolean;
  rated?: boolean;
  seats: ({ team: number; playerId: string } | { team: number; bot: BotLevel })[];
}

export interface Reward extends Earnings {
  /** Before and after. */
  levels: [number, number];
  petLevels: [number, number] | null;
}

/** By seat; null for a bot. */
export type Rewards = (Reward | null)[];

function dayOf(now: number): number {
  return Math.floor(now / DAY_MS);
}

export function openBattle(players: readonly Player[], lineup: Lineup, occasion: Occasion): Ruling<Entrant[]> {
  const { content, now, random } = occasion;
  const { id, runId, mode, map, usesPets } = lineup;
  const row = { id, version: 0, runId, mode, map, contentHash: content.hash, startedAt: now, endedAt: null };
  const changes: Change[] = [{ table: "battles", put: { ...row, rated: lineup.rated ?? false, status: "running" } }];
  const botLevel = Math.round(players.reduce((sum, { exp }) => sum + levelOf(content, exp), 0) / players.length);

  const entrants = lineup.seats.map((place, seat): Entrant => {
    if ("bot" in place) {
      const species = oneOf(random, Object.keys(content.pets));
      const kit = usesPets ? { kit: kitOf(content, species, botLevel) } : {};
      return { name: content.pets[species]!.name, team: place.team, level: botLevel, bot: place.bot, ...kit };
    }
    const player = players.find((candidate) => candidate.id === place.playerId)!;
    const entrant = { name: player.name, team: place.team, level: levelOf(content, player.exp) };
    const pet = fightingPetOf(player);
    const petId = usesPets ? pet.id : null;
    changes.push({ table: "entrants", put: { battleId: id, playerId: player.id, seat, petId, outcome: null, exp: 0 } });
    if (!usesPets) return entrant;

    const holdings = new Holdings(player, occasion);
    const items = carried(player, occasion);
    for (const { item, count } of items) {
      holdings.gainItem(item, -count);
      changes.push({ table: "escrow", put: { battleId: id, playerId: player.id, item, count } });
    }
    changes.push(...holdings.changes);
    return { ...entrant, kit: { ...kitOf(content, pet.species, entrant.level, levelOf(content, pet.exp)), items } };
  });
  return { changes, reply: entrants };
}

function carried(player: Player, { content }: Occasion): Kit["items"] {
  const usable = player.items.flatMap(({ item, count }) => {
    const use = content.items[item]?.battle;
    return use ? [{ item, skill: use.skill, count: Math.min(count, use.carry) }] : [];
  });
  return usable.slice(0, MAX_CARRIED_KINDS);
}

export interface BattleRecords {
  battle: Battle;
  players: readonly Player[];
  /** Between these players. */
  meetings: readonly Rows["meetings"][];
  /** Of the settled battles of the same run. */
  earlier: readonly Rows["entrants"][];
}

export function settleBattle(
  { battle, players, meetings, earlier }: BattleRecords,
  ending: Ending,
  occasion: Occasion,
): Ruling<Rewards, "battle_over"> {
  if (battle.status !== "running") return { refusal: "battle_over" };
  const { entrants, playerIds, result } = ending;
  const { content, now, random } = occasion;
  const day = dayOf(now);
  const changes = close(battle, "settled", now);

  const rewards = playerIds.map((playerId, seat): Reward | null => {
    if (playerId === null) return null;
    // One who dropped in has no row yet.
    const latecomer = { battleId: battle.id, playerId, seat, petId: null };
    const entry = battle.entrants.find((row) => row.playerId === playerId) ?? latecomer;
    const { outcome, spent } = result.seats[seat]!;
    const holdings = refunded(battle, players, playerId, spent, occasion);
    const met = playerIds.map((opponentId, other) => {
      if (opponentId === null || entrants[other]!.team === entrants[seat]!.team) return 0;
      const last = meetings.find((row) => row.playerId === playerId && row.opponentId === opponentId);
      const count = last?.day === day ? last.count : 0;
      changes.push({ table: "meetings", put: { playerId, opponentId, day, count: count + 1 } });
      return count;
    });

    const paid = earlier.reduce((sum, row) => sum + (row.playerId === playerId ? row.exp : 0), 0);
    const earned = earnings(content, ending, seat, { meetings: met, paid }, random);
    const rise = (exp: number): [number, number] => [levelOf(content, exp), levelOf(content, exp + earned.exp)];
    const pet = holdings.player.pets.find(({ id }) => id === entry.petId);
    const reward = { ...earned, levels: rise(holdings.player.exp), petLevels: pet ? rise(pet.exp) : null };
    holdings.gain("exp", earned.exp);
    holdings.gain("gold", earned.gold);
    if (pet) holdings.gainPetExp(pet, earned.exp);
    for (const item of earned.drops) holdings.gainItem(item, 1);
    changes.push(...holdings.changes, { table: "entrants", put: { ...entry, outcome, exp: earned.exp } });
    return reward;
  });
  return { changes, reply: rewards };
}

/** For a battle that is not played to its end: everyone gets back all that they carried, used or not. */
export function callOffBattle(
  { battle, players }: Pick<BattleRecords, "battle" | "players">,
  occasion: Occasion,
  status: "called_off" | "saved" | "failed" = "called_off",
): Ruling<null, "battle_over"> {
  if (battle.status !== "running") return { refusal: "battle_over" };
  const refunds = battle.entrants.flatMap(({ playerId }) => refunded(battle, players, playerId, {}, occasion).changes);
  return { changes: [...close(battle, status, occasion.now), ...refunds], reply: null };
}

function close(
  { entrants: _entrants, escrow: _escrow, ...row }: Battle,
  status: Battle["status"],
  now: number,
): Change[] {
  return [
    { table: "battles", put: { ...row, status, endedAt: now } },
    { table: "escrow", remove: { battleId: row.id } },
  ];
}

function refunded(
  battle: Battle,
  players: readonly Player[],
  playerId: string,
  spent: Readonly<Record<string, number>>,
  occasion: Occasion,
): Holdings {
  const holdings = new Holdings(players.find(({ id }) => id === playerId)!, occasion);
  for (const { item, count } of battle.escrow.filter((row) => row.playerId === playerId)) {
    holdings.gainItem(item, Math.max(count - (spent[item] ?? 0), 0));
  }
  return holdings;
}
