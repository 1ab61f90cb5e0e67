// The server is killed again and again while players list, bid and claim as fast as they can.
import { randomUUID } from "node:crypto";
import Database from "better-sqlite3";
import { afterAll, expect, it } from "vitest";
import { createAdmin, leastBid } from "../src/client/index.ts";
import { between, createRandom } from "../src/sim/core/random.ts";
import { count } from "./support/counts.ts";
import { closeSessions, connect, eventually } from "./support/players.ts";
import { ADMIN_PASSWORD, startServer } from "./support/server.ts";
import { loadShipped } from "./support/shipped.ts";

const PLAYERS = 5;
const [GOLD, STONES] = [1_000_000, 500];

let server;
afterAll(() => {
  closeSessions();
  return server?.stop();
});

it(
  "an auction survives kill -9 at any point, with every item, bid and sale intact",
  async () => {
    const content = await loadShipped();
    const random = createRandom("kills");
    server = await startServer({
      edit(home) {
        home.set("world.yaml", { "world.cadence.callAuction": 250 });
        home.set("progress.yaml", { "progress.auction.mostCalls": 3, "progress.start": { gold: GOLD } });
      },
    });
    const admin = () => createAdmin(server.address, ADMIN_PASSWORD);
    const logins = await admin()("testAccounts", { count: PLAYERS });
    const items = [{ item: "starStone", count: STONES }];
    await admin()("sendGift", { key: randomUUID(), to: logins.map(({ name }) => name), subject: "Stones", items });

    /** By lot: the highest bid that the server has confirmed. */
    const confirmed = new Map();
    let answers = 0;
    async function trade({ session }) {
      const quietly = (change) =>
        change.catch((refusal) => (session.lobby.status === "open" ? undefined : Promise.reject(refusal)));
      for (; ; answers++) {
        const { lots, own } = await session.lobby.request("watchAuction");
        if (!own) await quietly(session.change("listLot", { item: "starStone", count: 2, price: 20 }));
        const [lot] = lots;
        const gold = lot && leastBid(content, lot);
        if (gold < 2000 && (await quietly(session.change("bid", { lot: lot.id, gold }))) === null)
          confirmed.set(lot.id, Math.max(gold, confirmed.get(lot.id) ?? 0));
        const [letter] = (await session.lobby.request("mail")).letters.filter(({ isRead }) => !isRead);
        if (letter) await session.change("claimLetter", { letter: letter.id });
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    }

    const database = new Database(server.home.database, { readonly: true });
    const value = (sql, ...values) =>
      database
        .prepare(sql)
        .pluck()
        .get(...values) ?? 0;
    const sales = () => value("SELECT count(DISTINCT cause) FROM ledger WHERE cause LIKE 'lot:%'");
    for (let kill = 1; kill <= count(3, 40); kill++) {
      const players = await Promise.all(logins.map((login) => connect(server.address, login)));
      const trading = Promise.allSettled(players.map(trade));
      const sold = sales();
      await eventually(sales).toBeGreaterThan(sold);
      const enough = answers + between(random, 1, 60);
      await eventually(() => answers).toBeGreaterThanOrEqual(enough);
      await server.kill("SIGKILL");
      closeSessions();
      await trading;

      const stones = ["items", "attachments", "lots"].map((table) => value(`SELECT sum(count) FROM ${table}`));
      expect(stones[0] + stones[1] + stones[2]).toBe(PLAYERS * STONES);
      const gold =
        value("SELECT sum(gold) FROM players") +
        value("SELECT sum(gold) FROM letters") +
        value("SELECT sum(bid) FROM lots");
      const fees = value(
        "SELECT sum((-amount * 5 + 99) / 100) FROM ledger WHERE cause LIKE 'lot:%' AND asset = 'gold' AND amount < 0",
      );
      expect(gold + fees).toBe(PLAYERS * GOLD);
      for (const [lot, bid] of confirmed) {
        const paid = value(
          "SELECT -amount FROM ledger WHERE cause = ? AND asset = 'gold' AND amount < 0",
          `lot:${lot}`,
        );
        expect(paid + value("SELECT bid FROM lots WHERE id = ?", lot), lot).toBeGreaterThanOrEqual(bid);
      }
      server = await startServer({ home: server.home });
      expect(await admin()("audit")).toEqual({ players: PLAYERS, faulty: 0, faults: [] });
    }
    database.close();
  },
  count(120_000, 900_000),
);
