// Moves every bullet by one tick and finds what each touches on the way. It is scratch space that all battles
// share and that no world holds; once its lists have grown, it allocates nothing for a bullet.
import { isAlive } from "../combat/actor.ts";
import { doubled, Grid, NO_GROUP } from "../core/grid.ts";
import type { Point } from "../core/math.ts";
import { MISS, sweepCircle } from "../core/sweep.ts";
import { anchorOf } from "./bullets.ts";
import { BLOCKS, EXPIRY, meetBullet, meetOther, PLANES, WALLS } from "./contacts.ts";
import { downward, isOutside, rightward, slotOf, spanOf } from "./flight.ts";
import type { BarrageStage } from "./stage.ts";
import { type Arena, MAX_VOLLEYS } from "./tables.ts";
import { ALIVE, type Bullets } from "./world.ts";

const CELL_PX = 96;

/** A contact is one number, so that a plain sort orders them: its moment in the tick, a bullet's key, what it meets. */
const MOMENTS = 1024;
const KEYS = 1 << 15;

// The numbers kept for each volley.
const ANCHOR_X = 0;
const ANCHOR_Y = 1;
const ALONG = 2;
const ACROSS = 3;
const RADIUS = 4;
const TEAM = 5;
/** The share of this tick after which it expires, if it does. */
const ENDING = 6;
const VOLLEY = 7;

/** For each circle that moves in this tick: x and y at its start, its motion each way, and its radius. */
export const MOTION = 5;

export class Traffic {
  /** A bullet's stands at the place where it is stored. Planes and blocks stand where `contacts.ts` numbers them. */
  readonly motions = new Float64Array(WALLS * MOTION);
  /** How many bullets moved. Those fired since have no motion yet. */
  moved = 0;
  readonly #grid = new Grid(CELL_PX);
  readonly #volleys = new Float64Array(MAX_VOLLEYS * VOLLEY);
  /** By key, where each bullet that has a contact is stored. */
  readonly #places = new Uint16Array(PLANES);
  readonly #anchor: Point = { x: 0.5, y: 0.5 };
  #contacts = new Float64Array(256);
  #count = 0;

  step(stage: BarrageStage): void {
    this.#count = 0;
    this.moved = stage.world.bullets.count;
    this.#grid.reset(stage.arena.width, stage.arena.height);
    this.#addBodies(stage);
    const seeksFamily = this.#readVolleys(stage);
    this.#moveBullets(stage);
    if (seeksFamily) this.#findFamily(stage);
    this.#settle(stage);
  }

  #addBodies({ world, arena, content }: BarrageStage): void {
    for (const plane of world.actors) {
      if (!isAlive(plane)) continue;
      const { seat, fromX, fromY, x, y, team } = plane;
      this.#add(PLANES + seat, fromX, fromY, x, y, content.rules.hitRadius, team);
    }
    for (let index = 0; index < world.blocks.length; index++) {
      const { x, y, radius } = arena.blocks[index]!;
      if (world.blocks[index]! > 0) this.#add(BLOCKS + index, x, y, x, y, radius, NO_GROUP);
    }
  }

  #add(id: number, fromX: number, fromY: number, x: number, y: number, radius: number, team: number): void {
    this.#note(id, fromX, fromY, x, y, radius);
    const [left, top] = [Math.min(fromX, x) - radius, Math.min(fromY, y) - radius];
    this.#grid.add(id, left, top, Math.max(fromX, x) + radius, Math.max(fromY, y) + radius, team);
  }

  #note(id: number, fromX: number, fromY: number, x: number, y: number, radius: number): void {
    const { motions } = this;
    motions[id * MOTION] = fromX;
    motions[id * MOTION + 1] = fromY;
    motions[id * MOTION + 2] = x - fromX;
    motions[id * MOTION + 3] = y - fromY;
    motions[id * MOTION + 4] = radius;
  }

  /** Works out what a volley's bullets have in common. Answers whether any has a hook for its family. */
  #readVolleys(stage: BarrageStage): boolean {
    const { volleys, actors, tick } = stage.world;
    const numbers = this.#volleys;
    let seeksFamily = false;
    for (let slot = 0; slot < volleys.length; slot++) {
      const volley = volleys[slot]!;
      if (volley.stored === 0) continue;
      const flight = stage.armoury.flights[volley.role]!;
      const age = tick - volley.tick;
      const { x, y } = anchorOf(stage, volley, this.#anchor);
      numbers[slot * VOLLEY + ANCHOR_X] = x;
      numbers[slot * VOLLEY + ANCHOR_Y] = y;
      numbers[slot * VOLLEY + ALONG] = flight.along[age]!;
      numbers[slot * VOLLEY + ACROSS] = flight.across[age]!;
      numbers[slot * VOLLEY + RADIUS] = flight.radius;
      numbers[slot * VOLLEY + TEAM] = actors[volley.seat]!.team;
      numbers[slot * VOLLEY + ENDING] = spanOf(volley, flight) - (age - 1);
      seeksFamily ||= flight.seeksFamily;
    }
    return seeksFamily;
  }

  #moveBullets({ world, arena }: BarrageStage): void {
    const { count, key, fate, x, y, cosine, sine } = world.bullets;
    const grid = this.#grid;
    const numbers = this.#volleys;
    for (let at = 0; at < count; at++) {
      const volley = slotOf(key[at]!) * VOLLEY;
      const along = numbers[volley + ALONG]!;
      const across = numbers[volley + ACROSS]!;
      const radius = numbers[volley + RADIUS]!;
      const team = numbers[volley + TEAM]! | 0;
      const fromX = x[at]!;
      const fromY = y[at]!;
      const toX = numbers[volley + ANCHOR_X]! + rightward(along, across, cosine[at]!, sine[at]!);
      const toY = numbers[volley + ANCHOR_Y]! + downward(along, across, cosine[at]!, sine[at]!);
      x[at] = toX;
      y[at] = toY;
      this.#note(at, fromX, fromY, toX, toY, radius);
      if (fate[at] !== ALIVE) continue;

      if (numbers[volley + ENDING]! <= 1) this.#record(numbers[volley + ENDING]!, key, at, EXPIRY);
      if (isOutside(arena, toX, toY)) this.#recordWalls(arena, world.bullets, at);
      const left = Math.min(fromX, toX) - radius;
      const top = Math.min(fromY, toY) - radius;
      const right = Math.max(fromX, toX) + radius;
      const bottom = Math.max(fromY, toY) + radius;
      for (let near = grid.query(left, top, right, bottom, team) - 1; near >= 0; near--) {
        const other = grid.found[near]!;
        const share = this.#sweep(at, other);
        if (share === MISS) continue;
        if (other < PLANES && key[other]! < key[at]!) this.#record(share, key, other, at);
        else this.#record(share, key, at, other);
      }
      grid.add(at, left, top, right, bottom, team);
    }
  }

  /** Family counts when it comes into touch, so bullets that start at one point do not. */
  #findFamily({ world, armoury }: BarrageStage): void {
    const { count, key, x, y } = world.bullets;
    const { motions } = this;
    const teamOf = (id: number): number =>
      world.actors[id < PLANES ? world.volleys[slotOf(key[id]!)]!.seat : id - PLANES]!.team;
    for (let at = 0; at < count; at++) {
      const { seeksFamily, radius } = armoury.flights[world.volleys[slotOf(key[at]!)]!.role]!;
      if (!seeksFamily) continue;
      const reach = radius + Math.max(Math.abs(motions[at * MOTION + 2]!), Math.abs(motions[at * MOTION + 3]!));
      const found = this.#grid.query(x[at]! - reach, y[at]! - reach, x[at]! + reach, y[at]! + reach);
      for (let near = 0; near < found; near++) {
        const other = this.#grid.found[near]!;
        const share = other < BLOCKS && teamOf(other) === teamOf(at) ? this.#sweep(at, other) : MISS;
        if (share > 0 && share !== MISS) this.#record(share, key, at, other);
      }
    }
  }

  #sweep(one: number, other: number): number {
    const { motions } = this;
    const a = one * MOTION;
    const b = other * MOTION;
    return sweepCircle(
      motions[b]! - motions[a]!,
      motions[b + 1]! - motions[a + 1]!,
      motions[b + 2]! - motions[a + 2]!,
      motions[b + 3]! - motions[a + 3]!,
      motions[b + 4]! + motions[a + 4]!,
    );
  }

  /** Top, right, bottom and left are 0 to 3. The first that it crosses ends it. */
  #recordWalls({ width, height }: Arena, { key, x, y }: Bullets, at: number): void {
    for (let wall = 0; wall < 4; wall++) {
      const isLevel = wall % 2 === 0;
      const from = this.motions[at * MOTION + (isLevel ? 1 : 0)]!;
      const to = isLevel ? y[at]! : x[at]!;
      const line = wall === 1 ? width : wall === 2 ? height : 0;
      if (line === 0 ? to >= line : to <= line) continue;
      const wasInside = line === 0 ? from >= line : from <= line;
      this.#record(wasInside ? (line - from) / (to - from) : 0, key, at, WALLS + wall);
    }
  }

  /** `other` is where a bullet is stored, or the number of anything else. */
  #record(share: number, keys: Uint16Array, at: number, other: number): void {
    if (this.#count === this.#contacts.length) this.#contacts = doubled(this.#contacts);
    const what = other < PLANES ? keys[other]! : other;
    this.#places[keys[at]!] = at;
    if (other < PLANES) this.#places[what] = other;
    this.#contacts[this.#count++] = (Math.floor(share * MOMENTS) * KEYS + keys[at]!) * KEYS + what;
  }

  #settle(stage: BarrageStage): void {
    const { bullets } = stage.world;
    const contacts = this.#contacts.subarray(0, this.#count).sort();
    for (let index = 0; index < contacts.length; index++) {
      const rest = Math.floor(contacts[index]! / KEYS);
      const what = (contacts[index]! - rest * KEYS) | 0;
      const at = this.#places[rest % KEYS]!;
      const other = what < PLANES ? this.#places[what]! : at;
      if (bullets.fate[at] !== ALIVE || bullets.fate[other] !== ALIVE) continue;
      // Hooks take their place from the bullet, so for now it stands where it touched.
      const share = Math.floor(rest / KEYS) / MOMENTS;
      const { x, y } = bullets;
      const atX = x[at]!;
      const atY = y[at]!;
      const otherX = x[other]!;
      const otherY = y[other]!;
      this.#rewind(bullets, at, share);
      this.#rewind(bullets, other, share);
      if (what < PLANES) meetBullet(stage, at, other);
      else meetOther(stage, at, what);
      x[at] = atX;
      y[at] = atY;
      x[other] = otherX;
      y[other] = otherY;
    }
  }

  #rewind({ x, y }: Bullets, at: number, share: number): void {
    x[at] = this.motions[at * MOTION]! + this.motions[at * MOTION + 2]! * share;
    y[at] = this.motions[at * MOTION + 1]! + this.motions[at * MOTION + 3]! * share;
  }
}
