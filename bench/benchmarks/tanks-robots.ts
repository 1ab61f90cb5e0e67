// The step of the largest battle: 100 robots on 256 × 256 tiles, and four bots among them that keep them chasing.
import { SHIPPED_DATA } from "../../src/paths.ts";
import { contentOf } from "../../src/progress/content.ts";
import { between, createRandom, oneOf } from "../../src/sim/core/random.ts";
import { type Level, MAX_ROBOTS } from "../../src/sim/tanks/level.ts";
import type { TanksContent } from "../../src/sim/tanks/tables.ts";
import { BRICK, BUSH, FLOOR, IRON, TANK, WATER } from "../../src/sim/tanks/terrain.ts";
import type { Figure } from "../benchmark.ts";
import { built } from "../built.ts";

const { loadContent, shippedModes } = await built<typeof import("../../src/index.ts")>("index");
const { playTick, tanks } = await built<typeof import("../../src/sim/index.ts")>("sim/index");

const SIDE = 256;
/** In tanks' widths. */
const BLOCKS = SIDE / 2;
const GROUND = [...new Array<number>(15).fill(FLOOR), BRICK, BRICK, IRON, WATER, BUSH];
const TICKS = 5400;

/** All start within a square of `spread` blocks. The smaller that is, the more robots have a player in range. */
function generate(spread: number, kinds: string[]): Level {
  const random = createRandom("robots");
  const blocks = Array.from({ length: BLOCKS * BLOCKS }, () => oneOf(random, GROUND));
  const tiles = new Uint8Array(SIDE * SIDE).map(
    (_, cell) => blocks[(Math.floor(cell / SIDE) >> 1) * BLOCKS + ((cell % SIDE) >> 1)]!,
  );
  const taken = new Set<number>();
  while (taken.size < MAX_ROBOTS + 4) {
    const block = between(random, 0, spread - 1) * BLOCKS + between(random, 0, spread - 1);
    if (blocks[block] === FLOOR) taken.add(block);
  }
  const spawns = [...taken].map((block) => ({
    x: ((block % BLOCKS) + 0.5) * TANK,
    y: (Math.floor(block / BLOCKS) + 0.5) * TANK,
  }));
  const robots = spawns.slice(4).map((spawn) => ({ ...spawn, kind: oneOf(random, kinds) }));
  return { width: SIDE, height: SIDE, tiles, players: spawns.slice(0, 4), robots };
}

/** The milliseconds of each step, in order of size. Every tank has cover for good, so that none drops out. */
function timeSteps(shipped: TanksContent, spread: number): number[] {
  const robots = Object.entries(shipped.robots).map(([id, robot]) => [id, { ...robot, buffs: ["cover"] }]);
  const rules = tanks().rules({
    ...shipped,
    buffs: { ...shipped.buffs, cover: { ...shipped.buffs.cover!, ends: {} } },
    robots: Object.fromEntries(robots),
    maps: { large: { ...shipped.maps.orchard!, tiled: generate(spread, Object.keys(shipped.robots)) } },
  });
  const entrants = [0, 1, 2, 3].map((seat) => ({ name: `Bot ${seat}`, team: 0, level: 1, bot: "hard" as const }));
  const world = rules.create({ map: "large", format: "coop", seed: "1", wind: 0, entrants });
  playTick(rules, world, world.startsAt, []);
  const times = Array.from({ length: TICKS }, () => {
    const start = performance.now();
    playTick(rules, world, world.tick + 1, []);
    return performance.now() - start;
  });
  if (world.field.tick !== TICKS || world.field.actors.some(({ health }) => health === 0)) {
    throw new Error("The battle did not keep all its tanks to the end.");
  }
  return times.sort((a, b) => a - b);
}

export default async function tanksRobots(): Promise<Figure[]> {
  const { content } = await loadContent(
    SHIPPED_DATA,
    shippedModes().map(({ mode }) => mode),
  );
  const shipped = contentOf(content, tanks());
  // The first run is on cold code, as a server's first battle would be.
  return Object.entries({ "spread out": BLOCKS, crowded: 30 }).flatMap(([name, spread]) => {
    const times = timeSteps(shipped, spread);
    return [
      { name: `100 robots, ${name}: median step`, value: times[TICKS / 2]!, unit: "ms" },
      { name: `100 robots, ${name}: 99th percentile`, value: times[TICKS * 0.99]!, unit: "ms", atMost: 3 },
    ];
  });
}
