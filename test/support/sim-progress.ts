// Small content and records for the rules of what players keep.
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
    items: { potion: { battle: { skill: "potion", carry: 2 } }, egg: { hatches: ["fox", "owl", "elk"] } },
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
    world: { hourMs: 60_000, idleHours: 5, cadence: { publishLobbies: 250, matchQueues: 1000, freeIdleSeats: 60_000 } },
    progress: {
      levels: new Array(MAX_LEVEL - 1).fill(100),
      player: { base: { hp: 300, atk: 100 }, growth: { hp: 10 } },
      start: { gold: 50, items: [{ item: "potion", count: 3 }] },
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

export function occasionOf({ now = 1000, seed = "seed" }: Raw = {}) {
  return { content, now, random: createRandom(String(seed)), cause: "test" };
}

export function playerOf(id: string, { items = {}, pets = ["fox"], ...rest }: Raw = {}) {
  return {
    id,
    version: 0,
    name: id,
    exp: 0,
    gold: 0,
    fightingPet: `${id}0`,
    pets: (pets as string[]).map((species, index) => ({ id: id + index, playerId: id, species, exp: 0, hatchedAt: 0 })),
    items: Object.entries(items).map(([item, count]) => ({ playerId: id, item, count })),
    ...rest,
  };
}

/** The rows that a ruling puts into one table. */
export function rowsOf({ changes }: Raw, table: string): Raw[] {
  return (changes as Raw[]).filter((change) => change.table === table && change.put).map(({ put }) => put);
}

export function ledgerOf(ruling: Raw) {
  return rowsOf(ruling, "ledger").map(({ playerId, asset, amount }) => `${playerId} ${asset} ${amount}`);
}
