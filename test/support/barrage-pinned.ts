// One barrage battle that uses every path and hook. Node and browsers must agree on its hash.
import { barrage } from "../../src/sim/barrage/mode.ts";
import { hashWorld } from "../../src/sim/core/codec.ts";
import { rerun } from "../../src/sim/core/play.ts";
import { barrageContent, barrageSetup } from "./barrage.ts";

/** When a change of the rules changes this, raise the mode's `version` too. */
export const PINNED_HASH = "a36727efb45517971f67e85f377b4cf0";

const volley = (role, rest = {}) => ({ fire: { role, ...rest } });

export const content = barrageContent({
  rules: { battleMs: 15_000, food: { reach: 60, drift: 100, dropPercent: 50 } },
  map: {
    width: 2560,
    food: 10,
    blocks: [{ x: 1280, y: 800, radius: 80, hp: 300 }],
    hazards: [{ x: 800, y: 800, radius: 300 }],
  },
  foods: { guard: { tree: [volley("guard", { bullets: 5, follow: "plane" })] } },
  skills: {
    a: { cooldown: 700, tree: [volley("bouncer", { bullets: 3, arc: 21, scatter: 4 })] },
    b: {
      cooldown: 2500,
      tree: [{ repeat: { times: 4, do: [volley("wave", { bullets: 7, arc: 50 }), { delay: 150 }] } }],
    },
    c: { cooldown: 3000, tree: [volley("sun")] },
    d: { cooldown: 5000, tree: [volley("petal", { bullets: 48 }), volley("guard", { bullets: 3, follow: "plane" })] },
  },
  roles: {
    bouncer: {
      path: { burst: { speed: 800, ms: 300 } },
      hp: 30,
      onCollisionWithWall: [volley("shot", { aim: "bounce" })],
      onKillEnemy: [volley("shot", { bullets: 8 })],
    },
    wave: { path: { wave: { width: 30, ms: 700 } } },
    petal: { path: { wait: { ms: 600, distance: 120 } }, speed: 220 },
    sun: {
      radius: 50,
      hp: 100,
      speed: 200,
      followers: [{ role: "moon", bullets: 5 }],
      onCollisionWithEnemy: [volley("mote", { follow: "bullet" })],
      onDisappear: [volley("shot", { bullets: 5 })],
    },
    moon: { path: { orbit: { radius: 110, grow: 10 } }, followers: [{ role: "mote", bullets: 2 }] },
    mote: { path: { orbit: { radius: 30, clockwise: true } }, lifeMs: 2500 },
    guard: {
      path: { orbit: { radius: 70 } },
      lifeMs: 3000,
      onDeath: [volley("shot", { aim: "enemy" })],
      onCollisionWithFamily: [{ if: { test: { random: 10 }, then: [volley("shot")] } }],
    },
  },
});

export const rules = barrage().rules(content);

const { entrants, ...rest } = barrageSetup([0, 1, 2, 3, 4, 5, 6], { bot: "normal", seed: "pinned" });
export const setup = { ...rest, entrants: [{ name: "Ada", team: 0, level: 1 }, ...entrants.slice(1)] };

/** One person flies curves and fires. A second drops in, and leaves again. */
export const orders = Array.from({ length: 450 }, (_, index) => {
  const tick = index + 1;
  const command = { type: "input", heading: (tick * 3) % 360, aim: (tick * 7) % 360, keys: 31 + (tick & 32) };
  const both = [{ tick, seat: 0, command }];
  if (tick === 100) both.push({ tick, seat: 7, command: { type: "join", entrant: { name: "Bo", team: 7, level: 1 } } });
  if (tick > 100 && tick <= 300) both.push({ tick, seat: 7, command: tick < 300 ? command : { type: "leave" } });
  return both;
}).flat();

export function pinnedHash() {
  return hashWorld(rerun(rules, setup, orders));
}
