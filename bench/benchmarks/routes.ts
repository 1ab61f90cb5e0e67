// Every HTTP route, on a new server and on one with 100,000 players and 300 battles.
import { randomUUID } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { loadScenario } from "../../loadtest/scenario.ts";
import { ROOT, type Throwaway } from "../../loadtest/throwaway.ts";
import { adminLogin } from "../../src/client/admin.ts";
import { type Login, PROTOCOL_VERSION } from "../../src/client/index.ts";
import { API } from "../../src/schema/accounts.ts";
import { ADMIN_API } from "../../src/schema/admin.ts";
import { type Figure, summarise } from "../benchmark.ts";
import { buildPages, built } from "../built.ts";
import { salvoCrowd } from "../crowds.ts";
import { startProbed, waitUntilPlaying } from "../probed.ts";
import { absentAccount, write } from "../throng.ts";

const { openSqliteStore } = await built<typeof import("../../src/db/sqlite/store.ts")>("db/sqlite/store");

const SIZES = { small: { stored: 0, duels: 1 }, large: { stored: 100_000, duels: 300 } };
const RUNS = 5;
/** It needs a line that one player has heard from another. */
const UNTIMED = ["/admin/closeReport"];

/** Sends one request, and notes its time under the name of its route. */
type Ask = <Reply>(path: string, options?: { body?: object; token?: string; name?: string }) => Promise<Reply>;

export default async function routes(): Promise<Figure[]> {
  buildPages();
  const [small, large] = [await measure(SIZES.small), await measure(SIZES.large)];
  const declared = [
    ...Object.keys(API).map((name) => `/api/${name}`),
    ...Object.keys(ADMIN_API).map((name) => `/admin/${name}`),
  ];
  const missed = declared.filter((path) => !small.has(path) && !UNTIMED.includes(path));
  if (missed.length > 0) throw new Error(`The benchmark does not make these requests: ${missed.join(", ")}`);
  return [...small].flatMap(([name, times]) => [
    summarise(`${name}, small`, "ms", times),
    summarise(`${name}, large`, "ms", large.get(name)!),
  ]);
}

async function measure({ stored, duels }: (typeof SIZES)["small"]): Promise<Map<string, number[]>> {
  const server = await startProbed("salvo", [], { TRUSTED_PROXIES: "127.0.0.1" });
  const store = await openSqliteStore(server.database, { exclusive: false });
  await write(
    store,
    Array.from({ length: stored }, () => randomUUID()),
    (id, index) => [
      absentAccount(id, index),
      { table: "players", put: { id, version: 1, name: `Absent ${index}`, exp: 0, gold: 0, fightingPet: "" } },
    ],
  ).finally(() => store.close());

  const scenario = await loadScenario("artillery");
  const finished = await salvoCrowd(scenario, { target: server, rooms: 1, seed: "replay" });
  const crowd = await salvoCrowd(scenario, { target: server, rooms: duels, seed: "routes" });
  await waitUntilPlaying(crowd, duels);
  await sleep(3000);
  await finished.leave();
  const [battle] = finished.tally.ended.keys();

  const times = new Map<string, number[]>();
  for (let run = 0; run < RUNS; run++) {
    const ask = asker(server, run, times);
    await visit(ask, battle!);
    await keepAccount(ask, `Visitor ${run}`);
    await administer(ask, battle!, `Subject ${run}`, run === 0);
  }
  crowd.vanish();
  server.stop();
  return times;
}

function asker({ endpoint, password }: Throwaway, run: number, times: Map<string, number[]>): Ask {
  return async (path, { body, token, name = path } = {}) => {
    const authorization = token ? `Bearer ${token}` : /^\/(admin|m[eo])/.test(path) ? adminLogin(password) : undefined;
    // As if from an address of its own, since the limits on one address would refuse some.
    const headers = { "x-forwarded-for": `192.0.2.${run}`, ...(authorization && { authorization }) };
    const start = performance.now();
    const response = await fetch(endpoint + path, {
      headers,
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const bytes = await response.arrayBuffer();
    times.set(name, [...(times.get(name) ?? []), performance.now() - start]);
    const text = (): string => Buffer.from(bytes).toString();
    if (!response.ok) throw new Error(`${path} failed: ${text()}`);
    return body && JSON.parse(text());
  };
}

async function visit(ask: Ask, battle: string): Promise<void> {
  const assets = join(ROOT, "dist/web/assets");
  const sizeOf = (file: string): number => statSync(join(assets, file)).size;
  const [largest] = readdirSync(assets)
    .filter((file) => file.endsWith(".js"))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  await ask("/");
  await ask(`/assets/${largest}`, { name: "/assets, the largest" });
  await ask("/healthz");
  const { content } = await ask<{ content: string }>("/api/about", { body: {} });
  await ask(`/content/${content}`, { name: "/content" });
  await ask(`/replays/${battle}`, { name: "/replays" });
  const { token } = await ask<Login>("/api/guest", { body: {} });
  const body = { protocol: PROTOCOL_VERSION };
  await ask("/matchmake/joinOrCreate/lobby", { token, body });
  await ask("/matchmake/create/pvp", { token, body });
  await ask("/api/signOut", { token, body: {} });
}

async function keepAccount(ask: Ask, name: string): Promise<void> {
  const account = { name, password: "first password" };
  await ask("/api/register", { body: account });
  let { token } = await ask<Login>("/api/signIn", { body: account });
  ({ token } = await ask<Login>("/api/resume", { token, body: {} }));
  await ask("/api/downloadData", { token, body: {} });
  const password = "second password";
  ({ token } = await ask<Login>("/api/changePassword", { token, body: { current: account.password, password } }));
  await ask("/api/deleteAccount", { token, body: { password } });
}

/** The audit reads every player, so it is made only once. */
async function administer(ask: Ask, battle: string, name: string, audits: boolean): Promise<void> {
  const admin = <Reply>(request: string, body: object = {}): Promise<Reply> => ask(`/admin/${request}`, { body });
  const { playerId } = await ask<Login>("/api/register", { body: { name, password: "first password" } });
  for (const page of ["/metrics", "/monitor/", "/monitor/api", "/admin/"]) await ask(page);
  for (const view of ["figures", "reports", "log", "items", "announcement"]) await admin(view);
  await admin("findPlayers", { query: "a" });
  await admin("testAudit", { battles: [battle] });
  for (const sanction of ["ban", "mute"]) {
    await admin(sanction, { playerId, reason: "A test" });
    await admin(`un${sanction}`, { playerId });
  }
  await admin("sendGift", { key: randomUUID(), to: [name], subject: "A gift", gold: 10 });
  const [{ standing: _standing, ...entry }] = await admin<[{ standing: string }]>("ledger", { playerId });
  await admin("reverseEntry", { key: randomUUID(), playerId, entry });
  await admin("resetPassword", { playerId });
  await admin("rename", { playerId, name: playerId.slice(0, 13) });
  await admin("announce", { text: "Hello" });
  await admin("withdrawAnnouncement");
  await admin("testAccounts", { count: 10 });
  await admin("drain", { on: false });
  await admin("reloadContent");
  if (audits) await admin("audit");
}
