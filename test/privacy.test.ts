import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { Salvo } from "../src/client/index.ts";
import * as battles from "../src/db/battles.ts";
import { hostServer } from "./support/hosted.ts";
import { connect, eventually, fight, unhurried, verdict } from "./support/players.ts";
import { befriend, record, registered, reportOf } from "./support/social.ts";

const server = hostServer({ edit: unhurried });

/** Asks SQLite itself, and not the declarations that the server goes by. */
function inspect(look) {
  const database = new Database(server.home.database, { readonly: true });
  const tables = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
  const found = tables.filter((table) => look(database, table)).sort();
  database.close();
  return found;
}

function tablesThatMention(text) {
  return inspect((database, table) =>
    JSON.stringify(database.prepare(`SELECT * FROM "${table}"`).all()).includes(text),
  );
}

it("a new password ends the old one and every token, and seats are held", async () => {
  const { salvo, session } = await registered(server.address, "Keeper");
  const old = salvo.login;
  const room = await session.createRoom();
  const change = (current, password) => verdict(salvo.changePassword({ current, password }));
  expect(await change("a wrong guess", "new password")).toBe("wrong_current_password");
  expect(await change("old password", "short")).toBe("bad_password");
  expect(await change("old password", "new password")).toBe("ok");
  await eventually(() => session.lobby.reason?.code).toBe("signed_out");
  expect(await verdict(new Salvo(server.address).resume(old.token))).toBe("signed_out");
  expect((await connect(server.address, salvo.login)).session.room.roomId).toBe(room.roomId);
  const signIn = (password) => verdict(new Salvo(server.address).signIn({ name: "Keeper", password }));
  expect([await signIn("old password"), await signIn("new password")]).toEqual(["wrong_login", "ok"]);
  const guest = await connect(server.address);
  expect(await verdict(guest.salvo.changePassword({ current: "", password: "new password" }))).toBe("not_registered");
});

it("a download has every table that names players, and neither a hash nor another's secret", async () => {
  const [me, friend, foe] = [
    await registered(server.address, "Curious"),
    await connect(server.address),
    await connect(server.address),
  ];
  await befriend(me, friend);
  const whispers = record(foe.session.lobby, "whisper");
  await me.session.lobby.request("whisper", { playerId: foe.id, text: "hello" });
  await eventually(() => whispers).toHaveLength(1);
  await foe.session.lobby.request("reportLine", { line: whispers[0].id });
  await foe.session.change("block", { playerId: me.id });

  const { tables } = await me.salvo.downloadData();
  const naming = inspect((database, table) =>
    database.pragma(`foreign_key_list("${table}")`).some((key) => ["accounts", "players"].includes(key.table)),
  );
  const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  expect(Object.keys(tables).map(snake).sort()).toEqual(["accounts", ...naming].sort());
  expect(tables).toMatchObject({ players: [{ name: "Curious" }], relations: [{ otherId: friend.id }], reports: [] });
  expect(tables.pets).toHaveLength(1);
  expect(JSON.stringify(tables)).not.toMatch(new RegExp(`scrypt|${foe.id}`));
  expect((await foe.salvo.downloadData()).tables.reports).toHaveLength(1);
  expect(await verdict(new Salvo(server.address).downloadData())).toBe("signed_out");
});

describe("deleting an account", () => {
  it("takes its password and the end of its battle, and leaves nothing of it", async () => {
    const [me, friend] = [await registered(server.address, "Leaver"), await connect(server.address)];
    await befriend(me, friend);
    const news = record(friend.session.lobby, "friend");
    const { token } = me.salvo.login;
    const [battle] = await fight([me, friend]);
    expect(await verdict(me.salvo.deleteAccount())).toBe("wrong_current_password");
    expect(await verdict(me.salvo.deleteAccount("old password"))).toBe("in_battle");
    await battle.request("surrender");
    await reportOf(battle);
    expect(tablesThatMention(me.id)).toEqual(expect.arrayContaining(["history", "relations", "ledger"]));

    await me.salvo.deleteAccount("old password");
    await eventually(() => [me.session.lobby.reason?.code, news[0]?.event]).toEqual(["signed_out", "parted"]);
    // Receipts are forgotten after a week.
    expect(tablesThatMention(me.id)).toEqual(["receipts"]);
    expect(await verdict(new Salvo(server.address).resume(token))).toBe("signed_out");
    expect((await friend.session.lobby.request("history")).fights).toMatchObject([{ outcome: "win", others: [] }]);
    expect(await verdict(new Salvo(server.address).guest({ name: "Leaver" }))).toBe("ok");
  });

  it("costs nobody else a lot or a bid", async () => {
    const [seller, first, second] = await server.players(3);
    const goldOf = async (player) => (await player.profile()).gold;
    const before = await goldOf(second);
    const { lot } = await seller.session.change("listLot", { item: "potion", count: 1, price: 10 });
    await first.session.change("bid", { lot, gold: 50 });
    await first.salvo.deleteAccount();
    await second.session.change("bid", { lot, gold: 10 });
    expect(await goldOf(second)).toBe(before - 10);
    await seller.salvo.deleteAccount();
    expect(await goldOf(second)).toBe(before);
    expect(await server.services.keeper.store.read({ table: "lots" })).toEqual([[]]);
  });

  it("does not keep a battle that its player dropped into from paying the others", async () => {
    const [stayer, latecomer] = await server.players(2);
    const { keeper, library } = server.services;
    const place = { id: "arena", runId: "arena", mode: "artillery", map: "meadow", usesPets: false };
    await battles.open(keeper, library.content(), { ...place, seats: [{ team: 0, playerId: stayer.id }] });
    await latecomer.salvo.deleteAccount();
    const { reply } = await battles.settle(keeper, library.content, place.id, {
      entrants: [0, 1].map((team) => ({ name: "Any", team, level: 1 })),
      playerIds: [stayer.id, latecomer.id],
      result: {
        ticks: 1,
        seats: ["win", "loss"].map((outcome) => ({ outcome, quit: false, taken: [0, 1], spent: {}, stats: {} })),
      },
      usesPets: false,
    });
    expect([reply[0].exp > 0, reply[1]]).toEqual([true, null]);
  });

  it("takes only a guest's token", async () => {
    const { salvo, id } = await connect(server.address);
    await salvo.deleteAccount();
    expect(tablesThatMention(id)).not.toContain("players");
    expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
  });
});
