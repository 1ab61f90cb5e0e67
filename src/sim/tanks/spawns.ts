// Where tanks enter the field, at the start and after they were destroyed.
import { isAlive } from "../combat/actor.ts";
import { applyBuff } from "../combat/buffs.ts";
import type { Point } from "../core/math.ts";
import type { Format } from "../core/mode.ts";
import { shuffled } from "../core/random.ts";
import { NEVER } from "../core/time.ts";
import { tune } from "./controls.ts";
import { collide, facingTo } from "./driving.ts";
import { apart } from "./sight.ts";
import type { TanksStage } from "./stage.ts";
import { TILE } from "./terrain.ts";
import { createPilot, type Field, type Player, playersOf, robotsOf, type Tank } from "./world.ts";

/** The first team takes the spawn points from the first on, and a second from the last. Loners spread out. */
export function deploy(stage: TanksStage, format: Format): void {
  const { world } = stage;
  const spawns = [...world.spawns];
  for (const robot of robotsOf(world)) enter(stage, robot, robot.home);
  for (const player of playersOf(world)) {
    const isLoner = !format.unopposed && format.seatsPerTeam === 1;
    const spawn = isLoner ? safestSpawn(world, player) : player.team === 0 ? spawns.shift() : spawns.pop();
    if (!spawn) throw new Error(`This map has too few spawn points for ${world.seats} players.`);
    enter(stage, player, spawn);
  }
}

/** One who finds every spawn point taken waits for the first that is free. */
export function respawn(stage: TanksStage): void {
  const { world } = stage;
  for (const player of playersOf(world)) {
    const spawn = player.spawnAt <= world.tick && safestSpawn(world, player);
    if (!spawn) continue;
    player.trail = [];
    enter(stage, player, spawn);
  }
}

function safestSpawn(field: Field, player: Player): Point | undefined {
  const tanks = field.actors.filter(isAlive);
  const enemies = tanks.filter(({ team }) => team !== player.team);
  const safety = (spawn: Point): number => Math.min(...enemies.map((enemy) => apart(spawn, enemy)));
  const free = shuffled(field.random, field.spawns).filter((spawn) => !tanks.some((tank) => collide(tank, spawn)));
  return free.reduce((best, spawn) => (safety(spawn) > safety(best!) ? spawn : best), free[0]);
}

function enter(stage: TanksStage, tank: Tank, { x, y }: Point): void {
  const { width, height } = stage.world;
  tank.x = x;
  tank.y = y;
  tank.facing = facingTo(tank, { x: (width * TILE) / 2, y: (height * TILE) / 2 });
  tank.health = tank.attributes.hp;
  tank.spawnAt = NEVER;
  tank.revealedUntil = 0;
  tank.pilot = createPilot();
  for (const buff of stage.chassisOf(tank).buffs) applyBuff(stage, tank.seat, tank, buff);
  tune(stage, tank);
}
