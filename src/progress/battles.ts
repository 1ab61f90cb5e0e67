// A battle's two writes. Opening puts carried items in escrow; settling, or calling off, empties it exactly once.
import type { BotLevel, Entrant, Kit } from "../sim/core/mode.ts";
import { oneOf } from "../sim/core/random.ts";
import { tire } from "./care.ts";
import { lookUp } from "./content.ts";
import { Holdings } from "./holdings.ts";
import { kitOf, kitWith } from "./kit.ts";
import { levelOf, petLevelOf } from "./levels.ts";
import { fightingPetOf } from "./pets.ts";
import { type Battle, type Change, dayOf, type Occasion, type Player, type Rows, type Ruling } from "./records.ts";
import { type Earnings, type Ending, earnings, type History } from "./rewards.ts";
import { boostOf } from "./stacks.ts";
import { credit } from "./tasks.ts";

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
    const items = carried(holdings);
    for (const { item, count } of items) {
      holdings.moveItem(item, -count);
      changes.push({ table: "escrow", put: { battleId: id, playerId: player.id, item, count } });
    }
    changes.push(...holdings.changes);
    return { ...entrant, kit: { ...kitWith(content, holdings.player, pet), items } };
  });
  return { changes, reply: entrants };
}

function carried(holdings: Holdings): Kit["items"] {
  const usable = holdings.player.items.flatMap(({ item }) => {
    const use = holdings.occasion.content.items[item]?.battle;
    const count = holdings.count(item);
    return use && count > 0 ? [{ item, skill: use.skill, count: Math.min(count, use.carry) }] : [];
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
  const { now } = occasion;
  const day = dayOf(now);
  const changes = close(battle, "settled", now);

  const rewards = playerIds.map((playerId, seat): Reward | null => {
    if (playerId === null) return null;
    // One who dropped in has no row yet.
    const latecomer = { battleId: battle.id, playerId, seat, petId: null };
    const entry = battle.entrants.find((row) => row.playerId === playerId) ?? latecomer;
    const { outcome, quit, spent } = result.seats[seat]!;
    const holdings = refunded(battle, players, playerId, spent, occasion);
    const met = playerIds.map((opponentId, other) => {
      if (opponentId === null || entrants[other]!.team === entrants[seat]!.team) return 0;
      const last = meetings.find((row) => row.playerId === playerId && row.opponentId === opponentId);
      const count = last?.day === day ? last.count : 0;
      changes.push({ table: "meetings", put: { playerId, opponentId, day, count: count + 1 } });
      return count;
    });

    const paid = earlier.reduce((sum, row) => sum + (row.playerId === playerId ? row.exp : 0), 0);
    const reward = pay(holdings, entry.petId, ending, seat, { meetings: met, paid });
    credit(
      holdings,
      "useItem",
      Object.values(spent).reduce((sum, count) => sum + count, 0),
    );
    if (!quit) credit(holdings, "battle", 1, battle.mode);
    if (!quit && outcome === "win") credit(holdings, "win", 1, battle.mode);
    changes.push(...holdings.changes, { table: "entrants", put: { ...entry, outcome, exp: reward.exp } });
    return reward;
  });
  return { changes, reply: rewards };
}

function pay(holdings: Holdings, petId: string | null, ending: Ending, seat: number, history: History): Reward {
  const { player } = holdings;
  const { content, random } = holdings.occasion;
  const pet = player.pets.find(({ id }) => id === petId);
  const [level, petLevel] = [levelOf(content, player.exp), pet ? petLevelOf(content, pet) : 0];
  const favours = { boost: boostOf(content, player.items), isNew: player.exp === 0 };
  const earned = earnings(content, ending, seat, { ...history, ...favours }, random);
  holdings.gain("exp", earned.exp);
  holdings.gain("gold", earned.gold);
  if (pet) {
    holdings.gainPetExp(pet, earned.exp);
    tire(holdings, pet);
  }
  for (const item of earned.drops) holdings.gainItem(item, 1);
  const petLevels: Reward["petLevels"] = pet ? [petLevel, petLevelOf(content, pet)] : null;
  return { ...earned, levels: [level, levelOf(content, player.exp)], petLevels };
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
    const used = Math.min(lookUp(spent, item) ?? 0, count);
    holdings.enter(`item:${item}`, -used);
    holdings.moveItem(item, count - used);
  }
  return holdings;
}
