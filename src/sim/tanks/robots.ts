// A robot guards its home. It looks and drives in every tick; what takes a decision is a job of the cadence.
import { isAlive } from "../combat/actor.ts";
import { cos, type Point, sin } from "../core/math.ts";
import { between, chance } from "../core/random.ts";
import { ticksOf } from "../core/time.ts";
import { followRoute, hasArrived, headFor, rethink, takeAim } from "./pilot.ts";
import type { Bounds } from "./routes.ts";
import { apart, inPlainSight, nearest } from "./sight.ts";
import type { TanksStage } from "./stage.ts";
import { STOPS_TANKS, TANK } from "./terrain.ts";
import { type Field, type Player, playersOf, type Robot, robotsOf } from "./world.ts";

/** A trail is the last few places at which a tank was, this many px apart. */
const TRAIL_STEP = 2 * TANK;
const TRAIL_LENGTH = 8;

function living(field: Field): Robot[] {
  return robotsOf(field).filter(isAlive);
}

function rangeOf({ content }: TanksStage, robot: Robot): number {
  return content.robots[robot.kind]!.range;
}

export function robotBounds(stage: TanksStage, robot: Robot): Bounds {
  return { centre: robot.home, radius: rangeOf(stage, robot), walls: STOPS_TANKS };
}

export function playRobots(stage: TanksStage): void {
  const { world, content } = stage;
  const players = inPlainSight(world, playersOf(world));
  for (const robot of living(world)) {
    watch(stage, robot, players);
    const reaction = (): number => ticksOf(content.robots[robot.kind]!.reactionMs);
    if (!takeAim(stage, robot, players, reaction)) followRoute(world, robot);
  }
}

/** It keeps to one quarry for as long as that one is in sight and in range. */
function watch(stage: TanksStage, robot: Robot, players: readonly Player[]): void {
  const { world } = stage;
  const range = rangeOf(stage, robot);
  const intruders = players.filter((player) => apart(player, robot.home) <= range);
  const kept = intruders.find(({ seat }) => robot.mood === "chase" && seat === robot.quarry);
  const quarry = kept ?? nearest(robot, intruders);
  if (quarry) {
    robot.mood = "chase";
    robot.quarry = quarry.seat;
    robot.scent = world.tick;
    headFor(world, robot, quarry);
  } else if (robot.mood === "chase") robot.mood = isAlive(world.actors[robot.quarry]!) ? "trail" : "patrol";
}

/** A wall that fell may have opened a shorter way. */
export function noticeBreach(stage: TanksStage, at: Point, blast: number): void {
  for (const robot of living(stage.world)) {
    const isNear = apart(at, robot.home) <= rangeOf(stage, robot) + 2 * blast + TANK;
    if (isNear && robot.mood !== "patrol") rethink(stage.world, robot);
  }
}

export function alarmRobots({ world, content }: TanksStage, at: Point, { x, y }: Point): void {
  for (const robot of living(world)) if (apart(at, robot) <= content.rules.alarmRange) robot.alarm = { x, y };
}

/** In a combat round, robots make for where the fire came from that they or a neighbour were under. */
export function callForHelp({ world, content }: TanksStage): void {
  for (const caller of robotsOf(world)) {
    if (!caller.alarm) continue;
    for (const helper of living(world)) {
      if (helper.mood === "chase" || apart(helper, caller) > content.rules.helpRange) continue;
      helper.mood = "help";
      headFor(world, helper, caller.alarm);
    }
    caller.alarm = null;
  }
}

/** In a mob round, a robot with nothing to do rests or drives on, and one that could get no nearer tries again. */
export function chooseErrands(stage: TanksStage): void {
  const { world, content } = stage;
  for (const robot of living(world).filter(hasArrived)) {
    if (robot.mood === "help") robot.mood = "patrol";
    else if (robot.mood !== "patrol") rethink(world, robot);
    else if (chance(world.botRandom, content.rules.patrolPercent)) {
      const angle = between(world.botRandom, 0, 359);
      const distance = between(world.botRandom, TANK, rangeOf(stage, robot));
      headFor(world, robot, { x: robot.home.x + cos(angle) * distance, y: robot.home.y + sin(angle) * distance });
    }
  }
}

/** A robot that lost its quarry drives to the next mark of its trail, and gives up where that ends or leaves its range. */
export function followTrails(stage: TanksStage): void {
  const { world } = stage;
  for (const robot of living(world).filter(({ mood }) => mood === "trail")) {
    const mark = playersOf(world)[robot.quarry]!.trail.find(({ tick }) => tick > robot.scent);
    if (mark && apart(mark, robot.home) <= rangeOf(stage, robot)) {
      robot.scent = mark.tick;
      headFor(world, robot, mark);
    } else robot.mood = "patrol";
  }
}

export function leaveTrails(field: Field): void {
  for (const player of playersOf(field)) {
    const { x, y, trail } = player;
    const last = trail.at(-1);
    if (!isAlive(player) || (last && apart(last, player) < TRAIL_STEP)) continue;
    if (trail.push({ x, y, tick: field.tick }) > TRAIL_LENGTH) trail.shift();
  }
}
