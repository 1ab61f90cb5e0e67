// A bot holds controls as a person does. Every so often it looks at the bullets, and takes the safest way to its goal.
import { isAlive } from "../combat/actor.ts";
import { type Advice, side, skillBoard } from "../combat/skills.ts";
import { atan2, clamp, cos, length, type Point, sin } from "../core/math.ts";
import { between, chance } from "../core/random.ts";
import { TICKS_PER_SECOND, ticksOf } from "../core/time.ts";
import { periodOf } from "./arena.ts";
import { volleyOf } from "./bullets.ts";
import type { BarrageStage } from "./stage.ts";
import { THRUST, wholeAngle } from "./steering.ts";
import { MOTION, type Traffic } from "./traffic.ts";
import { ALIVE, type Bot, type Plane } from "./world.ts";

/** It circles its prey at this distance, fires within the next, and turns aside for food within the last. */
const STANDOFF = 480;
const FIRING_RANGE = 1100;
const APPETITE = 380;
/** What it takes its bullets' speed to be, in px/tick. */
const BULLET_SPEED = 11;
/** It counts a bullet that passes within this many px. */
const COMFORT = 14;

/** Twelve headings, and standing still. */
const WAYS = Array.from({ length: 13 }, (_, way) => {
  const heading = (way * 30) % 360;
  return way < 12 ? { heading, x: cos(heading), y: -sin(heading) } : { heading, x: 0, y: 0 };
});

/** The mob round: each takes the nearest enemy as its prey. */
export function choosePrey(stage: BarrageStage, plane: Plane, bot: Bot): void {
  const enemies = side(stage, plane, "enemies").sort((a, b) => distance(plane, a) - distance(plane, b));
  bot.prey = enemies[0]?.seat ?? -1;
  bot.circling = chance(stage.world.botRandom, 50) ? 1 : -1;
}

/** Call while `traffic` still has this tick's motions. */
export function think(stage: BarrageStage, traffic: Traffic, advice: Advice, plane: Plane, bot: Bot): void {
  const { world, content } = stage;
  const wits = content.rules.bots[bot.level];
  if (!isAlive(plane) || (world.tick + plane.seat) % ticksOf(wits.thinkMs) !== 0) return;
  if (bot.prey < 0 || !isAlive(world.actors[bot.prey]!)) choosePrey(stage, plane, bot);
  const prey = world.actors[bot.prey];

  const speed = (content.rules.speed * Math.max(plane.pace, 0)) / (100 * TICKS_PER_SECOND);
  const foresight = ticksOf(wits.foresightMs);
  const wish = wishOf(stage, plane, bot, prey);
  const costs = WAYS.map(({ x, y }) => {
    const ahead = { x: plane.x + x * speed * foresight, y: plane.y + y * speed * foresight };
    return terrainCost(stage, ahead) - Math.round(20 * (x * cos(wish) - y * sin(wish)));
  });
  addThreats(stage, traffic, plane, speed, foresight, costs);
  const way = WAYS[costs.indexOf(Math.min(...costs))]!;
  bot.controls.heading = way.heading;
  bot.controls.keys = way === WAYS.at(-1) ? 0 : THRUST;
  if (!prey) return;

  const lead = (distance(plane, prey) / BULLET_SPEED) * (wits.lead / 100);
  const x = prey.x + (prey.x - prey.fromX) * lead;
  const y = prey.y + (prey.y - prey.fromY) * lead;
  bot.controls.aim = wholeAngle(bearing(plane, { x, y }) + between(world.botRandom, -wits.scatter, wits.scatter));
  if (distance(plane, prey) > FIRING_RANGE) return;
  for (const [slot, skill] of content.planes[plane.loadout]!.skills.entries()) {
    if (plane.readyAt[slot]! > world.tick + 1 || !chance(world.botRandom, wits.skillUse)) continue;
    const isAdvised = advice.get(skill)?.({ stage, board: skillBoard(stage, plane, skill) }) ?? true;
    if (isAdvised) bot.controls.keys |= 1 << slot;
  }
}

/** Where it would fly if nothing were in the way. */
function wishOf(stage: BarrageStage, plane: Plane, bot: Bot, prey: Plane | undefined): number {
  const { world, arena, content } = stage;
  const period = periodOf(content, "hazards");
  if (period - (world.tick % period) <= ticksOf(content.rules.hazardWarningMs)) {
    const zone = arena.hazards.find((hazard) => distance(plane, hazard) < hazard.radius + 100);
    if (zone) return bearing(zone, plane);
  }
  const food = world.food.map(({ toX, toY }) => ({ x: toX, y: toY })).find((at) => distance(plane, at) < APPETITE);
  if (food) return bearing(plane, food);
  if (!prey) return bearing(plane, { x: arena.width / 2, y: arena.height / 2 });
  return bearing(plane, prey) + bot.circling * clamp(90 - (distance(plane, prey) - STANDOFF) / 3, 0, 160);
}

function terrainCost({ arena, blocks }: BarrageStage, point: Point): number {
  const edge = Math.min(point.x, point.y, arena.width - point.x, arena.height - point.y);
  const isBlocked = arena.blocks.some((block, index) => blocks[index]! > 0 && distance(point, block) < block.radius);
  return (edge < 30 ? 30 : 0) + (isBlocked ? 40 : 0);
}

/** Costs are whole numbers, so their sums do not depend on the order of the bullets. */
function addThreats(
  { world, content }: BarrageStage,
  { motions, moved }: Traffic,
  plane: Plane,
  speed: number,
  foresight: number,
  costs: number[],
): void {
  const { bullets, actors } = world;
  for (let at = 0; at < moved; at++) {
    const x = bullets.x[at]! - plane.x;
    const y = bullets.y[at]! - plane.y;
    const dx = motions[at * MOTION + 2]!;
    const dy = motions[at * MOTION + 3]!;
    const reach = motions[at * MOTION + 4]! + content.rules.hitRadius;
    const horizon = (speed + Math.abs(dx) + Math.abs(dy)) * foresight + reach + COMFORT;
    if (Math.abs(x) > horizon || Math.abs(y) > horizon || bullets.fate[at] !== ALIVE) continue;
    if (actors[volleyOf(world, at).seat]!.team === plane.team) continue;
    for (let way = 0; way < WAYS.length; way++) {
      const vx = dx - WAYS[way]!.x * speed;
      const vy = dy - WAYS[way]!.y * speed;
      const when = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9), 1, foresight);
      const gap = length(x + vx * when, y + vy * when) - reach;
      if (gap < COMFORT) costs[way]! += Math.round((gap < 2 ? 900 : 120) / (when + 2));
    }
  }
}

function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

function bearing(from: Point, to: Point): number {
  return atan2(from.y - to.y, to.x - from.x);
}
