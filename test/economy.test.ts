// What players keep, over real sockets.
import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { kitOf, kitWith, LETTER_LIMITS } from "../src/client/index.ts";
import { callRound } from "../src/db/auction.ts";
import { Keeper } from "../src/db/keeper.ts";
import { hostServer } from "./support/hosted.ts";
import {
  connect,
  countOf,
  cut,
  eventually,
  fight,
  fighterOf,
  isActive,
  unhurried,
  verdict,
} from "./support/players.ts";
import { salvo } from "./support/server.ts";
import { range } from "./support/sim-property.ts";
import { record, registered } from "./support/social.ts";

const server = hostServer({
  edit(home) {
    unhurried(home);
    home.set("world.yaml", { "world.cadence.callAuction": 86_400_000 });
  },
});

const nameOf = (player) => player.salvo.login.name;
const ask = (player, name, payload) => player.session.lobby.request(name, payload);
const give = (player, goods, key = randomUUID()) =>
  server.admin("sendGift", { key, to: [nameOf(player)], subject: "Gift", ...goods });
const write = (from, to, rest = {}) =>
  verdict(from.session.change("sendLetter", { to: nameOf(to), subject: "Hi", text: "", ...rest }));
const expectBalanced = async () => expect((await server.admin("audit")).faults).toEqual([]);

async function claimAll(player) {
  for (const { id } of (await ask(player, "mail")).letters) await player.session.change("claimLetter", { letter: id });
}

it("refuses zero, negative, fractional and huge quantities and prices by name", async () => {
  const [player] = await server.players(1);
  const before = await player.profile();
  const requests = [
    ["buy", { ware: "potion" }, "count", "bad_quantity"],
    ["sell", { item: "potion" }, "count", "bad_quantity"],
    ["discard", { item: "potion" }, "count", "bad_quantity"],
    ["feed", { pet: before.fightingPet, item: "apple" }, "count", "bad_quantity"],
    ["listLot", { item: "potion", price: 1 }, "count", "bad_quantity"],
    ["listLot", { item: "potion", count: 1 }, "price", "bad_price"],
    ["bid", { lot: "lot" }, "gold", "bad_price"],
  ];
  for (const [name, payload, field, code] of requests) {
    for (const amount of [0, -1, 1.5, 1e10, 2 ** 53, Number.NaN, Infinity, "1"])
      expect(await verdict(player.session.change(name, { ...payload, [field]: amount })), `${name} ${amount}`).toBe(
        code,
      );
  }
  expect(await verdict(give(player, { items: [{ item: "egg", count: -1 }] }))).toBe("bad_quantity");
  expect(await player.profile()).toEqual(before);
});

it("applies a purchase once through a drop, and holds limited stock against a burst", async () => {
  const [player] = await server.players(1);
  const buying = player.session.change("buy", { ware: "potion", count: 2 });
  await Promise.resolve().then(() => setImmediate(() => cut(player.session.lobby)));
  await buying;
  await eventually(() => player.profile().catch(() => {})).toMatchObject({ gold: 60 });

  await give(player, { gold: 100_000 });
  await player.session.lobby.until(() => true).then(() => claimAll(player));
  const [before, verdicts, after] = [
    await ask(player, "shop"),
    await Promise.all(range(20).map(() => verdict(player.session.change("buy", { ware: "egg" })))),
    await ask(player, "shop"),
  ].map((answer) => answer.stocks?.find(({ ware }) => ware === "egg") ?? answer);
  // The shop may have restocked in the middle of it.
  const most = after.restocksInMs > before.restocksInMs ? 2 : 1;
  expect(verdicts.filter((code) => code === "ok").length).toSatisfy((bought) => bought >= 1 && bought <= most);
  expect(new Set(verdicts)).toEqual(new Set(["ok", "out_of_stock"]));
});

it("takes gear and assistants into battle, spends an item once though its owner sells it, and keeps a fighter from leaving", async () => {
  const players = await server.players(2);
  const { session, profile } = players[0];
  const { fightingPet } = await profile();
  await session.change("buy", { ware: "strawHat" });
  await session.change("equip", { item: "strawHat" });
  const { pet } = await session.change("hatch", { item: "egg" });
  await session.change("assist", { pet, assists: true });
  const links = await fight(players);
  const kept = await profile();
  const content = server.services.library.content();
  const { maxHealth } = fighterOf(links[0]);
  expect(maxHealth).toBe(kitWith(content, kept, kept.pets[0]).attributes.hp);
  expect(maxHealth).toBeGreaterThan(kitOf(content, kept.pets[0].species, 1).attributes.hp + 30);

  await session.change("choosePet", { pet });
  await session.change("assist", { pet: fightingPet, assists: false });
  expect(await verdict(session.change("release", { pet: fightingPet }))).toBe("pet_in_use");

  const active = links.findIndex(isActive);
  const user = players[active];
  const [, sold] = await Promise.all([
    links[active].request("use", { item: "pepper" }),
    verdict(user.session.change("sell", { item: "pepper" })),
  ]);
  await eventually(() => fighterOf(links[active]).anger).toBeGreaterThan(0);
  await expectBalanced();
  await links[active].request("surrender");
  await links[1 - active].until(() => links[1 - active].report);
  expect([sold, countOf(await user.profile(), "pepper"), countOf(await user.profile(), "potion")]).toEqual([
    "no_such_item",
    0,
    3,
  ]);
  expect(await verdict(session.change("release", { pet: fightingPet }))).toBe("ok");
  expect(await ask(players[1 - active], "alerts")).toEqual({ mail: 0, tasks: 1 });
  await expectBalanced();
});

describe("mail", () => {
  it("is announced, filtered and cleaned, and the longest letter fits", async () => {
    const [ann, bob] = await server.players(2);
    const news = record(bob.session.lobby, "stale");
    await write(ann, bob, { subject: "漢".repeat(LETTER_LIMITS.subject), text: "漢".repeat(LETTER_LIMITS.text) });
    await write(ann, bob, { subject: "<b>\u202ea\nb", text: "oh shit\r\n\n<script>\u0000" });
    await eventually(() => news).toEqual([{ what: "mail" }, { what: "mail" }]);
    const { letters } = await ask(bob, "mail");
    expect(letters).toHaveLength(2);
    expect(letters).toContainEqual(
      expect.objectContaining({
        subject: "<b> a b",
        text: "oh ****\n\n<script>",
        sender: { id: ann.id, name: nameOf(ann) },
      }),
    );
    await bob.session.change("openLetter", { letter: letters[0].id });
    expect((await ask(bob, "alerts")).mail).toBe(1);
  });

  it("honours the blacklist, its rate, and the wall between test accounts and real players", async () => {
    const [[ann, pest], real] = [await server.players(2), await connect(server.address)];
    await ann.session.change("block", { playerId: pest.id });
    expect([await write(pest, ann), await write(pest, real), await write(real, pest)]).toEqual([
      "mail_refused",
      "no_such_addressee",
      "no_such_addressee",
    ]);
    expect((await ask(ann, "mail")).letters).toEqual([]);
    await ann.session.change("unblock", { playerId: pest.id });
    expect(new Set(await Promise.all(range(10).map(() => write(pest, ann))))).toEqual(new Set(["ok", "too_fast"]));
  });

  it("gives attachments once, to their owner alone, and comes in pages", async () => {
    const [ann, thief] = await server.players(2);
    const key = randomUUID();
    await Promise.all(range(2).map(() => give(ann, { gold: 7, items: [{ item: "mint", count: 4 }] }, key)));
    const [{ id: letter }, ...others] = (await ask(ann, "mail")).letters;
    expect([others, await verdict(thief.session.change("claimLetter", { letter }))]).toEqual([[], "no_such_letter"]);
    const verdicts = await Promise.all(range(50).map(() => verdict(ann.session.change("claimLetter", { letter }))));
    expect(verdicts).toEqual(["ok", ...new Array(49).fill("nothing_to_claim")]);
    expect([(await ann.profile()).gold, countOf(await ann.profile(), "mint")]).toEqual([107, 5]);

    await Promise.all(range(35).map(() => give(ann, {})));
    const first = await ask(ann, "mail");
    const second = await ask(ann, "mail", { before: first.letters.at(-1).id });
    expect([first.more, second.more, new Set([...first.letters, ...second.letters].map(({ id }) => id)).size]).toEqual([
      true,
      false,
      36,
    ]);
    expect(await verdict(give(ann, { items: [{ item: "constructor", count: 1 }] }))).toBe("no_such_item");
  });
});

describe("the auction", () => {
  it("takes one of many equal bids, shows it to watchers, and is called once a round by two processes", async () => {
    const [seller, watcher, ...bidders] = await server.players(12);
    const views = record(watcher.session.lobby, "auction");
    await ask(watcher, "watchAuction");
    const { lot } = await seller.session.change("listLot", { item: "egg", count: 2, price: 40 });
    const verdicts = await Promise.all(bidders.map(({ session }) => verdict(session.change("bid", { lot, gold: 40 }))));
    expect(verdicts.toSorted()).toEqual([...new Array(9).fill("bid_too_low"), "ok"]);
    const winner = bidders[verdicts.indexOf("ok")];
    await eventually(() => views.at(-1)?.lots).toMatchObject([{ bid: 40, bidder: { id: winner.id } }]);

    const { keeper, library } = server.services;
    for (const round of [1, 2, 3]) {
      expect((await ask(seller, "watchAuction")).own.calls).toBe(round - 1);
      await Promise.all(range(2).map(() => callRound(new Keeper(keeper.store), library.content, true, round)));
    }
    await Promise.all([seller, winner].map(claimAll));
    const [paid, bought] = await Promise.all([seller.profile(), winner.profile()]);
    expect([paid.gold, countOf(paid, "egg"), bought.gold, countOf(bought, "egg")]).toEqual([138, 0, 60, 4]);
    await expectBalanced();
  });

  it("keeps guests and test accounts out, and costs nobody anything when an account is deleted", async () => {
    const [sam, bea, cid] = await Promise.all(["Sam", "Bea", "Cid"].map((name) => registered(server.address, name)));
    const [guest, [tester]] = [await connect(server.address), await server.players(1)];
    const { lot } = await sam.session.change("listLot", { item: "egg", count: 1, price: 10 });
    const bid = (player, gold) => verdict(player.session.change("bid", { lot, gold }));
    expect([await bid(guest, 10), await bid(tester, 10), await bid(bea, 10)]).toEqual([
      "guests_only_watch",
      "no_such_lot",
      "ok",
    ]);
    expect(await verdict(guest.session.change("listLot", { item: "egg", count: 1, price: 1 }))).toBe(
      "guests_only_watch",
    );
    expect((await ask(tester, "watchAuction")).lots).toEqual([]);

    await bea.salvo.deleteAccount("old password");
    expect((await ask(guest, "watchAuction")).lots).toMatchObject([{ id: lot, bidder: null, bid: 0 }]);
    await bid(cid, 30);
    await sam.salvo.deleteAccount("old password");
    expect([(await cid.profile()).gold, (await ask(guest, "watchAuction")).lots]).toEqual([100, []]);
    await expectBalanced();
  });
});

it("salvo audit passes beside a running server, and names a fault", async () => {
  const [{ id }] = await server.players(1);
  expect(await salvo(server.home, ["audit"])).toMatchObject({ code: 0, stdout: expect.stringContaining("balance") });
  const changes = [{ table: "items", remove: { playerId: id, item: "egg" } }];
  await server.services.keeper.store.commit({ key: randomUUID(), expect: [], changes, reply: null });
  expect(await salvo(server.home, ["audit"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${id} has 0 of item:egg, and the ledger says 2`),
  });
});
