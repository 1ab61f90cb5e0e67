// Small barrage battles on content built in code, so that tuning data/ never breaks a test. It also runs in browsers.
import { z } from "zod";
import { defineEffect } from "../../src/sim/actions/action.ts";
import { fire } from "../../src/sim/barrage/bullets.ts";
import { keyOf, NO_FATHER, slotOf } from "../../src/sim/barrage/flight.ts";
import { barrage } from "../../src/sim/barrage/mode.ts";
import { BarrageStage } from "../../src/sim/barrage/stage.ts";
import { refreshAttributes } from "../../src/sim/combat/buffs.ts";
import { playTick } from "../../src/sim/core/play.ts";
import { mapValues, parseTables, type Raw } from "./sim-content.ts";

const wits = { thinkMs: 200, foresightMs: 500, scatter: 5, lead: 50, skillUse: 60 };
const NO_JOB = 86_400_000;

const RULES = {
  startMs: 0,
  battleMs: 60_000,
  respawnMs: 2000,
  cover: "cover",
  speed: 300,
  focusPercent: 50,
  hitRadius: 10,
  bullets: 2400,
  food: { reach: 40, drift: 100, dropPercent: 0 },
  hazardWarningMs: 3000,
  points: { kill: 100, food: 10, block: 30 },
  goal: { solo: 100_000, teams: 100_000 },
  pointsPerBar: 500,
  cadence: { combatRound: 3000, mobRound: 4000, hazards: 12_000, restock: NO_JOB },
  bots: { easy: { ...wits, thinkMs: 600, scatter: 25 }, normal: wits, hard: { ...wits, thinkMs: 100 } },
};

const SPAWNS = Array.from({ length: 16 }, (_, index) => ({ x: 130 + index * 150, y: index % 2 ? 1500 : 100 }));

/** Roles are 300 px/s, which is 10 px a tick. The plane "plain" has the skills a to d. */
export function barrageContent({ rules, map, roles, skills, buffs, planes, foods }: Raw = {}, mode = barrage()) {
  const idle = { cooldown: 1000, tree: [] };
  return parseTables(mode.tables, {
    rules: { ...RULES, ...rules },
    maps: { sky: { spawns: SPAWNS, food: 0, ...map } },
    skins: { dot: { shape: "orb", own: "#0000ff", enemy: "#ff0000" } },
    roles: mapValues({ shot: {}, ...roles }, (role: Raw) => ({ skin: "dot", ...role })),
    skills: { a: { cooldown: 1000, tree: [{ fire: { role: "shot" } }] }, b: idle, c: idle, d: idle, ...skills },
    buffs: { cover: { percent: { damageTaken: -100 }, ends: { ms: 2000 } }, ...buffs },
    planes: { plain: { skills: ["a", "b", "c", "d"] }, ...planes },
    foods,
  });
}

export function barrageSetup(teams: number[], { bot = undefined, ...rest }: Raw = {}) {
  const entrants = teams.map((team, seat) => ({ name: `P${seat}`, team, level: 1, ...(bot && { bot }) }));
  return { map: "sky", format: "solo", seed: "test", wind: 0, entrants, ...rest };
}

/** Its planes stand in a row along the bottom, without cover. The action `note` writes into `notes`. */
export function openSky({ teams = [0, 1], setup = {}, paths = [], ...raw }: Raw = {}) {
  const notes = [];
  const note = defineEffect({
    name: "note",
    shape: () => z.string(),
    apply: (text, { board, stage }) => void notes.push({ text, tick: stage.world.tick, ...board }),
  });
  const mode = barrage({ actions: [note], paths });
  const content = barrageContent(raw, mode);
  const rules = mode.rules(content);
  const armoury = mode.armoury(content);
  const world = rules.create(barrageSetup(teams, setup));
  const events = [];
  const emit = (event) => void events.push(event);
  const stage = new BarrageStage(world, armoury, emit);

  const sky = {
    content,
    rules,
    armoury,
    world,
    stage,
    events,
    notes,
    said: () => notes.map(({ text }) => text),
    place(seat, x, y) {
      const plane = Object.assign(world.actors[seat], { x, y, fromX: x, fromY: y, buffs: [] });
      refreshAttributes(stage.book, plane);
      return plane;
    },
    shoot(seat, role, x, y, angle, { bullets = 1, arc = 360, father = NO_FATHER } = {}) {
      fire(stage, { role, bullets, arc, turn: 0 }, { seat, skill: null, x, y, angle, father });
    },
    /** Answers with its refusal. */
    order: (seat, command) => playTick(rules, world, world.tick + 1, [{ seat, command }], emit)[0],
    hold(seat, controls, ticks = 1) {
      for (let left = ticks; left > 0; left--)
        sky.order(seat, { type: "input", heading: 0, aim: 0, keys: 0, ...controls });
    },
    run(ticks) {
      for (let left = ticks; left > 0; left--) playTick(rules, world, world.tick + 1, [], emit);
    },
    bullets: () => bulletsOf(world).map((bullet) => ({ ...bullet, role: armoury.flights[bullet.role].id })),
  };
  for (const { seat } of world.actors) sky.place(seat, 100 + seat * 100, 1580);
  return sky;
}

/** In the order of their keys. */
export function bulletsOf({ bullets: { count, key, x, y, hp }, volleys }) {
  const all = Array.from({ length: count }, (_, at) => {
    const { seat, role } = volleys[slotOf(key[at])];
    return { key: key[at], seat, role, x: x[at], y: y[at], hp: hp[at] };
  });
  return all.sort((a, b) => a.key - b.key);
}

/** What a client's radar shows of the confirmed bullets, in the same order. */
export function sightings(radar, tick) {
  const seen = [];
  radar.sweep(tick, (track, index, x, y) => {
    const slot = radar.tracks.indexOf(track);
    if (slot >= 0) seen.push({ key: keyOf(slot, index), x, y });
  });
  return seen;
}

/** The greatest distance between the same bullet in two pictures, or infinity if they show different ones. */
export function gapBetween(one, other) {
  if (one.length !== other.length) return Number.POSITIVE_INFINITY;
  const gaps = one.map(({ key, x, y }, at) =>
    key === other[at].key ? Math.hypot(x - other[at].x, y - other[at].y) : Number.POSITIVE_INFINITY,
  );
  return Math.max(0, ...gaps);
}
