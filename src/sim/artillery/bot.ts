// A bot plans its turn as timed commands, at a pace that people can follow, and issues them like any player.
import { type Advice, isAimed, side, skillBoard } from "../combat/skills.ts";
import type { Skill } from "../combat/tables.ts";
import { length, type Point } from "../core/math.ts";
import { between, chance, oneOf } from "../core/random.ts";
import { NEVER, ticksOf } from "../core/time.ts";
import { aimAt, NEAR_ENOUGH, type Solution } from "./aim.ts";
import { obey, skillRefusal } from "./commands.ts";
import { BODY_HEIGHT } from "./flight.ts";
import { isDrowned, stepFrom } from "./footing.ts";
import type { ArtilleryStage } from "./stage.ts";
import type { ArtilleryContent } from "./tables.ts";
import { floorBelow } from "./terrain.ts";
import type { ArtilleryCommand, ArtilleryWorld, Fighter } from "./world.ts";

type Talent = ArtilleryContent["rules"]["bots"]["normal"];

const BEAT = 8;
const STROLL_TICKS = 24;
const SAFE_DROP = 40;

export function nextBotTick(world: ArtilleryWorld): number {
  return world.turn.plan[0]?.tick ?? NEVER;
}

function talentOf({ content, active }: ArtilleryStage): Talent {
  return content.rules.bots[active.bot ?? "normal"];
}

/** Gives a bot whose turn has just begun something to do. */
export function promptBot(stage: ArtilleryStage): void {
  const { world, active } = stage;
  if (world.phase !== "aim" || world.since !== world.tick || !(active.bot || active.standIn)) return;
  const tick = Math.max(world.tick + 1 + ticksOf(talentOf(stage).thinkMs), active.wait.until);
  world.turn.plan = [{ tick, command: null }];
}

/** When a timer is about to pass its turn, a bot does at once what it had left to do. */
export function playBot(stage: ArtilleryStage, advice: Advice): void {
  const { world, active } = stage;
  while (world.turn.plan.length > 0 && Math.min(nextBotTick(world), world.deadline) <= world.tick) {
    const { command } = world.turn.plan.shift()!;
    if (!command) think(stage, active, talentOf(stage), advice);
    else if (obey(stage, active, command)) obey(stage, active, { type: "pass" });
  }
}

function think(stage: ArtilleryStage, fighter: Fighter, talent: Talent, advice: Advice): void {
  const { world } = stage;
  const plan = (ticks: number, command: ArtilleryCommand | null): void => {
    world.turn.plan.push({ tick: (world.turn.plan.at(-1)?.tick ?? world.tick) + ticks, command });
  };
  const id = chooseSkill(stage, fighter, talent, advice);
  const skill = stage.book.skills[id]!;
  const { angle, power, error } = isAimed(skill) ? takeAim(stage, fighter, talent, skill) : stay(fighter);
  const mayStroll = world.turn.walkedTicks === 0 && world.tick + STROLL_TICKS < world.deadline;
  const direction = error > 2 * NEAR_ENOUGH && mayStroll ? safeWay(stage, fighter) : 0;
  if (direction !== 0) {
    plan(1, { type: "walk", direction });
    plan(STROLL_TICKS, { type: "walk", direction: 0 });
    plan(BEAT, null);
    return;
  }
  plan(1, { type: "pick", skill: id });
  plan(1, { type: "aim", angle });
  plan(BEAT, { type: "charge" });
  plan(BEAT + Math.round(power / 4), { type: "fire", angle, power });
}

function stay({ angle }: Fighter): Solution {
  return { angle, power: 0, error: 0 };
}

function chooseSkill(stage: ArtilleryStage, fighter: Fighter, talent: Talent, advice: Advice): string {
  const { world, book } = stage;
  // Advice that rolls dice rolls the bots' own.
  const musing = { ...stage, world: { ...world, random: world.botRandom }, wounded: stage.wounded };
  const [free, ...others] = fighter.skills.map((skill) => skill.id);
  const ready = others.filter(
    (id) =>
      !skillRefusal(stage, fighter, id) &&
      (advice.get(id)?.({ stage: musing, board: skillBoard(stage, fighter, id) }) ?? true),
  );
  const ultimate = ready.find((id) => book.skills[id]!.anger > 0);
  if (ultimate) return ultimate;
  return ready.length > 0 && chance(world.botRandom, talent.skillUse) ? oneOf(world.botRandom, ready) : free!;
}

function takeAim(stage: ArtilleryStage, fighter: Fighter, talent: Talent, skill: Skill): Solution {
  const { world } = stage;
  const situation = {
    terrain: stage,
    physics: stage.content.rules.physics,
    wind: Math.round((world.wind * talent.windSense) / 100),
    shooter: fighter,
    allies: side(stage, fighter, "allies").filter((ally) => ally !== fighter),
  };
  const distance = (point: Point): number => length(point.x - fighter.x, point.y - fighter.y);
  const marks =
    skill.target === "ground"
      ? refuges(stage, fighter).filter((point) => distance(point) > 2 * BODY_HEIGHT)
      : side(stage, fighter, "enemies").sort((a, b) => a.health + distance(a) - b.health - distance(b));
  // Two rolls make near misses likelier than wild ones.
  const roll = (): number => between(world.botRandom, -talent.scatter, talent.scatter) / 2;
  const slip = skill.target === "ground" ? 0 : roll() + roll();
  let best: Solution & { mark?: Point } = { ...stay(fighter), power: 50, error: NEVER };
  for (const { x, y } of marks) {
    const mark = { x, y: y - BODY_HEIGHT / 3 };
    const solution = aimAt(situation, mark);
    if (!best.mark || solution.error < best.error) best = { ...solution, mark };
    if (best.error <= NEAR_ENOUGH) break;
  }
  if (!best.mark || slip === 0) return best;
  const { angle, power } = aimAt(situation, { x: best.mark.x + slip, y: best.mark.y });
  return { angle, power, error: best.error };
}

/** The own team's spawn points that still have dry ground, highest first. */
function refuges(stage: ArtilleryStage, fighter: Fighter): Point[] {
  const spawns = stage.content.maps[stage.world.map]!.spawns[fighter.team]!;
  const places = spawns.map(({ x, y }) => ({ x, y: floorBelow(stage, x, y) }));
  return places.filter((place) => !isDrowned(stage, place)).sort((a, b) => a.y - b.y);
}

/** A direction in which a short walk gets somewhere and ends on dry ground, or 0. */
function safeWay(stage: ArtilleryStage, fighter: Fighter): -1 | 0 | 1 {
  const { walkSpeed, walkTicksPerStrength } = stage.content.rules;
  if (fighter.strength * walkTicksPerStrength < STROLL_TICKS) return 0;
  const pixels = Math.ceil((STROLL_TICKS * walkSpeed * fighter.attributes.speed) / 100);
  const isSafe = (direction: number): boolean => {
    let feet: Point = fighter;
    for (let pixel = 0; pixel < pixels; pixel++) {
      const next = stepFrom(stage, feet, direction);
      if (!next) break;
      if (next.y - feet.y > SAFE_DROP || isDrowned(stage, next)) return false;
      feet = next;
    }
    return feet !== fighter;
  };
  const first = oneOf(stage.world.botRandom, [-1, 1] as const);
  return ([first, first === 1 ? -1 : 1] as const).find(isSafe) ?? 0;
}
