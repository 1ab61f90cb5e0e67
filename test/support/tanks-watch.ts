import { isAlive } from "../../src/sim/combat/actor.ts";
import type { Setup } from "../../src/sim/core/mode.ts";
import { playTick } from "../../src/sim/core/play.ts";
import { NEVER, ticksOf } from "../../src/sim/core/time.ts";
import { tanks } from "../../src/sim/tanks/mode.ts";
import type { TanksContent } from "../../src/sim/tanks/tables.ts";
import { BRICK, IRON, WATER } from "../../src/sim/tanks/terrain.ts";
import { type Field, isRobot, type Tank } from "../../src/sim/tanks/world.ts";

/** A robot that has somewhere to go and nobody to shoot at is jammed once it has stood for this long. */
const JAM_TICKS = ticksOf(5000);

function isInWall({ width, height, tiles }: Field, { x, y }: Tank) {
  if (x < 20 || y < 20 || x > width * 20 - 20 || y > height * 20 - 20) return true;
  const under = (dx: number, dy: number) => tiles[Math.floor((y + dy) / 20) * width + Math.floor((x + dx) / 20)]!;
  return [-20, 0, 19].some((dx) => [-20, 0, 19].some((dy) => [BRICK, IRON, WATER].includes(under(dx, dy))));
}

/** Plays a battle of bots. Answers with "ended", or with the first thing that went wrong. */
export function watchBattle(content: TanksContent, setup: Setup) {
  const rules = tanks().rules(content);
  const world = rules.create(setup);
  const { field } = world;
  const freeAt = new Map<Tank, number>();
  while (!rules.result(world)) {
    playTick(rules, world, world.tick + 1, []);
    const { tick } = field;
    if (tick > field.deadline) return "It goes on past its time limit";
    const living = field.actors.filter(isAlive);
    for (const tank of living) {
      const { x, y, seat, pilot } = tank;
      const overlaps = (other: Tank) => other !== tank && Math.abs(other.x - x) < 40 && Math.abs(other.y - y) < 40;
      if (living.some(overlaps)) return `${seat} overlaps another at ${tick}`;
      if (isInWall(field, tank)) return `${seat} is in a wall at ${tick}`;
      if (!isRobot(tank)) continue;
      if (Math.hypot(x - tank.home.x, y - tank.home.y) > content.robots[tank.kind]!.range)
        return `${seat} strays at ${tick}`;
      const isIdle = pilot.route.length === 0 && pilot.planAt === NEVER;
      if (isIdle || tank.movedAt === tick || pilot.fireAt < NEVER || tank.shell) freeAt.set(tank, tick);
      if (tick - (freeAt.get(tank) ?? 0) > JAM_TICKS) return `${seat} is jammed at ${tick}`;
    }
  }
  return "ended";
}
