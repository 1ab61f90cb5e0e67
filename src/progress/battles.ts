// A battle's two writes. Opening puts carried items in escrow; settling, or calling off, empties it exactly once.
import type { BotLevel, Entrant, Kit, Result } from "../sim/core/mode.ts";
import { oneOf } from "../sim/core/random.ts";
import { Holdings } from "./holdings.ts";
import { kitOf } from "./kit.ts";
import { levelOf } from "./levels.ts";
import { fightingPetOf } from "./pets.ts";
import type { Battle, Change, Occasion, Player, Rows, Ruling } from "./records.ts";
import { type Earnings, earnings } from "./rewards.ts";

const DAY_MS = 86_400_000;
const MAX_CARRIED_KINDS = 6;

export interface Lineup {
  id: string;
  mode: string;
  map: string;
  usesPets: boolean;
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
  const { id, mode, map, usesPets } = lineup;
  const row = { id, version: 0, mode, map, contentHash: content.hash, startedAt: now, endedAt: null };
  const changes: Change[] = [{ table: "battles", put: { ...row, status: "running" } }];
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
}

export function settleBattle(
  { battle, players, meetings }: BattleRecords,
  entrants: readonly Entrant[],
  result: Result,
  occasion: Occasion,
): Ruling<Rewards, "battle_over"> {
  if (battle.status !== "running") return { refusal: "battle_over" };
  const { content, now, random } = occasion;
  const day = dayOf(now);
  const changes = close(battle, "settled", now);

  const rewards = entrants.map((_, seat): Reward | null => {
    const entry = battle.entrants.find((candidate) => candidate.seat === seat);
    if (!entry) return null;
    const { playerId } = entry;
    const { outcome, spent } = result.seats[seat]!;
    const holdings = refunded(battle, players, playerId, spent, occasion);
    const met: number[] = [];
    for (const { seat: other, playerId: opponentId } of battle.entrants) {
      if (entrants[other]!.team === entrants[seat]!.team) continue;
      const last = meetings.find((row) => row.playerId === playerId && row.opponentId === opponentId);
      met[other] = last?.day === day ? last.count : 0;
      changes.push({ table: "meetings", put: { playerId, opponentId, day, count: met[other] + 1 } });
    }

    const earned = earnings(content, entrants, result, seat, met, random);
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

/** For a battle that cannot be finished: everyone gets back all that they carried, used or not. */
export function callOffBattle({ battle, players }: BattleRecords, occasion: Occasion): Ruling<null, "battle_over"> {
  if (battle.status !== "running") return { refusal: "battle_over" };
  const refunds = battle.entrants.flatMap(({ playerId }) => refunded(battle, players, playerId, {}, occasion).changes);
  return { changes: [...close(battle, "called_off", occasion.now), ...refunds], reply: null };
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
