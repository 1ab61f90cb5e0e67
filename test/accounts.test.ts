import { JWT } from "@colyseus/auth/JWT";
import { afterEach, describe, expect, it, vi } from "vitest";
import { Salvo, starters } from "../src/client/index.ts";
import { hostServer } from "./support/hosted.ts";
import { bareClient, connect, cut, eventually, fight, unhurried, VERSION, verdict } from "./support/players.ts";

const server = hostServer({ edit: unhurried });
const salvo = () => new Salvo(server.address);
const password = "correct horse";
const DAY_MS = 86_400_000;

afterEach(() => vi.useRealTimers());

describe("names", () => {
  it.each(["炮手", "Артиллерист", "مدفعي", "तोपची सैनिक", "می‌خواهم", "O'Neil Jr."])(
    "may be in any script: %s",
    async (name) => {
      expect(await salvo().register({ name, password })).toMatchObject({ name, guest: false });
      expect(await salvo().signIn({ name, password })).toMatchObject({ name });
    },
  );

  it("are the same whatever their case, width, composition or invisible characters", async () => {
    await salvo().register({ name: "Zoë Straße", password });
    for (const name of ["ZOË STRASSE", "Zoe\u0308 Straße", "Ｚｏë  Straße ", "Zo\u200dë Straße"]) {
      expect(await verdict(salvo().guest({ name }))).toBe("name_taken");
      expect(await salvo().signIn({ name, password })).toMatchObject({ name: "Zoë Straße" });
    }
  });

  it.each(["", "   ", "\u3164", "<b>x</b>", "a\u202eb", "x".repeat(17), "...", 7])(
    "are refused by name: %j",
    async (name) => {
      expect(await verdict(salvo().guest({ name }))).toBe("bad_name");
    },
  );
});

describe("an account", () => {
  it("keeps only a salted hash of its password, which must be long enough", async () => {
    expect(await verdict(salvo().register({ name: "Short", password: "1234567" }))).toBe("bad_password");
    const logins = [
      await salvo().register({ name: "Twin A", password }),
      await salvo().register({ name: "Twin B", password }),
    ];
    const [accounts] = await server.services.keeper.store.read({
      table: "accounts",
      where: { id: logins.map((login) => login.playerId) },
    });
    expect(new Set(accounts.map((account) => account.passwordHash)).size).toBe(2);
    for (const { passwordHash } of accounts) expect(passwordHash).toMatch(/^scrypt\$\w{32}\$\w{128}$/);
  });

  it("starts with the chosen starter, and with no other pet", async () => {
    const content = server.services.library.content();
    const pet = starters(content).at(-1);
    const player = await connect(server.address, await salvo().guest({ pet }));
    expect((await player.profile()).pets).toMatchObject([{ species: pet }]);
    const rare = Object.keys(content.pets).find((id) => !content.pets[id].starter);
    for (const other of [rare, "constructor"])
      expect(await verdict(salvo().guest({ pet: other }))).toBe("not_a_starter");
  });

  it("keeps a guest's progress, session and seat on registering", async () => {
    const guest = await connect(server.address);
    const room = await guest.session.createRoom();
    const { pet } = await guest.session.change("hatch", { item: "egg" });
    await guest.session.change("choosePet", { pet });
    const before = await guest.profile();
    await guest.salvo.register({ name: "Grown Up", password });
    await room.until(() => room.state.seats[0].name === "Grown Up");
    expect(room.state.seats[0].pet).toBe(before.pets[1].species);
    expect(await verdict(guest.salvo.register({ name: "Twice", password }))).toBe("already_registered");

    const again = await connect(server.address, await salvo().signIn({ name: "grown up", password }));
    expect(await again.profile()).toEqual({ ...before, name: "Grown Up", fightingPet: pet });
  });

  it("applies a request once when it is sent again after a drop", async () => {
    const player = await connect(server.address);
    const hatching = player.session.change("hatch", { item: "egg" });
    await new Promise(setImmediate);
    cut(player.session.lobby);
    const { pet } = await hatching;
    expect((await player.profile()).pets.map(({ id }) => id).slice(1)).toEqual([pet]);
  });

  it("throttles guesses, even ones sent all at once, and does not say whether a name exists", async () => {
    await salvo().register({ name: "Guessed", password });
    const guesses = await Promise.all(
      Array.from({ length: 15 }, (_, n) => verdict(salvo().signIn({ name: "Guessed", password: `guess ${n}` }))),
    );
    expect(guesses.filter((code) => code === "wrong_login")).toHaveLength(10);
    expect(guesses.filter((code) => code === "too_fast")).toHaveLength(5);
    expect(await verdict(salvo().signIn({ name: "Nobody", password }))).toBe("wrong_login");

    const forged = await fetch(`${server.address}/api/signIn`, {
      method: "POST",
      headers: { "x-forwarded-for": "203.0.113.9", "x-real-ip": "203.0.113.9" },
      body: JSON.stringify({ name: "Guessed", password }),
    });
    expect(forged.status).toBe(429);
  });

  it("cannot be entered by a password while it is a guest's", async () => {
    await salvo().guest({ name: "No Password" });
    expect(await verdict(salvo().signIn({ name: "No Password", password: "" }))).toBe("wrong_login");
  });
});

describe("a token", () => {
  it("expires, is renewed by use, and lets a guest come back after far more than 30 days", async () => {
    const [guest, member] = [await salvo().guest(), await salvo().register({ name: "Returner", password })];
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 20 * DAY_MS });
    const renewed = await salvo().resume(member.token);
    vi.setSystemTime(Date.now() + 20 * DAY_MS);
    expect(await verdict(salvo().resume(member.token))).toBe("signed_out");
    expect(await verdict(salvo().resume(renewed.token))).toBe("ok");
    expect(await salvo().resume(guest.token)).toMatchObject({ playerId: guest.playerId });
  });

  it("is revoked by signing out, which also closes the connections", async () => {
    const first = await salvo().register({ name: "Leaver", password });
    const player = await connect(server.address, await salvo().resume(first.token));
    const { token } = player.salvo.login;
    await player.salvo.signOut();
    await eventually(() => player.session.lobby.reason?.code).toBe("signed_out");
    for (const old of [first.token, token]) expect(await verdict(salvo().resume(old))).toBe("signed_out");
    expect(await verdict(salvo().signIn({ name: "Leaver", password }))).toBe("ok");
  });

  it("must be ours to open a room", async () => {
    const { token } = await salvo().guest();
    const unsigned = `${btoa('{"alg":"none"}').replaceAll("=", "")}.${token.split(".")[1]}.`;
    for (const bad of [
      undefined,
      "nonsense",
      unsigned,
      `${token}x`,
      await JWT.sign({ login: 1 }, { subject: "nobody" }),
    ]) {
      expect(await verdict(bareClient(server.address, { token: bad }).joinOrCreate("lobby", VERSION))).toBe(
        "signed_out",
      );
    }
  });
});

it("lets a new login take over the seat and the battle, and tells the old one why", async () => {
  const [old, rival] = await server.players(2);
  const [battle] = await fight([old, rival]);
  const room = old.session.room;
  const fresh = await connect(server.address, await salvo().resume(old.salvo.login.token));

  for (const link of [old.session.lobby, room, battle])
    await eventually(() => link.reason?.code).toBe("signed_in_elsewhere");
  expect(await verdict(old.salvo.connect())).toBe("signed_in_elsewhere");
  expect(fresh.session.room.state.ownerId).toBe(old.id);
  expect(fresh.session.battle.briefing).toEqual(battle.briefing);
  expect(await verdict(fresh.session.battle.request("aim", { angle: 10 }))).toBe("ok");
});

it("limits how many accounts one address makes, but not test accounts", async () => {
  const verdicts = await Promise.all(Array.from({ length: 61 }, () => verdict(salvo().guest())));
  expect(verdicts).toContain("too_fast");
  expect(await server.admin("testAccounts", { count: 100 })).toHaveLength(100);
});
