// A step of barrage without bots: eight planes under input, and rings of bullets fired so as to keep a number alive.
import { SHIPPED_DATA } from "../../src/paths.ts";
import { contentOf } from "../../src/progress/content.ts";
import { NO_FATHER } from "../../src/sim/barrage/flight.ts";
import { THRUST } from "../../src/sim/barrage/steering.ts";
import { type BarrageContent, MAX_BULLETS } from "../../src/sim/barrage/tables.ts";
import { TICKS_PER_SECOND } from "../../src/sim/core/time.ts";
import { type Figure, medianCpuMs } from "../benchmark.ts";
import { built } from "../built.ts";

const { loadContent, shippedModes } = await built<typeof import("../../src/index.ts")>("index");
const { barrage, between, createRandom, playTick } = await built<typeof import("../../src/sim/index.ts")>("sim/index");
const { fire } = await built<typeof import("../../src/sim/barrage/bullets.ts")>("sim/barrage/bullets");
const { BarrageStage } = await built<typeof import("../../src/sim/barrage/stage.ts")>("sim/barrage/stage");

const PLANES = 8;
const RING = 48;
const ROLES = ["pellet", "outer-petal", "scale", "left-whirl", "swell"];
/** Bullets times steps, in one run. */
const WORK = 3_000_000;
const mode = barrage();

/** The first arena, grown so that `bullets` are as dense in it as 500 are in the real one. Nothing ends its battle. */
function scaled(content: BarrageContent, bullets: number): BarrageContent {
  const arena = Object.values(content.maps)[0]!;
  const scale = Math.sqrt(bullets / 500);
  const grown = { ...arena, width: Math.round(arena.width * scale), height: Math.round(arena.height * scale) };
  const rules = { ...content.rules, bullets: MAX_BULLETS, battleMs: 3_600_000, goal: { solo: 1e9, teams: 1e9 } };
  return { ...content, rules, maps: { arena: grown } };
}

async function microsecondsAStep(shipped: BarrageContent, bullets: number): Promise<number> {
  const content = scaled(shipped, bullets);
  const rules = mode.rules(content);
  const entrants = Array.from({ length: PLANES }, (_, team) => ({ name: "", team, level: 1 }));
  const world = rules.create({ map: "arena", format: "solo", seed: "bench", wind: 0, entrants });
  const stage = new BarrageStage(world, mode.armoury(content), () => {});
  const random = createRandom("bench");
  const orders = entrants.map((_, seat) => ({
    seat,
    command: { type: "input" as const, heading: 0, aim: 0, keys: THRUST },
  }));
  const steps = WORK / bullets;
  let alive = 0;

  const ms = await medianCpuMs(7, () => {
    alive = 0;
    for (let step = 0; step < steps; step++) {
      for (const { seat, command } of orders) command.heading = (world.tick * 2 + seat * 45) % 360;
      playTick(rules, world, world.tick + 1, orders);
      for (let missing = bullets - world.bullets.count; missing > 0; missing -= RING) {
        const [x, y] = [between(random, 0, stage.arena.width), between(random, 0, stage.arena.height)];
        const formation = { role: ROLES[between(random, 0, ROLES.length - 1)]!, bullets: RING, arc: 360, turn: 0 };
        fire(stage, formation, {
          x,
          y,
          seat: between(random, 0, PLANES - 1),
          skill: null,
          angle: 0,
          father: NO_FATHER,
        });
      }
      alive += world.bullets.count / steps;
    }
  });
  if (world.over || alive < bullets) throw new Error(`Only ${Math.round(alive)} of ${bullets} bullets were alive.`);
  return (ms * 1000) / steps;
}

export default async function barrageStep(): Promise<Figure[]> {
  const { content } = await loadContent(
    SHIPPED_DATA,
    shippedModes().map((wire) => wire.mode),
  );
  const usual = await microsecondsAStep(contentOf(content, mode), 500);
  const tenfold = await microsecondsAStep(contentOf(content, mode), 5000);
  return [
    { name: "a step with 8 planes and 500 bullets", value: usual, unit: "µs" },
    { name: "the same", value: 1e6 / TICKS_PER_SECOND / usual, unit: "× real time", atLeast: 600 },
    { name: "5,000 bullets at the same density", value: tenfold / usual, unit: "× the cost", atMost: 12 },
  ];
}
