// What tests do as players.
import { Client } from "@colyseus/sdk";
import { expect } from "vitest";
import { PROTOCOL_VERSION, Salvo } from "../../src/client/index.ts";

const sessions = new Set();

/** Polls for up to half a minute, so that a loaded machine makes a test slow and not wrong. */
export function eventually(read) {
  return expect.poll(read, { timeout: 30_000, interval: 20 });
}

export async function connect(address, login) {
  const salvo = new Salvo(address, login);
  if (!login) await salvo.guest();
  const session = await salvo.connect();
  sessions.add(session);
  return { salvo, session, id: salvo.login.playerId, profile: () => session.lobby.request("profile") };
}

export function closeSessions() {
  for (const session of sessions) session.close();
  sessions.clear();
}

/** Colyseus's own client, for what ours would never send. */
export function bareClient(address, { token }) {
  const client = new Client(address);
  client.http.authToken = token;
  return client;
}

export const VERSION = { protocol: PROTOCOL_VERSION };

/** The code with which a promise is refused, or "ok". */
export function verdict(promise) {
  return promise.then(
    () => "ok",
    (error) => (typeof error.code === "string" ? error.code : error.message.split(":")[0]),
  );
}

/** Cuts a link's socket as a network would. */
export function cut(link) {
  const { ws } = link.room.connection.transport;
  if (ws.terminate) ws.terminate();
  else ws.close();
}

/** No pause between turns, and a minute for each, so that only the test decides when one ends. */
export function unhurried(home) {
  home.set("artillery.yaml", {
    "artillery.rules.pauseMs": 100,
    "artillery.rules.aimMs": 60_000,
    "artillery.rules.chargeMs": 60_000,
  });
}

export async function meet([owner, ...others], settings = {}) {
  const room = await owner.session.createRoom({ map: "meadow", ...settings });
  for (const { session } of others)
    await (await session.joinRoom(room.roomId, settings.password)).request("ready", { ready: true });
  return room;
}

/** Starts a battle between the players, and answers with their links once its first turn has begun. */
export async function fight(players, settings = {}) {
  await (await meet(players, settings)).request("start");
  const links = await Promise.all(players.map(({ session }) => session.nextBattle()));
  await Promise.all(links.map((link) => link.request("load", { percent: 100 })));
  await Promise.all(links.map((link) => link.until(() => link.state.phase === "aim")));
  return links;
}

/** The links with the one whose turn it is first. */
export function byTurn(links) {
  return links.toSorted((a, b) => Number(isActive(b)) - Number(isActive(a)));
}

export function isActive(link) {
  return link.state.active === link.briefing.seat;
}

export function fighterOf(link) {
  return link.state.fighters[link.briefing.seat];
}

export function countOf(profile, item) {
  return profile.items.find((stack) => stack.item === item)?.count ?? 0;
}
