// What robots and bots have in common: wanting to be somewhere, driving there, and taking aim.
import { isAlive } from "../combat/actor.ts";
import type { Point } from "../core/math.ts";
import { between } from "../core/random.ts";
import { NEVER } from "../core/time.ts";
import { pullTrigger, steer } from "./controls.ts";
import { distanceAhead, facingTo } from "./driving.ts";
import { type Bounds, planRoute } from "./routes.ts";
import { lineOfFire } from "./sight.ts";
import type { TanksStage } from "./stage.ts";
import { TILE } from "./terrain.ts";
import type { Field, Player, Robot, Tank } from "./world.ts";

/** A tank keeps to a plan for at least this long, so that it does not dither. */
const RESOLVE_TICKS = 12;
/** How long it waits behind another before it looks for a way round. Two that meet wait for different times. */
const PATIENCE_TICKS = [4, 20] as const;

/** Asks for a new plan, if `goal` is on another corner than the last one. */
export function headFor(field: Field, tank: Tank, { x, y }: Point): void {
  const { goal } = tank.pilot;
  const differ = (a: number, b: number): boolean => Math.round(a / TILE) !== Math.round(b / TILE);
  if (!goal || differ(goal.x, x) || differ(goal.y, y)) rethink(field, tank);
  tank.pilot.goal = { x, y };
}

export function rethink(field: Field, { pilot }: Tank): void {
  pilot.planAt = Math.min(pilot.planAt, Math.max(field.tick, pilot.plannedAt + RESOLVE_TICKS));
}

export function hasArrived({ pilot }: Tank): boolean {
  return pilot.route.length === 0 && pilot.planAt === NEVER;
}

/** Plans for those who have waited longest, until the tick's work is spent. The others keep their old routes. */
export function planRoutes({ world, content }: TanksStage, boundsOf: (tank: Player | Robot) => Bounds): void {
  const due = world.actors.filter((tank) => tank.pilot.planAt <= world.tick && tank.pilot.goal && isAlive(tank));
  let spent = 0;
  for (const tank of due.sort((a, b) => a.pilot.planAt - b.pilot.planAt)) {
    if (spent >= content.rules.planWork) return;
    const { route, work } = planRoute(world, tank, tank.pilot.goal!, boundsOf(tank));
    tank.pilot.route = route;
    tank.pilot.planAt = NEVER;
    tank.pilot.plannedAt = world.tick;
    spent += work;
  }
}

/** Drives one tick along the route. Answers whether something is in the way. */
export function followRoute(field: Field, tank: Tank): boolean {
  const { pilot } = tank;
  const isHere = (point?: Point): boolean => point?.x === tank.x && point.y === tank.y;
  if (isHere(pilot.route[0])) pilot.route.shift();
  const [next] = pilot.route;
  if (!next) return false;
  // Only a tank that started off the lines between tiles has both to make up.
  const facing = facingTo(tank, next.x === tank.x ? next : { x: next.x, y: tank.y });
  if (steer(field, tank, facing, distanceAhead(tank, facing, next))) return false;
  if (pilot.planAt === NEVER) pilot.planAt = field.tick + between(field.botRandom, ...PATIENCE_TICKS);
  return true;
}

/** Faces a target that is in line, and fires once `reaction` ticks have passed. Answers whether there is one. */
export function takeAim(stage: TanksStage, tank: Tank, targets: readonly Tank[], reaction: () => number): boolean {
  const { world, arsenal } = stage;
  const { pilot } = tank;
  const facing = lineOfFire(world, tank, targets, arsenal.reach.get(stage.chassisOf(tank).gun)!);
  if (facing === undefined || tank.shell) pilot.fireAt = NEVER;
  else if (pilot.fireAt === NEVER || facing !== tank.facing) pilot.fireAt = world.tick + reaction();
  if (facing === undefined) return false;
  steer(world, tank, facing, 0);
  if (world.tick >= pilot.fireAt) pullTrigger(tank);
  return true;
}
