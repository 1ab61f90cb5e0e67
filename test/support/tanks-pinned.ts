// One battle of a person and two bots against robots. Node and browsers must agree on its hash.
import { hashWorld } from "../../src/sim/core/codec.ts";
import { playTick, rerun } from "../../src/sim/core/play.ts";
import { tanks } from "../../src/sim/tanks/mode.ts";
import { tanksContent, tanksSetup } from "./tanks.ts";

/** When a change of the rules changes this, raise the mode's `version` too. */
export const PINNED_HASH = "e7522f72e13f84aa6125d68ea2940845";

const MAP = "1..#....r..@.r .*.#..@..**... 2..#....r..#.. ~~.###....~#.p 3.*......r.#.r";

export function pinnedHashes() {
  const rules = tanks().rules(tanksContent(MAP, { rules: { lives: 9, countdownMs: 500 } }));
  const setup = tanksSetup("coop", [0, 0, 0], { seed: "pinned", bot: "easy" });
  setup.entrants[0].bot = undefined;
  const world = rules.create(setup);
  const orders = [];
  for (let tick = 1; !rules.result(world); tick++) {
    const input = { type: "input", drive: ((tick >> 5) * 7) % 4, fire: tick % 50 === 0 };
    orders.push({ tick, seat: 0, command: tick === 1 ? { type: "return" } : input });
    playTick(rules, world, tick, orders.slice(-1));
  }
  return { stepped: hashWorld(world), slept: hashWorld(rerun(rules, setup, orders)) };
}
