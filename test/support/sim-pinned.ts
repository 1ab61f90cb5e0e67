// One battle of two people and two bots that uses most of the rules. Node and browsers must agree on its hash.
import { artillery } from "../../src/sim/artillery/mode.ts";
import type { ArtilleryCommand } from "../../src/sim/artillery/world.ts";
import { hashWorld } from "../../src/sim/core/codec.ts";
import type { Presence } from "../../src/sim/core/mode.ts";
import { playTick, rerun, type StampedOrder } from "../../src/sim/core/play.ts";
import { artilleryContent, HILLS, setupOf } from "./sim-content.ts";

/** When a change of the rules changes this, raise the mode's `version` too. */
export const PINNED_HASH = "04670e601d5afbdc5e8db9b423075d38";

export const content = artilleryContent({
  map: HILLS,
  skills: {
    volley: { strength: 40, damage: 50, tree: [{ fire: { shell: "ball", waves: 3, gap: 250, bullets: 2 } }] },
    cluster: { strength: 30, cooldown: 1, lifeSteal: 30, tree: [{ fire: { shell: "cluster" } }] },
    frost: { anger: 60, tree: [{ parallel: [{ fire: { shell: "frost" } }, { buff: "haste" }] }] },
    potion: { target: "self", tree: [{ wait: 12 }, { delay: 170 }, { heal: { percent: 20 } }] },
  },
  shells: {
    cluster: {
      onImpact: [{ buff: "poison" }, { fire: { shell: "ball", bullets: 2, spread: 33.3, angle: 90, power: 21 } }],
    },
    frost: { onImpact: [{ if: { test: { random: 60 }, then: [{ buff: "stun" }] } }] },
  },
  buffs: {
    poison: { debuff: true, ends: { triggers: 2 }, on: { beforeTurn: [{ delay: 50 }, { hurt: { percent: 20 } }] } },
    stun: { debuff: true, stuns: true, ends: { rounds: 1 } },
    haste: { add: { extraTurn: 50 }, ends: { rounds: 2 } },
  },
});

export const rules = artillery().rules(content);

const pet = { luck: 10, crit: 1, atk: 160 };
const human = { ...pet, items: [{ item: "potion", skill: "potion", count: 2 }] };

export const setup = setupOf([human, human, { ...pet, bot: "hard" }, { ...pet, bot: "easy" }], {
  seed: "pinned",
  wind: 0.15,
  skills: ["shot", "volley", "cluster", "frost"],
});

/** What a person does, by the ticks since their turn began. Seat 1 drops for a while, and a bot stands in. */
function scripted(turn: number, seat: number): Record<number, ArtilleryCommand | Presence> {
  const angle = seat === 0 ? 41.37 + turn : 139.21 - turn;
  if (seat === 1 && turn > 4 && turn < 22) return { 5: { type: "drop" } };
  return {
    2: { type: "return" },
    7: { type: "walk", direction: turn % 3 === 0 ? -1 : 1 },
    19: { type: "walk", direction: 0 },
    20: { type: "use", item: "potion" },
    24: { type: "pick", skill: turn % 8 < 4 ? "cluster" : "volley" },
    25: { type: "charge" },
    50: { type: "fire", angle, power: 61.23 + (turn % 5) * 2 },
  };
}

/** Steps through every tick, as people play it, and keeps their commands. */
export function playPinned() {
  const world = rules.create(setup);
  const orders: StampedOrder<ArtilleryCommand>[] = [];
  let began = 0;
  while (!rules.result(world)) {
    const tick = world.tick + 1;
    const { seat } = world.turn;
    if (world.phase === "aim") began = world.since;
    const command = began > 0 && seat < 2 ? scripted(world.turns, seat)[tick - began] : undefined;
    const now = command ? [{ tick, seat, command }] : [];
    if (tick === 9 || tick === 40) now.push({ tick, seat: tick % 2, command: { type: "load", percent: 100 } });
    playTick(rules, world, tick, now);
    orders.push(...now);
  }
  return { world, orders };
}

export function pinnedHashes() {
  const { world, orders } = playPinned();
  return { stepped: hashWorld(world), slept: hashWorld(rerun(rules, setup, orders)) };
}
