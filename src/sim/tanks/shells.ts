// A shell's life: fired, flown, burst. A tank has one in flight at a time.
import { z } from "zod";
import { casterOf, defineEffect, type Scene, type Word } from "../actions/action.ts";
import type { Board } from "../actions/board.ts";
import { startRun } from "../actions/runs.ts";
import { isAlive } from "../combat/actor.ts";
import { hurt } from "../combat/harm.ts";
import { impactTree } from "../combat/tables.ts";
import { clamp, type Point } from "../core/math.ts";
import { ticksOf } from "../core/time.ts";
import { ahead, type Pose, turned } from "./driving.ts";
import { angleOf, facingAt, flown, toTank, toWall } from "./flight.ts";
import { alarmRobots, noticeBreach } from "./robots.ts";
import type { TanksStage } from "./stage.ts";
import { BRICK, HALF_TANK, isShielded, RUBBLE, STOPS_SHELLS, TILE, tileAt, tileOf } from "./terrain.ts";
import { type Field, isRobot, type Player, type Robot, type Shell } from "./world.ts";

/** A tank has 1 health, so with this only a buff that takes away all damage saves it. */
const BLOW = { amount: 100 };

const TURNS = ["ahead", "right", "back", "left"] as const;

export const FIRE: Word = defineEffect({
  name: "fire",
  shape: ({ ref }) =>
    z
      .strictObject({ shell: ref("shells"), turn: z.enum(TURNS).default("ahead") })
      .describe("Fires from the impact, or else from the caster, unless the caster has a shell in flight"),
  causes: ({ shell }) => [impactTree(shell)],
  apply({ shell, turn }, scene: Scene<TanksStage>) {
    const { stage, board } = scene;
    const tank = casterOf(scene);
    const { x, y } = board.at ?? tank;
    const facing = turned(board.at ? facingAt(board.angle) : tank.facing, TURNS.indexOf(turn));
    if (!tank.shell) launch(stage, tank, shell, { x, y, facing }, board);
  },
});

function launch(
  { world, arsenal, content }: TanksStage,
  tank: Player | Robot,
  id: string,
  from: Pose,
  by: Board,
): void {
  const kind = arsenal.shells.findIndex(([other]) => other === id);
  const board = { ...by, angle: angleOf(from.facing), interruptible: false, at: null, hit: [], targets: [] };
  tank.shell = { x: from.x, y: from.y, facing: from.facing, tick: world.tick, kind, board };
  tank.revealedUntil = world.tick + ticksOf(content.rules.revealMs);
  if (!isRobot(tank)) tank.shots++;
}

export function moveShells(stage: TanksStage): void {
  const { world, arsenal } = stage;
  for (const shooter of world.actors) {
    const { shell } = shooter;
    if (!shell || shell.tick === world.tick) continue;
    const [, kind] = arsenal.shells[shell.kind]!;
    const [before, now] = [flown(kind, shell, world.tick - 1), flown(kind, shell, world.tick)];
    const { x, y } = ahead(shell, shell.facing, before);
    const from = { x, y, facing: shell.facing };
    let touch = toWall(world, from, now - before, STOPS_SHELLS);
    for (const tank of world.actors) if (tank !== shooter && isAlive(tank)) touch = Math.min(touch, toTank(from, tank));
    if (touch > now - before && now < kind.range) continue;
    burst(stage, shooter, shell, ahead(from, shell.facing, Math.min(touch, now - before)));
  }
}

function burst(stage: TanksStage, shooter: Player | Robot, shell: Shell, at: Point): void {
  const { world, arsenal, book } = stage;
  const [id, { blast, harmless }] = arsenal.shells[shell.kind]!;
  const { board, ...shot } = shell;
  shooter.shell = null;
  shooter.blast = { x: at.x, y: at.y, count: (shooter.blast?.count ?? 0) + 1, of: shot };
  const struck = world.actors.filter(
    (tank) => tank.team !== shooter.team && isAlive(tank) && reaches(world, at, blast, tank, HALF_TANK),
  );
  if (!isRobot(shooter)) {
    if (struck.length > 0) shooter.hits++;
    alarmRobots(stage, at, shell);
  }
  if (!harmless) {
    if (breakBricks(world, at, blast)) noticeBreach(stage, at, blast);
    for (const tank of struck) hurt(stage, board, tank, BLOW);
  }
  if (!book.trees.has(impactTree(id))) return;
  const hit = struck.map(({ seat }) => seat);
  startRun(stage, impactTree(id), { ...board, at, hit, targets: [...hit] });
}

/** Whether a blast gets to the nearest point of a square, with no iron in between. */
function reaches(field: Field, at: Point, blast: number, centre: Point, half: number): boolean {
  if (Math.abs(centre.x - at.x) >= blast + half || Math.abs(centre.y - at.y) >= blast + half) return false;
  const inner = half - 0.5;
  const x = clamp(at.x, centre.x - inner, centre.x + inner);
  const y = clamp(at.y, centre.y - inner, centre.y + inner);
  return !isShielded(field, at, { x, y });
}

/** Answers whether any fell. */
function breakBricks(field: Field, at: Point, blast: number): boolean {
  const before = field.broken;
  for (let row = tileOf(at.y - blast); row <= tileOf(at.y + blast); row++) {
    for (let column = tileOf(at.x - blast); column <= tileOf(at.x + blast); column++) {
      const centre = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
      if (tileAt(field, column, row) !== BRICK || !reaches(field, at, blast, centre, TILE / 2)) continue;
      field.tiles[row * field.width + column] = RUBBLE;
      field.broken++;
    }
  }
  return field.broken > before;
}
