// Full rooms of eight that fly about, aim at the nearest enemy and hold every skill, at 30 inputs a second.
import {
  BARRAGE_GRADUAL,
  BarrageInput,
  type BarrageWire,
  type BattleLink,
  type Content,
  contentOf,
  Radar,
} from "../../src/client/index.ts";
import { barrage } from "../../src/sim/barrage/mode.ts";
import { ALL_KEYS, FOCUS, STEPS_PER_PX, wholeAngle } from "../../src/sim/barrage/steering.ts";
import { atan2, length, type Point } from "../../src/sim/core/math.ts";
import { between, oneOf } from "../../src/sim/core/random.ts";
import { TICKS_PER_SECOND } from "../../src/sim/core/time.ts";
import { battleScenario } from "../battles.ts";
import type { Bot } from "../bot.ts";
import { sendInputs } from "../inputs.ts";

const mode = barrage();
/** They roam this share of the arena away from each edge, and turn when this near to where they were going. */
const MARGIN = 0.12;
const ARRIVED_PX = 60;
const PATIENCE_TICKS = 4 * TICKS_PER_SECOND;

function bearing(from: Point, to: Point): number {
  return wholeAngle(atan2(from.y - to.y, to.x - from.x));
}

async function play(bot: Bot, battle: BattleLink<BarrageWire>, content: Content): Promise<void> {
  const tables = contentOf(content, mode);
  const { seat, map } = battle.briefing;
  const arena = tables.maps[map]!;
  const loadouts = Object.keys(tables.planes);
  const choose = (): Promise<unknown> => battle.request("loadout", { plane: loadouts[seat % loadouts.length]! });
  await bot.attempt(bot.insist(choose), (code) => code === "battle_over");
  // One of each room counts its bullets, as a client sees them.
  const radar = seat === 0 ? new Radar(mode.armoury(tables).flights, arena, () => ({ x: 0, y: 0 })) : undefined;
  const along = (side: number): number => between(bot.random, side * MARGIN, side * (1 - MARGIN));
  let goal: Point = { x: 0, y: 0 };

  function steer(input: BarrageInput, count: number): void {
    const own = battle.state.planes?.get(String(seat));
    if (!own) return;
    const here = { x: own.x / STEPS_PER_PX, y: own.y / STEPS_PER_PX };
    if (count % PATIENCE_TICKS === 0 || length(goal.x - here.x, goal.y - here.y) < ARRIVED_PX) {
      goal = { x: along(arena.width), y: along(arena.height) };
    }
    const distance = ({ x, y }: Point): number => length(x - own.x, y - own.y);
    const enemies = [...battle.state.planes.values()].filter(({ alive, team }) => alive && team !== own.team);
    const [prey] = enemies.sort((a, b) => distance(a) - distance(b));
    input.heading = bearing(here, goal);
    input.aim = prey ? bearing(own, prey) : input.heading;
    input.keys = ALL_KEYS & ~FOCUS;
    if (radar && count % TICKS_PER_SECOND === 0) bot.tally.sample("liveBullets", countBullets(radar, battle));
  }
  await sendInputs(bot, battle, BarrageInput, steer, BARRAGE_GRADUAL);
}

function countBullets(radar: Radar, { state, tick }: BattleLink<BarrageWire>): number {
  let bullets = 0;
  radar.read(state);
  radar.sweep(tick, () => bullets++);
  return bullets;
}

export default battleScenario<BarrageWire>({
  roomSize: 8,
  settings: ({ random }, content) => ({
    mode: mode.id,
    map: oneOf(random, Object.keys(contentOf(content, mode).maps)),
    format: "teams",
  }),
  play,
});
