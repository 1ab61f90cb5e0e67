// A bullet's life: fired with its volley, ended as DEAD or DISAPPEARED, and collected when the tick ends.
import { type Board, createBoard } from "../actions/board.ts";
import { startRun } from "../actions/runs.ts";
import { doubled } from "../core/grid.ts";
import { atan2, clamp, cos, type Point, sin } from "../core/math.ts";
import { addFlown, angleOf, downward, ITS_PLANE, keyOf, NO_FATHER, rightward, slotOf } from "./flight.ts";
import type { BarrageStage } from "./stage.ts";
import { wholeAngle } from "./steering.ts";
import { type Formation, type Hook, hookTree, MAX_VOLLEYS, VOLLEY_SIZE } from "./tables.ts";
import { ALIVE, type BarrageWorld, BULLET_LISTS, type Bullets, DEAD, type Fate, type Volley } from "./world.ts";

/** A slot rests this long if it can, so that clients see how its last bullets ended. */
const REST_TICKS = 4;

export const NO_WALL = -1;

/** The board of a hook. `at` is where the bullet is, and `angle` where it is heading. */
export interface HookBoard extends Board {
  bullet: number;
  /** When it was fired, since its key will name another bullet one day. */
  firedAt: number;
  wall: number;
}

/** The board of a skill. A later input may move the plane within the tick of the cast, but not its first shots. */
export interface SkillBoard extends Board {
  muzzle: Point & { tick: number };
}

export interface Shot extends Point {
  seat: number;
  skill: string | null;
  angle: number;
  father: number;
}

/** Fires a volley, with its roles' followers. One that does not fit into the seat's share is not fired. */
export function fire(stage: BarrageStage, { role: id, bullets, arc, turn }: Formation, shot: Shot): void {
  const { world, arena, armoury } = stage;
  const { seat, skill, father } = shot;
  const owner = world.actors[seat]!;
  const fits = (used: number, cap: number): boolean => used * arena.seats <= cap;
  if (owner.quit || !fits(owner.bullets + bullets, stage.content.rules.bullets)) return;
  if (!fits(owner.volleys + 1, MAX_VOLLEYS)) return;
  const slot = freeSlot(world);
  if (slot < 0) return;
  owner.bullets += bullets;
  owner.volleys++;

  const role = armoury.roles.get(id)!;
  const volley: Volley = {
    seat,
    role,
    bullets,
    arc,
    angle: wholeAngle(shot.angle + turn),
    tick: world.tick,
    x: Math.round(clamp(shot.x, 0, arena.width)),
    y: Math.round(clamp(shot.y, 0, arena.height)),
    father,
    skill,
    struck: [0, 0],
    stored: bullets,
    emptiedAt: 0,
    leads: false,
  };
  world.volleys[slot] = volley;
  if (father >= 0) world.volleys[slotOf(father)]!.leads = true;

  store(stage, slot);
  for (let index = 0; index < bullets; index++) {
    for (const formation of armoury.flights[role]!.role.followers) {
      fire(stage, formation, { ...shot, angle: angleOf(volley, index), father: keyOf(slot, index) });
    }
  }
}

function store(stage: BarrageStage, slot: number): void {
  const { bullets, volleys } = stage.world;
  const volley = volleys[slot]!;
  const { role, along, across } = stage.armoury.flights[volley.role]!;
  const { x, y } = anchorOf(stage, volley, { x: 0, y: 0 });
  for (let index = 0; index < volley.bullets; index++) {
    const at = makeRoom(bullets);
    const cosine = cos(angleOf(volley, index));
    const sine = sin(angleOf(volley, index));
    bullets.key[at] = keyOf(slot, index);
    bullets.fate[at] = ALIVE;
    bullets.hp[at] = role.hp;
    bullets.x[at] = x + rightward(along[0]!, across[0]!, cosine, sine);
    bullets.y[at] = y + downward(along[0]!, across[0]!, cosine, sine);
    bullets.cosine[at] = cosine;
    bullets.sine[at] = sine;
  }
}

function freeSlot({ volleys, tick }: BarrageWorld): number {
  const rested = volleys.findIndex(({ stored, emptiedAt }) => stored === 0 && emptiedAt + REST_TICKS < tick);
  if (rested >= 0) return rested;
  return volleys.length < MAX_VOLLEYS ? volleys.length : volleys.findIndex(({ stored }) => stored === 0);
}

/** Sets `point` to where a volley's paths start now: its origin, or else its father. */
export function anchorOf(stage: BarrageStage, volley: Volley, point: Point): Point {
  const { world, armoury } = stage;
  if (volley.father >= 0) {
    const fathers = world.volleys[slotOf(volley.father)]!;
    anchorOf(stage, fathers, point);
    addFlown(point, fathers, armoury.flights[fathers.role]!, volley.father % VOLLEY_SIZE, world.tick);
  } else {
    const { x, y } = volley.father === NO_FATHER ? volley : world.actors[volley.seat]!;
    point.x = x;
    point.y = y;
  }
  return point;
}

/** Answers with the place of one more bullet. */
function makeRoom(bullets: Bullets): number {
  if (bullets.count === bullets.key.length) {
    for (const list of BULLET_LISTS) Object.assign(bullets, { [list]: doubled(bullets[list]) });
  }
  return bullets.count++;
}

export function volleyOf({ volleys, bullets }: BarrageWorld, at: number): Volley {
  return volleys[slotOf(bullets.key[at]!)]!;
}

/** Ends the bullet stored at `at`, and its followers with it. Clients must be told, unless it is `foreseen`. */
export function end(stage: BarrageStage, at: number, fate: Fate, foreseen = false): void {
  const { bullets } = stage.world;
  if (bullets.fate[at] !== ALIVE) return;
  bullets.fate[at] = fate;
  const key = bullets.key[at]!;
  const volley = volleyOf(stage.world, at);
  if (!foreseen) volley.struck[(key >> 5) & 1]! |= 1 << (key & 31);
  startHook(stage, at, fate === DEAD ? "onDeath" : "onDisappear");
  if (volley.leads) endAll(stage, fate, ({ father }) => father === key);
}

export function endFollowers(stage: BarrageStage, seat: number): void {
  endAll(stage, DEAD, (volley) => volley.father === ITS_PLANE && volley.seat === seat);
}

export function endAll(stage: BarrageStage, fate: Fate, matches: (volley: Volley) => boolean): void {
  const { world } = stage;
  const found: number[] = [];
  for (let at = 0; at < world.bullets.count; at++) if (matches(volleyOf(world, at))) found.push(at);
  found.sort((a, b) => world.bullets.key[a]! - world.bullets.key[b]!);
  for (const at of found) end(stage, at, fate);
}

/** `seat` is the plane that the bullet touched, if it touched one. */
export function startHook(stage: BarrageStage, at: number, hook: Hook, seat?: number, wall: number = NO_WALL): void {
  const { world, armoury } = stage;
  const volley = volleyOf(world, at);
  const { id, role } = armoury.flights[volley.role]!;
  if (!role[hook] || world.actors[volley.seat]!.quit) return;
  const { key, x, y } = world.bullets;
  const hit = seat === undefined ? [] : [seat];
  const place = { at: { x: x[at]!, y: y[at]! }, angle: headingOf(stage, volley, key[at]! % VOLLEY_SIZE) };
  const board = createBoard(volley.seat, { skill: volley.skill, hit, targets: [...hit], ...place });
  const own: HookBoard = Object.assign(board, { bullet: key[at]!, firedAt: volley.tick, wall });
  startRun(stage, hookTree(id, hook), own);
}

/** By its own path's last step. One that stands still faces as it was fired. */
function headingOf({ world, armoury }: BarrageStage, volley: Volley, index: number): number {
  const { along, across, life } = armoury.flights[volley.role]!;
  const age = clamp(world.tick - volley.tick, 1, life);
  return angleOf(volley, index) + atan2(across[age]! - across[age - 1]!, along[age]! - along[age - 1]!);
}

export function isFlying({ bullets, volleys }: BarrageWorld, key: number, firedAt: number): boolean {
  const at = bullets.key.subarray(0, bullets.count).indexOf(key);
  return at >= 0 && bullets.fate[at] === ALIVE && volleys[slotOf(key)]!.tick === firedAt;
}

/** Frees the places of the dead and the gone. */
export function collect(world: BarrageWorld): void {
  const { bullets } = world;
  const { key, fate, hp, x, y, cosine, sine } = bullets;
  for (let at = bullets.count - 1; at >= 0; at--) {
    if (fate[at] === ALIVE) continue;
    const volley = volleyOf(world, at);
    const owner = world.actors[volley.seat]!;
    owner.bullets--;
    if (--volley.stored === 0) {
      volley.emptiedAt = world.tick;
      owner.volleys--;
    }
    const last = --bullets.count;
    key[at] = key[last]!;
    fate[at] = ALIVE;
    hp[at] = hp[last]!;
    x[at] = x[last]!;
    y[at] = y[last]!;
    cosine[at] = cosine[last]!;
    sine[at] = sine[last]!;
  }
}
