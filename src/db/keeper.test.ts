import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import Database from "better-sqlite3";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { psql } from "../../test/support/daemons.ts";
import { createHome, POSTGRES } from "../../test/support/server.ts";
import { loadContent } from "../content/load.ts";
import { Holdings } from "../progress/holdings.ts";
import { hatch } from "../progress/pets.ts";
import { shippedModes } from "../schema/modes.ts";
import { createAccount } from "./accounts.ts";
import * as battles from "./battles.ts";
import { Keeper, occasion } from "./keeper.ts";
import { openStore } from "./open.ts";
import { openSqliteStore } from "./sqlite/store.ts";
import { auditBattle } from "./test-accounts.ts";

const home = createHome();
let store;
let keeper;
let content;

beforeAll(async () => {
  const items = [
    { item: "egg", count: 1 },
    { item: "potion", count: 3 },
  ];
  home.set("progress.yaml", {
    "progress.start.items": items,
    "progress.rewards.drops": [{ item: "egg", percent: 100 }],
  });
  ({ content } = await loadContent(
    home.dataDir,
    shippedModes().map((wire) => wire.mode),
  ));
  store = await openStore(home.database, { exclusive: true });
  keeper = new Keeper(store);
});

afterAll(async () => {
  await store.close();
  home.remove();
});

async function newPlayer(name = randomUUID()) {
  const outcome = await createAccount(keeper, () => content, { name, nameKey: name, passwordHash: null }, {});
  return outcome.reply?.id ?? outcome.refusal;
}

const playerOf = async (id) => (await keeper.read().players([id]))[0];
const countOf = (player, item) => player.items.find((stack) => stack.item === item)?.count ?? 0;
const hatchWith = (by, id, key) =>
  by.changePlayer(id, key, (player) => hatch(new Holdings(player, occasion(content, "hatch")), { item: "egg" }));

function giveGold(by, id, amount, key = randomUUID()) {
  return by.changePlayer(id, key, (player) => {
    const holdings = new Holdings(player, occasion(content, "gift"));
    holdings.gain("gold", amount);
    return { changes: holdings.changes, reply: holdings.player.gold };
  });
}

async function openDuel() {
  const ids = [await newPlayer(), await newPlayer()];
  const seats = ids.map((playerId, team) => ({ playerId, team }));
  const lineup = { id: randomUUID(), runId: randomUUID(), mode: "artillery", map: "meadow", usesPets: true, seats };
  const { reply: entrants } = await battles.open(keeper, content, lineup);
  const seat = (outcome, taken, spent) => ({ outcome, quit: false, taken, spent, stats: {} });
  const result = { ticks: 900, seats: [seat("win", [0, 1], { potion: 1 }), seat("loss", [0.5, 0], {})] };
  return {
    id: lineup.id,
    ids,
    settle: (by = keeper) =>
      battles.settle(by, () => content, lineup.id, { entrants, playerIds: ids, result, usesPets: true }),
  };
}

describe("a player's requests", () => {
  it("let one of 50 uses of one item succeed, even through keepers that know nothing of each other", async () => {
    const id = await newPlayer();
    const outcomes = await Promise.all(
      Array.from({ length: 50 }, (_, n) => hatchWith(new Keeper(store), id, `key ${n}`)),
    );
    expect(outcomes.filter((outcome) => "reply" in outcome)).toHaveLength(1);
    expect(outcomes.filter((outcome) => outcome.refusal === "no_such_item")).toHaveLength(49);
    expect((await playerOf(id)).pets).toHaveLength(2);
  });

  it("are applied once for each key, and a repeat gets the first reply even if the rule would now refuse", async () => {
    const id = await newPlayer();
    expect(await hatchWith(keeper, id, "same")).toEqual(await hatchWith(keeper, id, "same"));
    expect(await giveGold(keeper, id, 5, "gift")).toEqual(await giveGold(keeper, id, 5, "gift"));
    expect(await playerOf(id)).toMatchObject({ gold: content.progress.start.gold + 5, pets: { length: 2 } });
  });

  it("do not share keys with another player's", async () => {
    const [first, second] = [await newPlayer(), await newPlayer()];
    expect((await hatchWith(keeper, first, "key")).reply.pet).not.toBe(
      (await hatchWith(keeper, second, "key")).reply.pet,
    );
  });

  it("run in the order in which they came", async () => {
    const id = await newPlayer();
    const outcomes = await Promise.all(Array.from({ length: 20 }, () => giveGold(keeper, id, 1)));
    expect(outcomes.map(({ reply }) => reply - content.progress.start.gold)).toEqual(outcomes.map((_, n) => n + 1));
  });

  it("keep each balance equal to its ledger, however they interleave", async () => {
    const gift = fc.record({ by: fc.nat(2), to: fc.nat(1), amount: fc.integer({ min: 1, max: 99 }), key: fc.nat(5) });
    const property = fc.asyncProperty(fc.array(gift, { maxLength: 15 }), async (gifts) => {
      const ids = [await newPlayer(), await newPlayer()];
      const keepers = [keeper, new Keeper(store), new Keeper(store)];
      await Promise.all(gifts.map(({ by, to, amount, key }) => giveGold(keepers[by], ids[to], amount, String(key))));
      for (const [index, id] of ids.entries()) {
        const [entries] = await store.read({ table: "ledger", where: { playerId: id, asset: "gold" } });
        expect((await playerOf(id)).gold).toBe(entries.reduce((sum, { amount }) => sum + amount, 0));
        expect(entries).toHaveLength(1 + new Set(gifts.filter(({ to }) => to === index).map(({ key }) => key)).size);
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 15 });
  });

  it("give a name to one of those who ask for it at once", async () => {
    const answers = await Promise.all(Array.from({ length: 10 }, () => newPlayer("wanted")));
    expect(answers.filter((answer) => answer === "name_taken")).toHaveLength(9);
  });
});

describe("a battle", () => {
  it("holds carried items in escrow, and pays once however often it is settled", async () => {
    const { id, ids, settle } = await openDuel();
    expect(countOf(await playerOf(ids[0]), "potion")).toBe(1);
    expect(await auditBattle(store, id)).toContain("is running");

    const [first, ...repeats] = await Promise.all([settle(), settle(), settle(new Keeper(store))]);
    expect(repeats).toEqual([first, first]);
    expect(await battles.callOff(keeper, content, id, "closed")).toEqual({ refusal: "battle_over" });
    const [winner, loser] = await Promise.all(ids.map(playerOf));
    expect([winner.exp, winner.pets[0].exp, countOf(winner, "egg"), countOf(winner, "potion")]).toEqual([26, 26, 2, 2]);
    expect([loser.exp, countOf(loser, "potion")]).toEqual([3, 3]);
    expect(await auditBattle(store, id)).toBeUndefined();
  });

  it("is caught by the audit if it was paid twice", async () => {
    const { id, ids, settle } = await openDuel();
    await settle();
    const entry = { playerId: ids[0], asset: "exp", amount: 26, cause: battles.battleCause(id), at: 0 };
    await store.commit({ key: randomUUID(), expect: [], changes: [{ table: "ledger", put: entry }], reply: null });
    expect(await auditBattle(store, id)).toContain("paid [26,26]");
  });

  it("stores neither exp nor items when the write of an item fails, and spares the commits beside it", async () => {
    const { id, ids, settle } = await openDuel();
    const bystander = await newPlayer();
    const before = await playerOf(ids[0]);
    const sql = (statement) =>
      POSTGRES ? psql(home.database, statement) : new Database(home.database).exec(statement).close();
    sql(
      POSTGRES
        ? "ALTER TABLE items ADD CONSTRAINT broken CHECK (item <> 'egg' OR count < 2) NOT VALID"
        : "CREATE TRIGGER broken BEFORE UPDATE ON items WHEN new.item = 'egg' BEGIN SELECT RAISE(FAIL, 'broken'); END",
    );
    const [settled, gift] = await Promise.allSettled([settle(), giveGold(keeper, bystander, 1)]);
    sql(POSTGRES ? "ALTER TABLE items DROP CONSTRAINT broken" : "DROP TRIGGER broken");

    expect([settled.reason.message, gift.status]).toEqual([expect.stringContaining("broken"), "fulfilled"]);
    expect(await playerOf(ids[0])).toEqual(before);
    await settle();
    expect(await auditBattle(store, id)).toBeUndefined();
  });

  it("gives everything back when it is called off, and cannot be paid afterwards", async () => {
    const { id, ids, settle } = await openDuel();
    expect(await battles.callOff(keeper, content, id, "closed")).toEqual({ reply: null });
    expect(await settle()).toEqual({ refusal: "battle_over" });
    expect(await playerOf(ids[0])).toMatchObject({
      exp: 0,
      items: [
        { item: "egg", count: 1 },
        { item: "potion", count: 3 },
      ],
    });
  });
});

describe.skipIf(POSTGRES)("the file", () => {
  it("answers reads while another connection holds the lock, and commits afterwards", async () => {
    const id = await newPlayer();
    const other = new Database(home.database).exec("BEGIN IMMEDIATE");
    const gift = giveGold(keeper, id, 7);
    for (let read = 0; read < 20; read++) expect((await playerOf(id)).gold).toBe(content.progress.start.gold);
    other.exec("COMMIT").close();
    expect(await gift).toEqual({ reply: content.progress.start.gold + 7 });
  });

  it("is for its owner's eyes only, and carries its format's number", () => {
    expect(statSync(home.database).mode & 0o077).toBe(0);
    const other = new Database(home.database);
    expect(other.pragma("user_version", { simple: true })).toBeGreaterThan(0);
    other.close();
  });

  it("is refused when a later version wrote it", async () => {
    const file = `${home.dir}/later.db`;
    new Database(file).exec("PRAGMA user_version = 999").close();
    await expect(openSqliteStore(file)).rejects.toThrow(/format 999/);
  });
});

describe("a query", () => {
  it("takes ranges, lists, an order and a limit", async () => {
    const playerId = await newPlayer();
    const entry = (at) => ({ table: "ledger", put: { playerId, asset: "gold", amount: 0, cause: "query", at } });
    await store.commit({ key: randomUUID(), expect: [], changes: [3, 1, 4, 5, 2].map(entry), reply: null });
    const times = async (at, rest = {}) => {
      const [rows] = await store.read({ table: "ledger", where: { playerId, cause: "query", at }, ...rest });
      return rows.map((row) => row.at);
    };
    expect(await times({ from: 2, to: 4 }, { order: { at: "up" } })).toEqual([2, 3, 4]);
    expect(await times({ to: 4 }, { order: { at: "down" }, limit: 2 })).toEqual([4, 3]);
    expect(await times({ from: undefined })).toHaveLength(5);
    expect(await times([])).toEqual([]);
    expect(await times([5, 9, 1], { order: { at: "up" } })).toEqual([1, 5]);
    expect(await store.read({ table: "players", where: { id: "a\0b" } })).toEqual([[]]);
  });
});
