// Random commands from several players at once, through two keepers that know nothing of each other, on a Store that fails.
import { randomUUID } from "node:crypto";
import { setImmediate as yieldTurn } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { count } from "../../test/support/counts.ts";
import { createHome } from "../../test/support/server.ts";
import { loadShipped } from "../../test/support/shipped.ts";
import { range } from "../../test/support/sim-property.ts";
import { leastBid } from "../progress/auction.ts";
import { outfitOf } from "../progress/bag.ts";
import { Holdings } from "../progress/holdings.ts";
import { expAt } from "../progress/levels.ts";
import { BAG_SLOTS, slotsUsed } from "../progress/stacks.ts";
import { taskBoard } from "../progress/tasks.ts";
import { between, chance, createRandom, oneOf } from "../sim/core/random.ts";
import { createAccount } from "./accounts.ts";
import { ACTS, act } from "./acts.ts";
import { callRound, readQueue } from "./auction.ts";
import { auditLedger } from "./audit.ts";
import * as battles from "./battles.ts";
import { Keeper, occasion } from "./keeper.ts";
import { sendGift } from "./mail.ts";
import { openStore } from "./open.ts";
import { ownedButMissing } from "./owned.ts";
import { StoreUnavailable } from "./store.ts";
import { purgeTestAccounts } from "./test-accounts.ts";

const content = await loadShipped();
const current = () => content;
const home = createHome();
let store;

beforeAll(async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  store = await openStore(home.database);
});

afterAll(async () => {
  vi.useRealTimers();
  await store.close();
  home.remove();
});

/** Calls overtake each other and fail: a commit sometimes before it is made, and sometimes after. */
function unreliable(random) {
  const stumble = async () => {
    for (let turns = between(random, 0, 3); turns > 0; turns--) await yieldTurn();
    if (chance(random, 4)) throw new StoreUnavailable("injected");
  };
  const around =
    (call) =>
    async (...args) => {
      await stumble();
      const answer = await call(...args);
      await stumble();
      return answer;
    };
  return { read: around(store.read), commit: around(store.commit) };
}

/** Ready to merge, and with a bag that a few more kinds of item will fill. */
async function richPlayer() {
  const keeper = new Keeper(store);
  const name = randomUUID();
  const { reply } = await createAccount(keeper, current, { name, nameKey: name, passwordHash: null }, { test: true });
  await keeper.changePlayer(reply.id, "riches", (player) => {
    const holdings = new Holdings(player, occasion(content, "riches"));
    holdings.gain("exp", 5000);
    holdings.gain("gold", 9000);
    holdings.gainPetExp(holdings.player.pets[0], expAt(content, 30));
    for (const _ of range(4)) holdings.gainPet("jolt");
    for (const item of ["starStone", "primer", "twigSling", "ironSling", "loanedSling"]) holdings.gainItem(item, 3);
    holdings.gainItem("whetstone", 99 * (BAG_SLOTS - 1 - slotsUsed(holdings.player.items)));
    return holdings.ruling(null);
  });
  return reply;
}

/** One payload for any act, made of what the player has at this moment. It is often stale when it is used. */
async function wishOf(name, { id }, players, random) {
  const [player] = await new Keeper(store).read().players([id]);
  const [letters, sales] = await store.read(
    { table: "letters", where: { playerId: id } },
    { table: "sales", where: { playerId: id } },
  );
  const [lot] = await readQueue(store, true, 1);
  const pick = (rows) => oneOf(random, rows.length > 0 ? rows : [{ id: "none" }]);
  const role = { hatch: "hatches", feed: "food", raiseIq: "teaches", equip: "gear", unequip: "gear" }[name] ?? "name";
  const letter = pick(letters).id;
  return {
    key: randomUUID(),
    pet: (["merge", "learnTalent", "train", "endTraining"].includes(name)
      ? player.pets.toSorted((a, b) => b.exp - a.exp)[0]
      : pick(player.pets)
    ).id,
    item: pick(player.items.filter(({ item }) => content.items[item][role])).item ?? "none",
    count: oneOf(random, [1, 1, 2, 150]),
    ware: oneOf(random, Object.keys(content.wares)),
    talent: oneOf(random, Object.keys(content.talents)),
    task: pick(taskBoard(new Holdings(player, occasion(content, ""))).filter(({ status }) => status === "done")).task,
    given: range(between(random, 1, 2)).map(() => pick(player.pets).id),
    ...{ stone: "starStone", accept: chance(random, 50), assists: chance(random, 50), sale: pick(sales).id },
    ...{ lot: lot?.id ?? "none", price: between(random, 1, 99), gold: lot ? leastBid(content, lot) : 1 },
    ...{ letter, letters: [letter], nameKey: oneOf(random, players).name, subject: "Hello", text: "" },
  };
}

/** As a client does: the same request again, until it is answered. */
async function insist(request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (error.message !== "injected") throw error;
    }
  }
}

const WORLD = {
  round: (anyKeeper, _players, random) => {
    const round = between(random, 0, 1e9);
    return Promise.all([0, 1].map(() => insist(() => callRound(anyKeeper(), current, true, round))));
  },
  gift: (anyKeeper, players) => {
    const gift = {
      subject: "Gift",
      text: "",
      gold: 5,
      items: [
        { item: "luckyCoin", count: 2 },
        { item: "mint", count: 120 },
      ],
    };
    const key = randomUUID();
    return insist(() =>
      sendGift(
        anyKeeper(),
        content,
        key,
        players.map(({ name }) => name),
        gift,
      ),
    );
  },
  async battle(anyKeeper, players, random) {
    const playerIds = players.slice(0, 2).map(({ id }) => id);
    const seats = playerIds.map((playerId, team) => ({ playerId, team }));
    const lineup = { id: randomUUID(), runId: randomUUID(), mode: "artillery", map: "meadow", usesPets: true, seats };
    const { reply: entrants } = await insist(() => battles.open(anyKeeper(), content, lineup));
    const seat = (outcome) => ({
      outcome,
      quit: false,
      taken: [1, 1],
      spent: { potion: between(random, 0, 1) },
      stats: {},
    });
    const ending = { entrants, playerIds, result: { ticks: 1, seats: [seat("win"), seat("loss")] }, usesPets: true };
    await Promise.all([
      insist(() => battles.settle(anyKeeper(), current, lineup.id, ending)),
      chance(random, 50) && insist(() => battles.callOff(anyKeeper(), content, lineup.id, "failed")),
    ]);
  },
  wait: (_anyKeeper, _players, random) => vi.setSystemTime(Date.now() + oneOf(random, [2e5, 2e6, 9e7])),
};

async function expectSound(players) {
  expect((await auditLedger(store)).faults).toEqual([]);
  for (const { items, pets, fightingPet } of await new Keeper(store).read().players(players.map(({ id }) => id))) {
    expect(slotsUsed(items)).toBeLessThanOrEqual(BAG_SLOTS);
    expect(items.filter((stack) => stack.count <= 0)).toEqual([]);
    expect(items.filter(({ worn }) => worn)).toHaveLength(Object.keys(outfitOf(content, items)).length);
    expect(pets.filter(({ id, assists }) => assists || id === fightingPet).length).toBeLessThanOrEqual(3);
  }
  // The ledger could agree with a sale that made goods out of nothing, so each sale is also summed over both sides.
  const [sums] = await store.read({
    table: "ledger",
    where: { cause: { from: "lot:", to: "lot;" } },
    sum: "amount",
    by: ["cause", "asset"],
  });
  expect(sums.filter(({ asset, amount }) => (asset === "gold" ? amount >= 0 : amount !== 0))).toEqual([]);
}

it("keeps the books whatever players do at once, repeat, or are cut off from", async () => {
  const granted = new Set();
  const names = [
    ...Object.keys(ACTS),
    ...Object.keys(WORLD),
    "bid",
    "bid",
    "listLot",
    "round",
    "round",
    "claimLetter",
    "merge",
  ];
  const command = fc.record({ name: fc.constantFrom(...names), by: fc.nat(2), copies: fc.integer({ min: 1, max: 2 }) });
  const bursts = fc.array(fc.array(fc.noBias(command), { minLength: 8, maxLength: 12 }), {
    minLength: 15,
    maxLength: 20,
  });

  const property = fc.asyncProperty(fc.nat(), bursts, async (seed, script) => {
    await purgeTestAccounts(new Keeper(store));
    const random = createRandom(String(seed));
    const keepers = [new Keeper(unreliable(random)), new Keeper(unreliable(random))];
    const anyKeeper = () => oneOf(random, keepers);
    const players = await Promise.all(range(3).map(richPlayer));
    async function run({ name, by, copies }) {
      if (name in WORLD) return WORLD[name](anyKeeper, players, random);
      const wish = await wishOf(name, players[by], players, random);
      const send = () => insist(() => act(anyKeeper(), current, { id: players[by].id, test: true }, name, wish));
      const replies = (await Promise.all(range(copies).map(send))).filter((outcome) => "reply" in outcome);
      if (replies.length === 0) return;
      granted.add(name);
      for (const again of [...replies, await send()]) expect(again).toEqual(replies[0]);
    }
    for (const burst of script) {
      // The audit must also hold in the middle of it all.
      await Promise.all([...burst.map(run), yieldTurn().then(() => expectSound(players))]);
      await expectSound(players);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: count(6, 200), endOnFailure: true });
  expect([...granted].sort()).toEqual(Object.keys(ACTS).sort());
});

it.each([
  ["gold from nowhere", (player) => ({ table: "players", put: { ...player, gold: player.gold + 1 } }), "of gold"],
  ["a lost item", ({ id }) => ({ table: "items", remove: { playerId: id, item: "primer" } }), "has 0 of item:primer"],
  ["a count below zero", ({ items }) => ({ table: "items", put: { ...items[0], count: -1 } }), "holds -1"],
  ["a copied pet", ({ pets }) => ({ table: "pets", put: { ...pets[0], id: "copy" } }), "has 1 of pet:copy"],
  [
    "an item both in the bag and in a lot",
    ({ id }) => ({
      table: "lots",
      put: {
        id,
        version: 1,
        test: true,
        place: 0,
        sellerId: id,
        item: "primer",
        count: 3,
        price: 1,
        bidderId: null,
        bid: 0,
        calls: 0,
        rounds: 0,
      },
    }),
    "has 6 of item:primer",
  ],
])("the audit finds %s", async (_, tamper, fault) => {
  await purgeTestAccounts(new Keeper(store));
  const [player] = await new Keeper(store).read().players([(await richPlayer()).id]);
  await store.commit({ key: randomUUID(), expect: [], changes: [tamper(player)], reply: null });
  expect((await auditLedger(store)).faults).toContainEqual(expect.stringContaining(fault));
});

it("the audit reaches every player, however many", async () => {
  await purgeTestAccounts(new Keeper(store));
  await Promise.all(range(45).map(richPlayer));
  expect([await auditLedger(store), (await auditLedger(store, false)).players]).toEqual([
    { players: 45, faulty: 0, faults: [] },
    0,
  ]);
});

it("content cannot drop an item that waits in a letter", async () => {
  const { name } = await richPlayer();
  await sendGift(new Keeper(store), content, name, [name], {
    subject: "Gift",
    text: "",
    items: [{ item: "sunStone", count: 1 }],
  });
  const { sunStone: _dropped, ...items } = content.items;
  expect(await ownedButMissing(store, { ...content, items })).toEqual(['the item "sunStone"']);
});

it("a round that read a new lot cannot bring it back once it is withdrawn", async () => {
  await purgeTestAccounts(new Keeper(store));
  const { id } = await richPlayer();
  const ask = (name, wish) => act(new Keeper(store), current, { id, test: true }, name, { key: randomUUID(), ...wish });
  await ask("listLot", { item: "primer", count: 1, price: 5 });
  const overtaken = {
    read: (...queries) => store.read(...queries),
    commit: async (commit) => (await ask("withdrawLot")) && store.commit(commit),
  };
  expect(await callRound(new Keeper(overtaken), current, true, 1)).toEqual({ refusal: "no_such_lot" });
  expect((await auditLedger(store)).faults).toEqual([]);
});
