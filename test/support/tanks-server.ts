// Tanks on a real server.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { meet } from "./players.ts";
import { tmjOf } from "./tanks.ts";

/** Adds maps drawn in text to a server's content, or draws them anew, and shortens the countdown. */
export function addMaps(home, pictures, rules = {}) {
  for (const [id, picture] of Object.entries(pictures)) {
    writeFileSync(join(home.dataDir, "tanks", `${id}.tmj`), tmjOf(picture));
    home.set("tanks/maps.yaml", { [`tanks.maps.${id}`]: { name: id, tiled: `${id}.tmj` } });
  }
  for (const [key, value] of Object.entries({ countdownMs: 100, ...rules })) {
    home.set("tanks/rules.yaml", { [`tanks.rules.${key}`]: value });
  }
}

/** Answers with the links in the order of their seats, once the countdown is over. */
export async function startTanks(players, map, format, resume = false) {
  await (await meet(players, { mode: "tanks", map, format })).request("start", { resume });
  const links = await Promise.all(players.map(({ session }) => session.nextBattle()));
  const hasBegun = (link) => link.state.startsAt >= 0 && tickOf(link) > link.state.startsAt;
  await Promise.all(links.map((link) => link.until(() => hasBegun(link))));
  return links.sort((a, b) => a.briefing.seat - b.briefing.seat);
}

/** The battle's tick that the link's state shows. */
export function tickOf(link) {
  return Math.round((link.room.clock.lastServerTime() * 30) / 1000);
}

export function tankOf(link, seat = link.briefing.seat) {
  return link.state.tanks.get(String(seat));
}

/** Sends the same input a few times a patch, until `holds` does. */
export async function holdUntil(link, controls, holds) {
  const input = link.room.input();
  Object.assign(input.data, { drive: 0, fire: false }, controls);
  while (!holds()) {
    const sent = [input.send(), input.send(), input.send()].at(-1);
    await link.until(() => input.lastProcessed >= sent || holds());
  }
}
