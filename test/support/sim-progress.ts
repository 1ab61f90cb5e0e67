// Small content and records for the rules of what players keep.
import { mains } from "../../src/progress/care-tables.ts";
import { Holdings } from "../../src/progress/holdings.ts";
import { MAX_LEVEL, TABLES } from "../../src/progress/tables.ts";
import { createRandom } from "../../src/sim/core/random.ts";
import { parseTables, type Raw } from "./sim-content.ts";

const species = {
  look: { body: "blob", crest: "none", colour: "#000000", accent: "#ffffff" },
  base: { magic: 100, physique: 20 },
  growth: { magic: 50 },
  skills: ["a", "b", "c", "d"],
};

/** Each level takes 100 exp. */
export const content = {
  hash: "hash",
  ...parseTables(TABLES, {
    pets: { fox: { ...species, starter: true }, owl: species, elk: species },
    items: {
      potion: { battle: { skill: "potion", carry: 2 }, sells: 5 },
      egg: { hatches: ["fox", "owl", "elk"], qualities: [3, 1] },
      apple: { food: { happy: 20 } },
      bone: { food: { exp: 1000 } },
      book: { teaches: true },
      stone: { stone: {} },
      sword: { gear: { slot: "weapon", adds: { atk: 10 } }, sells: 20 },
      axe: { gear: { slot: "weapon", level: 2, adds: { atk: 20 } } },
      loan: { gear: { slot: "hat", adds: { def: 7 } }, lastsMs: 1000 },
      coin: { boost: 50, lastsMs: 1000 },
    },
    talents: { might: { gold: 100, percent: { atk: 50 } }, haste: { gold: 100, add: { extraTurn: 5 } } },
    wares: {
      potion: { item: "potion", price: 10 },
      egg: { item: "egg", price: 50, stock: 2 },
      axe: { item: "axe", price: 5, level: 2 },
    },
    chat: {
      rate: { times: 8, perMs: 10_000 },
      worldRate: { times: 3, perMs: 10_000 },
      reportRate: { times: 10, perMs: 10_000 },
      farLines: 5,
    },
    relations: { friends: 200, blacklist: 200 },
    quickMatch: {
      teamSizes: [1, 2],
      ratingGap: { atFirst: 100, perSecond: 10 },
      levelGap: { atFirst: 2, perSecond: 1 },
      botsAfterMs: 15_000,
    },
    calendar: { beganMs: 0, daysPerSeason: 25, seasons: [{ name: "Spring" }] },
    weathers: { calm: { wind: 0, weight: 3 }, storm: { wind: 0.2 } },
    world: {
      hourMs: 60_000,
      idleHours: 5,
      cadence: {
        publishLobbies: 250,
        matchQueues: 1000,
        callAuction: 45_000,
        freeIdleSeats: 60_000,
        restockShop: 110_000,
      },
    },
    progress: {
      levels: new Array(MAX_LEVEL - 1).fill(100),
      player: { base: { hp: 300, atk: 100 }, growth: { hp: 10 } },
      start: { gold: 50, items: [{ item: "potion", count: 3 }] },
      care: {
        qualities: [
          { name: "Plain", colour: "#000000", percent: 100, iq: 10, mergeOdds: 0 },
          { name: "Fine", colour: "#000000", percent: 150, iq: 20, mergeOdds: 4 },
        ],
        happiness: { start: 100, least: 50, most: 150, perBattle: 2 },
        iq: new Array(10).fill({ odds: 100, items: 2 }),
        training: { gold: 8, goldPerLevel: 2, attributes: mains(() => ({ down: 3, up: 6, perIq: 1 })) },
        merging: { odds: [90, 60, 35], perExtraPet: 5, perLevel: 0.5, starPercent: 10 },
      },
      auction: { raisePercent: 5, feePercent: 5, mostCalls: 10 },
      rewards: {
        lossPercent: 20,
        teamPercent: 110,
        botPercent: 50,
        repeatPercents: [100, 80, 10],
        goldPerExp: 2,
        drops: [{ item: "egg", percent: 100 }],
      },
    },
  }),
};

export function occasionOf({ now = 1000, seed = "seed", ...rest }: Raw = {}) {
  return { content, now, random: createRandom(String(seed)), cause: "test", ...rest };
}

/** A pet is its species or its own fields, and a stack its count or its own fields. */
export function playerOf(id: string, { items = {}, pets = ["fox"], ...rest }: Raw = {}) {
  return {
    id,
    version: 0,
    name: id,
    exp: 0,
    gold: 0,
    fightingPet: `${id}0`,
    pets: (pets as (string | Raw)[]).map((pet, index) => ({
      ...PLAIN_PET,
      id: id + index,
      playerId: id,
      ...(typeof pet === "string" ? { species: pet } : pet),
    })),
    items: Object.entries<number | Raw>(items).map(([item, stack]) => ({
      ...{ playerId: id, item, count: 1, worn: false, expiresAt: null },
      ...(typeof stack === "number" ? { count: stack } : stack),
    })),
    tasks: [],
    ...rest,
  };
}

const PLAIN_PET = {
  ...{ species: "fox", quality: 0, exp: 0, stars: 0, iq: 10, happy: 100, ...mains(() => 0) },
  ...{ offer: null, talents: [], assists: false, hatchedAt: 0 },
};

/** Ann's, for a rule to work on. */
export function holdingsOf(player: Raw = {}, occasion: Raw = {}) {
  return new Holdings(playerOf("ann", player), occasionOf(occasion));
}

/** The rows that a ruling puts into one table. */
export function rowsOf({ changes }: Raw, table: string): Raw[] {
  return (changes as Raw[]).filter((change) => change.table === table && change.put).map(({ put }) => put);
}

export function ledgerOf(ruling: Raw) {
  return rowsOf(ruling, "ledger").map(({ playerId, asset, amount }) => `${playerId} ${asset} ${amount}`);
}
