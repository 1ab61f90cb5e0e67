// Small tanks battles drawn in text, so that tuning data/ never breaks a test of the rules.
import { playTick } from "../../src/sim/core/play.ts";
import type { Facing } from "../../src/sim/tanks/driving.ts";
import { tanks } from "../../src/sim/tanks/mode.ts";
import { type Player, playersOf, robotsOf } from "../../src/sim/tanks/world.ts";
import { parseTables, type Raw } from "./sim-content.ts";

export const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3] as const;

const CLASSES: Raw = { "#": "brick", "@": "iron", "~": "water", "*": "bush" };

/** A character is 2 × 2 tiles, the size of a tank. Digits are players in their order, and letters kinds of robot. */
export function drawMap(picture: string) {
  const rows = picture.trim().split(/\s+/);
  const blocks = rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, x: x * 2 + 1, y: y * 2 + 1 })));
  const objects = blocks
    .filter(({ sign }) => /\w/.test(sign))
    .sort((a, b) => a.sign.charCodeAt(0) - b.sign.charCodeAt(0))
    .map(({ sign, x, y }) => (/\d/.test(sign) ? spawnAt("player", x, y) : spawnAt("robot", x, y, sign)));
  const twice = <T>(items: T[]) => items.flatMap((item) => [item, item]);
  const layer = twice(rows).flatMap((row) => twice([...row]).map((sign): string => CLASSES[sign] ?? ""));
  return { width: rows[0]!.length * 2, height: rows.length * 2, layers: [layer], objects };
}

export function spawnAt(name: string, x: number, y: number, kind?: string) {
  return { class: name, x, y, title: `the object at ${x}, ${y}`, properties: new Map(kind ? [["kind", kind]] : []) };
}

const RULES = {
  cadence: { combatRound: 3000, mobRound: 4000, followTrail: 6000 },
  player: { speed: 4, gun: "cannon" },
  defaultRobot: "r",
  lives: 3,
  loadMs: 20_000,
  countdownMs: 0,
  respawnMs: 2000,
  revealMs: 2000,
  robotsMs: 120_000,
  versusMs: 60_000,
  alarmRange: 90,
  helpRange: 220,
  patrolPercent: 100,
  planWork: 4000,
  killWorth: 0.25,
  bots: {
    easy: { reactionMs: 900, dodge: 0 },
    normal: { reactionMs: 450, dodge: 45 },
    hard: { reactionMs: 180, dodge: 90 },
  },
};

/** `r` is a plain robot. `p` is as plain but never gets to fire, and `s` never moves either. */
const ROBOTS = {
  r: { speed: 2, gun: "cannon", reactionMs: 500, worth: 0.5 },
  p: { speed: 2, gun: "cannon", reactionMs: 600_000, worth: 0.5 },
  s: { speed: 2, gun: "cannon", reactionMs: 600_000, worth: 0.5, buffs: ["parked"] },
};

export function tanksContent(map: string | Raw, { rules, skills, shells, buffs, robots }: Raw = {}) {
  return parseTables(tanks().tables, {
    rules: { ...RULES, ...rules },
    skills: { cannon: { tree: [{ fire: { shell: "plain" } }] }, ...skills },
    shells: { plain: {}, ...shells },
    buffs: { parked: { percent: { speed: -100 }, ends: {} }, ...buffs },
    robots: { ...ROBOTS, ...robots },
    maps: { field: { tiled: typeof map === "string" ? drawMap(map) : map } },
  });
}

export function tanksSetup(format: string, teams: number[], { seed = "seed", bot, map = "field" }: Raw = {}) {
  const entrants = teams.map((team, seat) => ({ name: `Seat ${seat}`, team, level: 1, bot }));
  return { map, format, seed: String(seed), wind: 0, entrants };
}

/** A battle that has just begun. Without robots, two play each other from the first and the last spawn point. */
export function tanksBattle(map: string | Raw, options: Raw = {}) {
  const content = tanksContent(map, options);
  const level = content.maps.field!.tiled;
  const { format = level.robots.length > 0 ? "solo" : "alone", teams = format === "solo" ? [0] : [0, 1] } = options;
  const rules = tanks().rules(content);
  const world = rules.create(tanksSetup(format, teams, options));
  const { field } = world;
  const players = playersOf(field);
  if (format === "alone") for (const player of players) Object.assign(player, level.players[player.seat]);

  const order = (seat: number, command: Raw) => playTick(rules, world, world.tick + 1, [{ seat, command } as never])[0];
  const arrivals = players.map(({ seat }) => ({ seat, command: { type: "return" as const } }));
  playTick(rules, world, 1, arrivals);

  function run(ticks: number, each?: () => unknown) {
    for (let left = ticks; left > 0; left--) {
      playTick(rules, world, world.tick + 1, []);
      each?.();
    }
  }

  return {
    content,
    rules,
    world,
    field,
    players,
    me: players[0]!,
    robots: robotsOf(field),
    order,
    run,
    /** Answers with how many ticks it took. */
    until(holds: () => unknown, limit = 3000) {
      const start = world.tick;
      while (!holds()) {
        if (world.tick - start >= limit) throw new Error(`It did not happen in ${limit} ticks.`);
        run(1);
      }
      return world.tick - start;
    },
    drive({ seat }: Player, drive: Facing, ticks = 1) {
      for (let left = ticks; left > 0; left--) order(seat, { type: "input", drive, fire: false });
    },
    /** Fires, and plays on until the shell has burst. */
    shoot(player: Player, facing: Facing) {
      player.facing = facing;
      order(player.seat, { type: "input", drive: null, fire: true });
      while (player.shell && !field.isOver) run(1);
    },
  };
}

/** The same picture as Tiled would save it beside the shipped tilesets. Every robot is of the default kind. */
export function tmjOf(picture: string) {
  const { width, height, layers, objects } = drawMap(picture);
  const data = layers[0]!.map((name) => ["", ...Object.values(CLASSES)].indexOf(name) + 1);
  return JSON.stringify({
    ...{ orientation: "orthogonal", width, height, tilewidth: 1, tileheight: 1 },
    tilesets: [{ firstgid: 1, source: "tiles.tsx" }],
    layers: [
      { type: "tilelayer", data },
      { type: "objectgroup", objects: objects.map(({ class: type, x, y }) => ({ type, x, y })) },
    ],
  });
}
