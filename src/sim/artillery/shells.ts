// A shell's life: launched, swept along each tick's segment, exploded. Each lives on its own.
import type { Board } from "../actions/board.ts";
import { startRun } from "../actions/runs.ts";
import { isAlive } from "../combat/actor.ts";
import { percentOf } from "../combat/damage.ts";
import { hurt } from "../combat/harm.ts";
import { impactTree } from "../combat/tables.ts";
import { clamp, length, type Point } from "../core/math.ts";
import { MISS, sweepBox } from "../core/sweep.ts";
import { bodyOf, firstTouch, gridAngle, gridPower, isLost, pathOf, type Touch } from "./flight.ts";
import { dig } from "./footing.ts";
import type { ArtilleryStage } from "./stage.ts";
import type { Fighter, Shell } from "./world.ts";

/** Bounds the synced state and the work of a tick. Shells past it are not launched. */
export const MAX_SHELLS = 48;

/** An impact is set this far back along the flight, so that what happens there starts in the open. */
const REBOUND = 2;

/** Bounds the work of looking ahead, which each command during a flight repeats. */
const FORESIGHT_TICKS = 20;

/** One tick of a flight. */
interface Stretch {
  from: Point;
  to: Point;
  armed: boolean;
  touch: Touch<Fighter> | undefined;
}

export interface Wave extends Point {
  kind: string;
  bullets: number;
  /** Degrees between neighbours in the fan, which is centred on the angle. */
  spread: number;
  angle: number;
  power: number;
}

export function launchWave({ world, content }: ArtilleryStage, board: Board, wave: Wave): void {
  const { kind, x, y, bullets, spread } = wave;
  const number = world.turn.waves++;
  for (let bullet = 0; bullet < bullets && world.shells.length < MAX_SHELLS; bullet++) {
    world.shells.push({
      id: ++world.lastShell,
      kind,
      x,
      y,
      angle: gridAngle(wave.angle + (bullet - (bullets - 1) / 2) * spread),
      power: gridPower(wave.power),
      wind: world.wind,
      tick: world.tick,
      wave: number,
      bullet,
      armed: false,
      board: { ...board, interruptible: false, at: null, hit: [], targets: [] },
    });
    if (content.shells[kind]!.damage > 0) world.actors[board.source]!.shots++;
  }
}

export function moveShells(stage: ArtilleryStage): void {
  stage.world.shells = stage.world.shells.filter((shell) => fly(stage, shell));
}

/** The first tick, up to `limit`, at which a shell does more than fly on. A battle sleeps through the rest. */
export function nextLanding(stage: ArtilleryStage, limit: number): number {
  const { tick: now, shells } = stage.world;
  const horizon = Math.min(limit, now + FORESIGHT_TICKS);
  for (let tick = now + 1; tick < horizon; tick++) {
    for (const shell of shells) {
      const { to, armed, touch } = stretchOf(stage, shell, tick);
      if (touch || armed !== shell.armed || isLost(stage, to)) return tick;
    }
  }
  return horizon;
}

function stretchOf(stage: ArtilleryStage, shell: Shell, tick: number): Stretch {
  const { world, content } = stage;
  const age = tick - shell.tick;
  const { size } = content.shells[shell.kind]!;
  const at = pathOf(content.rules.physics, shell);
  const from = at(age - 1);
  const to = at(age);
  const shooter = world.actors[shell.board.caster]!;
  const armed = shell.armed || sweepBox(from, from, bodyOf(shooter, size)) === MISS;
  const bodies = world.actors.filter((fighter) => isAlive(fighter) && (armed || fighter !== shooter));
  return { from, to, armed, touch: firstTouch(stage, bodies, from, to, size) };
}

/** Answers whether it is still in the air. */
function fly(stage: ArtilleryStage, shell: Shell): boolean {
  const { from, to, armed, touch } = stretchOf(stage, shell, stage.world.tick);
  shell.armed = armed;
  if (!touch) return !isLost(stage, to);
  const back = REBOUND / Math.max(length(to.x - from.x, to.y - from.y), REBOUND);
  const x = Math.floor(touch.x - (to.x - from.x) * back);
  const y = Math.floor(touch.y - (to.y - from.y) * back);
  explode(stage, shell, { x, y, body: touch.body });
  return false;
}

function explode(stage: ArtilleryStage, shell: Shell, { x, y, body }: Touch<Fighter>): void {
  const { world } = stage;
  const kind = stage.content.shells[shell.kind]!;
  const source = world.actors[shell.board.source]!;
  const { id, wave, bullet } = shell;
  stage.emit({ type: "impact", shell: id, kind: shell.kind, wave, bullet, tick: world.tick, x, y });

  const distance = (fighter: Fighter): number => (fighter === body ? 0 : distanceToBody({ x, y }, fighter));
  const reached = world.actors.filter((fighter) => isAlive(fighter) && distance(fighter) <= kind.blast);
  if (kind.damage > 0) {
    if (reached.some((fighter) => fighter.team !== source.team)) source.hits++;
    for (const fighter of reached) {
      const kept = 100 - (kind.falloff * distance(fighter)) / Math.max(kind.blast, 1);
      hurt(stage, shell.board, fighter, { percent: percentOf(kind.damage, kept) });
    }
  }
  dig(stage, { x, y, ...kind.crater }, source);
  if (kind.onImpact) {
    const hit = reached.map((fighter) => fighter.seat);
    startRun(stage, impactTree(shell.kind), { ...shell.board, at: { x, y }, hit, targets: [...hit] });
  }
}

function distanceToBody(point: Point, feet: Point): number {
  const { left, right, top, bottom } = bodyOf(feet);
  return length(point.x - clamp(point.x, left, right), point.y - clamp(point.y, top, bottom));
}
