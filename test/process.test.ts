// The server as a process: how it starts, stops and dies.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, afterEach, describe, expect, it } from "vitest";
import { readSettings } from "../src/cli/settings.ts";
import { createAdmin, Salvo } from "../src/client/index.ts";
import { count } from "./support/counts.ts";
import { closeSessions, connect, eventually, fight, unhurried, verdict } from "./support/players.ts";
import { ADMIN_PASSWORD, createHome, salvo, startServer } from "./support/server.ts";

const servers = [];
async function start(options) {
  servers.push(await startServer(options));
  return servers.at(-1);
}

afterEach(closeSessions);
afterAll(() => Promise.all(servers.map((server) => server.stop())));

describe("settings", () => {
  it("default to loopback and a file, and take empty values as unset", () => {
    expect(readSettings({ PORT: "", ADMIN_PASSWORD: "" })).toMatchObject({
      PORT: 2567,
      HOST: "127.0.0.1",
      DATABASE_URL: "salvo.db",
    });
    expect(readSettings({ ALLOWED_ORIGINS: "https://A.example/, http://b.example:8080" }).ALLOWED_ORIGINS).toEqual([
      "https://a.example",
      "http://b.example:8080",
    ]);
  });

  it.each([
    ["PORT", "http"],
    ["PORT", "70000"],
    ["PORT", "1.5"],
    ["ALLOWED_ORIGINS", "*"],
    ["TRUSTED_PROXIES", "all"],
    ["DATABASE_URL", "mysql://u:secret@h/db"],
    ["REDIS_URL", "redis://h"],
  ])("are refused by name, without their value: %s=%s", (name, value) =>
    expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*secret)[^\n]*$`)),
  );
});

it("stops a start that cannot work with one clear line", async () => {
  const running = await start();
  const home = createHome();
  writeFileSync(join(home.dir, "notes.db"), "These are somebody's notes, and no database at all.");
  mkdirSync(join(home.dir, "folder.db"));
  const cases = [
    [{ PORT: "eighty" }, /PORT must be/],
    [{ PORT: new URL(running.address).port }, /the port is in use/],
    [{ DATABASE_URL: running.home.database }, /another Salvo server is using it/],
    [{ DATABASE_URL: join(home.dir, "missing", "salvo.db") }, /Cannot use the database .*missing/],
    [{ DATABASE_URL: join(home.dir, "folder.db") }, /Cannot use the database/],
    [{ DATABASE_URL: join(home.dir, "notes.db") }, /not a database/],
    [{ DATA_DIR: join(home.dir, "missing") }, /missing/],
  ];
  for (const [env, line] of cases) {
    const { code, stdout, stderr } = await salvo(home, ["serve"], env);
    expect([code, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringMatching(line)]]);
  }
  home.remove();
}, 120_000);

it("keeps what it showed through kill -9", async () => {
  const env = { ADMIN_PASSWORD: "" };
  const first = await start({ edit: unhurried, env });
  expect(first.output()).toContain("HOST=0.0.0.0");
  const password = /password (\w+), shown only this once/.exec(first.output())[1];
  const [winner, loser] = await Promise.all([0, 1].map(() => connect(first.address)));
  const before = await winner.profile();
  const [battle, other] = await fight([winner, loser]);
  await other.request("surrender");
  const { reward } = (await battle.until(() => battle.report)).seats[0];
  await first.kill("SIGKILL");
  closeSessions();

  const second = await start({ home: first.home, env });
  const comeBack = async (player) =>
    (await connect(second.address, await new Salvo(second.address).resume(player.salvo.login.token))).profile();
  const after = await comeBack(winner);
  const things = ({ items }) => items.reduce((sum, stack) => sum + stack.count, 0);
  expect(reward.exp).toBeGreaterThan(0);
  expect(after).toMatchObject({ exp: reward.exp, gold: before.gold + reward.gold, pets: [{ exp: reward.exp }] });
  expect(things(after)).toBe(things(before) + reward.drops.length);

  // The admin's password was shown once, is kept as a hash, and a command replaces it.
  const tryPassword = (guess) => verdict(createAdmin(second.address, guess)("testAudit", { battles: [] }));
  expect([second.output().includes(password), await tryPassword(password)]).toEqual([false, "ok"]);
  const next = (await salvo(first.home, ["admin-password"], env)).stdout.trim();
  expect([await tryPassword(password), await tryPassword(next)]).toEqual(["wrong_login", "ok"]);
});

it("stores every result once on SIGTERM, though the database is slow, and tells players why", async () => {
  const server = await start({ edit: unhurried });
  const duels = count(20, 100);
  const logins = await createAdmin(server.address, ADMIN_PASSWORD)("testAccounts", { count: 2 * duels + 2 });
  const players = await Promise.all(logins.map((login) => connect(server.address, login)));
  const [[running], ...ending] = await Promise.all(
    Array.from({ length: duels + 1 }, (_, n) => fight(players.slice(2 * n, 2 * n + 2))),
  );
  const database = new Database(server.home.database).exec("BEGIN IMMEDIATE");
  await Promise.all(ending.map(([, loser]) => loser.request("surrender")));
  const exit = server.kill("SIGTERM");
  setTimeout(() => database.exec("COMMIT"), 1500);

  expect(await exit).toBe(0);
  await eventually(() => running.reason?.code).toBe("shutting_down");
  await eventually(() => ending.every(([winner]) => winner.report)).toBe(true);
  const value = (sql) => database.prepare(sql).pluck().get();
  expect(value("SELECT count(*) FROM ledger WHERE asset = 'exp'")).toBe(duels);
  expect(value("SELECT count(*) FROM battles WHERE status = 'settled'")).toBe(duels);
  expect(value("SELECT count(*) FROM battles WHERE status = 'running'")).toBe(1);
  expect(value("SELECT count(*) FROM checkpoints WHERE page > 0")).toBe(1);
  expect(value("SELECT count(DISTINCT battle_id) FROM escrow")).toBe(1);
  database.close();
});
