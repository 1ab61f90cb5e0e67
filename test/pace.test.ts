// What the content in data/ promises about progress: its pace, and that the odds shown are the odds rolled.
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { playBattle } from "../src/cli/simulate/battle.ts";
import { createAccount } from "../src/db/accounts.ts";
import { act } from "../src/db/acts.ts";
import { auditLedger } from "../src/db/audit.ts";
import * as battles from "../src/db/battles.ts";
import { Keeper, occasion } from "../src/db/keeper.ts";
import { openSqliteStore } from "../src/db/sqlite/store.ts";
import { outfitOf } from "../src/progress/bag.ts";
import { lessonFor, raiseIq } from "../src/progress/care.ts";
import { contentOf } from "../src/progress/content.ts";
import { Holdings } from "../src/progress/holdings.ts";
import { expAt, isAtCap, levelOf } from "../src/progress/levels.ts";
import { merge, mergeOdds } from "../src/progress/merging.ts";
import { fightingPetOf, isInUse, starters } from "../src/progress/pets.ts";
import { taskBoard } from "../src/progress/tasks.ts";
import { artillery } from "../src/sim/artillery/mode.ts";
import { createRandom } from "../src/sim/core/random.ts";
import { msOf } from "../src/sim/core/time.ts";
import { count, LONG } from "./support/counts.ts";
import { createHome } from "./support/server.ts";
import { loadShipped } from "./support/shipped.ts";
import { holdingsOf } from "./support/sim-progress.ts";
import { range } from "./support/sim-property.ts";

const content = await loadShipped();
const HOUR_MS = 3_600_000;
/** Spent in menus between two battles. */
const PAUSE_MS = 20_000;

// The Store's rules draw their seeds, and ids, from here. Counting makes every run of this file the same.
vi.mock("node:crypto", async (original) => {
  let drawn = 0;
  return { ...(await original()), randomUUID: () => `id ${drawn++}` };
});

describe("a new player", () => {
  const home = createHome();
  const tables = contentOf(content, artillery());
  const rules = artillery().rules(tables);
  const maps = artillery().maps(tables);
  let keeper;
  let serial = 0;
  beforeAll(async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: 0 });
    keeper = new Keeper(await openSqliteStore(home.database));
  });
  afterAll(async () => {
    vi.useRealTimers();
    await keeper.store.close();
    home.remove();
  });

  async function newcomer(species) {
    const name = `player ${serial++}`;
    const { reply } = await createAccount(
      keeper,
      () => content,
      { name, nameKey: name, passwordHash: null },
      { species },
    );
    const { id } = reply;
    return {
      id,
      look: async () => new Holdings((await keeper.read().players([id]))[0], occasion(content, "")),
      ask: (name, payload) =>
        act(keeper, () => content, { id, test: false }, name, { ...payload, key: String(serial++) }),
    };
  }

  /** Against a bot, which pays least. The player aims as well as it does, unless `outcome` says how it went. */
  async function duel({ id: playerId }, outcome = undefined) {
    const id = `battle ${serial++}`;
    const map = Object.keys(maps)[serial % Object.keys(maps).length];
    const seats = [
      { team: 0, playerId },
      { team: 1, bot: "normal" },
    ];
    const { reply: entrants } = await battles.open(keeper, content, {
      id,
      runId: id,
      mode: "artillery",
      map,
      usesPets: true,
      seats,
    });
    const setup = { map, format: Object.keys(maps[map].formats)[0], seed: id, wind: 0.08 };
    const { result } = playBattle(rules, {
      ...setup,
      entrants: entrants.map((entrant) => ({ ...entrant, bot: "normal" })),
    });
    Object.assign(result.seats[0], outcome);
    vi.setSystemTime(Date.now() + msOf(result.ticks) + PAUSE_MS);
    return (
      await battles.settle(keeper, () => content, id, { entrants, playerIds: [playerId, null], result, usesPets: true })
    ).reply[0];
  }

  /** Does what the screens suggest, and saves nothing for the merge: spare gold goes on gear and training. */
  async function potter({ look, ask }) {
    const holdings = await look();
    const { exp, gold, items, pets } = holdings.player;
    const pet = fightingPetOf(holdings.player);
    for (const { task, status } of taskBoard(holdings)) if (status === "done") await ask("claimTask", { task });
    for (const { item } of items) {
      const { hatches, food, teaches } = content.items[item];
      if (hatches) await ask("hatch", { item });
      if (food && (food.exp > 0 || pet.happy < 110)) await ask("feed", { pet: pet.id, item, count: 1 });
      if (teaches && holdings.count(item) >= lessonFor(content, pet.iq).items)
        await ask("raiseIq", { pet: pet.id, item });
    }
    const idle = pets.find((other) => !isInUse(holdings.player, other));
    if (idle && pets.filter(({ assists }) => assists).length < 2) await ask("assist", { pet: idle.id, assists: true });
    const outfit = outfitOf(content, items);
    const upgrade = Object.entries(content.wares).find(([, { item, level, price }]) => {
      const { gear } = content.items[item];
      return (
        gear &&
        level <= levelOf(content, exp) &&
        price <= gold &&
        gear.level > (content.items[outfit[gear.slot]]?.gear.level ?? 0)
      );
    });
    if (upgrade) {
      await ask("buy", { ware: upgrade[0], count: 1 });
      await ask("equip", upgrade[1]);
    } else {
      const { reply: offer } = await ask("train", { pet: pet.id });
      if (offer) await ask("endTraining", { pet: pet.id, accept: offer.magic + 5 * offer.physique > 0 });
    }
  }

  test("gains a level in a first battle that is lost without a hit, and nothing from a second", async () => {
    const player = await newcomer(undefined);
    const blank = { outcome: "loss", taken: [0, 0] };
    expect((await duel(player, blank)).levels).toEqual([1, 2]);
    expect((await duel(player, blank)).exp).toBe(0);
  });

  test.each(starters(content).slice(0, count(1, 3)))(
    "with %s has three pets within an hour, and can merge on reaching level 30",
    async (species) => {
      const player = await newcomer(species);
      const start = Date.now();
      const hours = [];
      await potter(player);
      const { levels } = await duel(player);
      expect(levels[1]).toBeGreaterThan(levels[0]);
      let fought = 1;
      for (; !isAtCap(content, fightingPetOf((await player.look()).player)); fought++) {
        await potter(player);
        await duel(player);
        if (Date.now() - start < (hours.length + 1) * HOUR_MS) continue;
        const { exp, pets } = (await player.look()).player;
        hours.push({ level: levelOf(content, exp), pets: pets.length });
      }
      await potter(player);
      const holdings = await player.look();
      const spare = holdings.player.pets.find((pet) => !isInUse(holdings.player, pet));
      const { reply } = await player.ask("merge", {
        pet: holdings.player.fightingPet,
        stone: "starStone",
        given: [spare.id],
      });
      if (LONG) console.log(species, { fought, hoursToMerge: (Date.now() - start) / HOUR_MS, hours });

      expect(hours[0].pets).toBeGreaterThanOrEqual(3);
      expect(reply.odds).toBeGreaterThanOrEqual(90);
      expect(hours.length, "hours to the first merge").toSatisfy((length) => length >= 3 && length <= 10);
      expect((await auditLedger(keeper.store)).faults).toEqual([]);
    },
    300_000,
  );
});

describe("measured odds are the shown ones", () => {
  const TRIES = count(2000, 100_000);
  const random = createRandom("odds");
  const owner = (pets) =>
    holdingsOf(
      { pets, items: { primer: 9, starStone: 1, sunStone: 1 } },
      { content: { ...content, tasks: {} }, random },
    );

  /** To within four standard errors, which is exactly for odds of 100. */
  function expectRate(percent, attempt) {
    const share = percent / 100;
    const measured = range(TRIES).filter(attempt).length / TRIES;
    expect(Math.abs(measured - share)).toBeLessThanOrEqual(4 * Math.sqrt((share * (1 - share)) / TRIES));
  }

  test.each([
    [19, 100],
    [20, 80],
    [39, 70],
    [55, 50],
    [89, 20],
    [90, 10],
    [99, 10],
  ])("at IQ %d: %d in 100", (iq, odds) => {
    expect(lessonFor(content, iq).odds).toBe(odds);
    expectRate(odds, () => {
      const holdings = owner([{ iq }]);
      raiseIq(holdings, { pet: "ann0", item: "primer" });
      return holdings.pet("ann0").iq === iq + 1;
    });
  });

  test.each([
    [0, "starStone", [{}], 90],
    [0, "starStone", [{}, {}], 96],
    [1, "starStone", [{}], 60],
    [1, "sunStone", [{ quality: 2, exp: expAt(content, 10) }], 87],
    [2, "starStone", [{}], 35],
  ])("for a merge at %d stars with a %s and %j: %d in 100", (stars, stone, spare, odds) => {
    const pets = [{ stars, exp: expAt(content, 90) }, ...spare];
    const [pet, ...given] = owner(pets).player.pets;
    expect(mergeOdds(content, pet, stone, given)).toBe(odds);
    expectRate(odds, () => {
      const holdings = owner(pets);
      merge(holdings, { pet: pet.id, stone, given: given.map(({ id }) => id) }, []);
      return holdings.pet(pet.id).stars === stars + 1;
    });
  });
});
