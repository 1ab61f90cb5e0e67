// The steps of docs/admin.md.
import { copyFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { createAdmin, Salvo } from "../src/client/index.ts";
import { newKey } from "../src/client/keys.ts";
import { closeSessions, connect, fight, unhurried, verdict } from "./support/players.ts";
import { ADMIN_PASSWORD, salvo, startServer } from "./support/server.ts";

it("a backup of a busy server restores players, logins and running battles as they were", async () => {
  let server = await startServer({ edit: unhurried, env: { LOG_LEVEL: "debug" } });
  onTestFinished(() => server.stop());
  const { home, address } = server;
  const admin = createAdmin(address, ADMIN_PASSWORD);
  const account = { name: "Keeper", password: "correct horse" };
  const players = [await connect(address, await new Salvo(address).register(account)), await connect(address)];
  const [battle] = await fight(players);
  const { gold } = await players[0].profile();

  const file = join(home.dir, "copy of today.db");
  let isBusy = true;
  const writing = (async () => {
    while (isBusy) await admin("sendGift", { key: newKey(), to: ["Keeper"], subject: "Meanwhile", gold: 1 });
  })();
  const backup = await salvo(home, ["backup", file]);
  isBusy = false;
  await writing;
  expect([backup.code, statSync(file).mode & 0o077]).toEqual([0, 0]);
  expect(await salvo(home, ["backup", file])).toMatchObject({ code: 1, stderr: expect.stringContaining("exists") });
  const later = await new Salvo(address).guest();
  closeSessions();

  const secrets = [ADMIN_PASSWORD, account.password, players[0].salvo.login.token];
  const headers = { authorization: `Basic ${Buffer.from(`admin:${ADMIN_PASSWORD}`).toString("base64")}` };
  const told = server.output() + (await (await fetch(`${address}/metrics`, { headers })).text());
  expect([told.includes("an admin acts"), secrets.filter((secret) => told.includes(secret))]).toEqual([true, []]);

  server = await server.restart("SIGKILL", async () => {
    for (const end of ["", "-wal", "-shm"]) rmSync(home.database + end, { force: true });
    copyFileSync(file, home.database);
  });
  const back = await connect(address, players[0].salvo.login);
  expect([(await back.profile()).gold, back.session.battle.roomId]).toEqual([gold, battle.roomId]);
  expect(await verdict(new Salvo(address).resume(later.token))).toBe("signed_out");
  expect(await admin("audit")).toMatchObject({ players: 2, faulty: 0 });
  closeSessions();
});
