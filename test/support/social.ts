// What tests do between players.
import { Salvo } from "../../src/client/index.ts";
import { connect } from "./players.ts";

/** Every notice of one name from now on. */
export function record(link, name) {
  const notices = [];
  link.on(name, (notice) => notices.push(...[notice].flat()));
  return notices;
}

export function texts(lines) {
  return lines.map(({ text }) => text);
}

export async function befriend(a, b) {
  await a.session.change("befriend", { playerId: b.id });
  await b.session.change("befriend", { playerId: a.id });
}

export async function registered(address, name, password = "old password") {
  return connect(address, await new Salvo(address).register({ name, password }));
}

/** Queues the players, and answers with their battles. */
export function quickMatch(players, quest = { mode: "artillery" }) {
  return Promise.all(
    players.map(async ({ session }) => {
      await session.quickMatch(quest);
      return session.nextBattle();
    }),
  );
}

export function reportOf(battle) {
  return battle.until(() => battle.report);
}
