// What admins do about players, as those players meet it.
import { expect, it } from "vitest";
import { Salvo } from "../src/client/index.ts";
import { newKey } from "../src/client/keys.ts";
import { hostServer } from "./support/hosted.ts";
import { connect, countOf, eventually, fight, meet, unhurried, verdict } from "./support/players.ts";
import { record, registered } from "./support/social.ts";

const server = hostServer({ edit: unhurried });

const signIn = (name, password = "old password") => new Salvo(server.address).signIn({ name, password });
const dossier = async ({ id }) => (await server.admin("findPlayers", { query: id }))[0];

it("a ban ends the connections, frees the seats, and holds until it is lifted", async () => {
  const [cheat, rival] = [await registered(server.address, "Cheat"), await connect(server.address)];
  const [, battle] = await fight([cheat, rival]);
  await server.admin("ban", { playerId: cheat.id, reason: "Aimbot" });
  await eventually(() => cheat.session.lobby.reason?.code).toBe("banned");
  const { seats } = await battle.until(() => battle.report);
  expect(seats[battle.briefing.seat].outcome).toBe("win");

  await expect(signIn("cheat")).rejects.toThrow("This account is banned. Reason: Aimbot");
  const tries = [cheat.salvo.connect(), new Salvo(server.address).resume(cheat.salvo.login.token)];
  expect((await Promise.all(tries.map(verdict))).includes("ok")).toBe(false);
  expect(await dossier(cheat)).toMatchObject({ online: false, ban: { reason: "Aimbot", until: null } });

  await server.admin("unban", { playerId: cheat.id });
  expect(await verdict(connect(server.address, await signIn("cheat")))).toBe("ok");
});

it("a banned guest is told why each time, and has the account again when the ban runs out", async () => {
  const guest = await connect(server.address);
  const resume = () => new Salvo(server.address).resume(guest.salvo.login.token);
  await server.admin("ban", { playerId: guest.id, reason: "Spam", minutes: 5 });
  for (const _ of [1, 2]) await expect(resume()).rejects.toThrow(/It ends on \d{4}-.* UTC\. Reason: Spam/);
  const put = { playerId: guest.id, kind: "ban", reason: "Spam", until: Date.now() - 1 };
  await server.services.keeper.store.commit({ expect: [], changes: [{ table: "sanctions", put }] });
  expect((await resume()).playerId).toBe(guest.id);
});

it("a mute closes every channel and the mail, and nothing else", async () => {
  const [loud, other] = [await registered(server.address, "Loud"), await registered(server.address, "Quiet")];
  const [battle] = await fight([loud, other]);
  const { lobby, room } = loud.session;
  const ways = () =>
    [
      lobby.request("sayToWorld", { text: "a" }),
      lobby.request("whisper", { playerId: other.id, text: "b" }),
      room.request("chat", { text: "c" }),
      battle.request("chat", { text: "d" }),
      loud.session.change("sendLetter", { to: "Quiet", subject: "e", text: "f" }),
    ].map(verdict);
  await server.admin("mute", { playerId: loud.id, reason: "Shouting", minutes: 60 });
  expect(new Set(await Promise.all(ways()))).toEqual(new Set(["muted"]));
  expect(await verdict(loud.profile())).toBe("ok");
  await server.admin("unmute", { playerId: loud.id });
  const after = await Promise.all(ways());
  expect([after.includes("muted"), after.at(-1)]).toEqual([false, "ok"]);
});

it("a new name shows at once, signs in, and is nobody else's", async () => {
  const [rude] = [await registered(server.address, "Rude Name"), await registered(server.address, "Taken")];
  const room = await meet([rude]);
  expect(await verdict(server.admin("rename", { playerId: rude.id, name: "TAKEN" }))).toBe("name_taken");
  expect(await verdict(server.admin("rename", { playerId: "nobody", name: "Free" }))).toBe("no_such_player");
  await server.admin("rename", { playerId: rude.id, name: "小白" });
  await eventually(() => JSON.stringify(room.state.seats)).toContain("小白");
  expect(await server.admin("findPlayers", { query: "小" })).toMatchObject([{ id: rude.id, online: true }]);
  expect(await verdict(signIn("Rude Name"))).toBe("wrong_login");
  expect((await signIn("小白")).playerId).toBe(rude.id);
});

it("a reset password ends the old one and its tokens, and stays out of the log", async () => {
  const [player, guest] = [await registered(server.address, "Forgetful"), await connect(server.address)];
  expect(await verdict(server.admin("resetPassword", { playerId: guest.id }))).toBe("not_registered");
  const { password } = await server.admin("resetPassword", { playerId: player.id });
  await eventually(() => player.session.lobby.reason?.code).toBe("signed_out");
  expect(await verdict(new Salvo(server.address).resume(player.salvo.login.token))).toBe("signed_out");
  expect(await verdict(signIn("Forgetful"))).toBe("wrong_login");
  expect(await verdict(signIn("Forgetful", password))).toBe("ok");

  const log = await server.admin("log");
  expect(log.slice(0, 2)).toMatchObject([
    { action: "resetPassword", player: { name: "Forgetful" }, outcome: "done", address: "127.0.0.1" },
    { action: "resetPassword", player: { id: guest.id }, outcome: "not_registered" },
  ]);
  expect(JSON.stringify(log)).not.toContain(password);
});

it("a ledger entry is reversed once, out of the letter or the purse, and the audit holds", async () => {
  const player = await registered(server.address, "Lucky");
  const before = await player.profile();
  const { item } = before.items[0];
  const entries = async () => (await server.admin("ledger", { playerId: player.id })).filter(isOfGifts);
  const isOfGifts = ({ amount }) => Math.abs(amount) === 777 || Math.abs(amount) === 13;
  const reverse = ({ standing: _standing, ...entry }) =>
    verdict(server.admin("reverseEntry", { key: newKey(), playerId: player.id, entry }));
  await server.admin("sendGift", {
    key: newKey(),
    to: ["lucky"],
    subject: "Oops",
    gold: 777,
    items: [{ item, count: 13 }],
  });
  const [gold, items] = await entries();

  expect(await reverse(items)).toBe("ok");
  const { letters } = await player.session.lobby.request("mail");
  await player.session.change("claimLetter", { letter: letters[0].id });
  const claimed = await player.profile();
  expect([claimed.gold - before.gold, countOf(claimed, item)]).toEqual([777, countOf(before, item)]);

  expect((await Promise.all([reverse(gold), reverse(gold)])).sort()).toEqual(["already_reversed", "ok"]);
  expect(await reverse({ ...gold, amount: 778 })).toBe("no_such_entry");
  const after = await entries();
  expect(after.map(({ standing }) => standing)).toEqual(["final", "final", "reversed", "reversed"]);
  expect(await reverse(after[0])).toBe("cannot_reverse");
  expect((await player.profile()).gold).toBe(before.gold);
  expect(await server.admin("audit")).toMatchObject({ faulty: 0 });
});

it("a report comes with the chat around it, until it is dealt with", async () => {
  const [victim, bully] = [await connect(server.address), await connect(server.address)];
  const room = await meet([victim, bully]);
  const heard = record(room, "chat");
  await room.request("chat", { text: "hello" });
  await bully.session.room.request("chat", { text: "go away" });
  await eventually(() => heard.length).toBe(2);
  await room.request("reportLine", { line: heard[1].id });
  const context = [{ text: "hello" }, { text: "go away" }];
  expect(await server.admin("reports", { isOpen: true })).toMatchObject([
    { reporter: { id: victim.id }, accused: { id: bully.id }, context },
  ]);
  await server.admin("closeReport", { playerId: bully.id, lineId: heard[1].id });
  expect(await server.admin("reports", { isOpen: true })).toEqual([]);
  expect(await server.admin("reports", { accusedId: bully.id })).toMatchObject([{ isOpen: false }]);
});

it("an announcement reaches those who are there and those who come, until it is withdrawn", async () => {
  const shown = ({ session }) => session.lobby.latest.announcement?.text;
  const early = await connect(server.address);
  await server.admin("announce", { text: "Back in five" });
  const late = await connect(server.address);
  await eventually(() => [early, late].map(shown)).toEqual(["Back in five", "Back in five"]);
  await server.admin("withdrawAnnouncement");
  await eventually(() => [early, late].map(shown)).toEqual(["", ""]);
});

it("a drained process that is alone plays its battles out, and begins no others", async () => {
  const [battle] = await fight(await server.players(2));
  const [late] = await server.players(1);
  const [{ id }] = await server.admin("figures");
  expect(await verdict(server.admin("drain", { process: "another" }))).toBe("no_such_process");
  await server.admin("drain", { process: id });
  expect(await server.admin("figures")).toMatchObject([{ status: "draining" }]);
  expect(await verdict(late.session.createRoom())).toBe("draining");
  await battle.request("surrender");
  await battle.until(() => battle.report);
  await server.admin("drain", { on: false });
  expect(await verdict(late.session.createRoom())).toBe("ok");
});

it("the log comes in pages that miss nothing", async () => {
  for (let minutes = 1; minutes <= 60; minutes++) await server.admin("announce", { text: "Paged", minutes });
  const first = await server.admin("log");
  const entries = [...first, ...(await server.admin("log", { before: first.at(-1).id }))];
  const paged = entries.filter(({ details }) => details.text === "Paged").map(({ details }) => details.minutes);
  expect([first.length, new Set(paged).size, paged.length]).toEqual([50, 60, 60]);
});
