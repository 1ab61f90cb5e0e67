// Planes and straight bullets, each a Schema that moves. No bullet meets another, and there is no food, block or skill.
import { type Client, Room } from "@colyseus/core";
import { type SchemaType, schema, t } from "@colyseus/schema";
import { Controls, clamp, type RoomOptions, TICK_RATE } from "./controls.ts";

const WIDTH = 2560;
const HEIGHT = 1600;
/** In px/tick, of planes and bullets alike. */
const SPEED = 10;
const REACH = 20;
const LIFE_TICKS = 90;
/** Planes hold their fire at this many, which keeps the mean a little below that of Salvo's scenario. */
const ENOUGH_BULLETS = 580;
const FAN = 12;
const COOLDOWN_TICKS = 9;

const Plane = schema({ x: t.number(), y: t.number(), score: t.number(), cooldown: t.number().noSync() }, "Plane");
type Plane = SchemaType<typeof Plane>;
const Bullet = schema({ x: t.number(), y: t.number() }, "Bullet");
const BarrageState = schema({ planes: t.map(Plane), bullets: t.map(Bullet) }, "BarrageState");
export type BarrageState = SchemaType<typeof BarrageState>;

/** What clients need not know of a bullet. */
interface Flight {
  key: string;
  bullet: SchemaType<typeof Bullet>;
  owner: Plane;
  vx: number;
  vy: number;
  life: number;
}

export class BarrageRoom extends Room {
  override state = new BarrageState();
  override inputs = this.defineInput(Controls);
  #flights: Flight[] = [];
  #fired = 0;

  override onCreate({ patchesPerSecond }: RoomOptions): void {
    this.patchRate = 1000 / patchesPerSecond;
    this.setFixedTimestep(() => this.#step(), TICK_RATE);
  }

  override onJoin({ sessionId }: Client): void {
    this.state.planes.set(sessionId, new Plane({ ...anywhere(), score: 0, cooldown: 0 }));
  }

  override onLeave({ sessionId }: Client): void {
    this.state.planes.delete(sessionId);
  }

  #step(): void {
    const targets: Target[] = [];
    this.state.planes.forEach((plane, id) => {
      for (const controls of this.inputs.get(id)) this.#steer(plane, controls);
      targets.push({ plane, x: plane.x, y: plane.y });
    });
    this.#flights = this.#flights.filter((flight) => {
      const isAlive = fly(flight, targets);
      if (!isAlive) this.state.bullets.delete(flight.key);
      return isAlive;
    });
  }

  #steer(plane: Plane, { x, y, aim, fire }: Controls): void {
    plane.x = clamp(plane.x + x * SPEED, 0, WIDTH);
    plane.y = clamp(plane.y + y * SPEED, 0, HEIGHT);
    if (--plane.cooldown > 0 || !fire || this.#flights.length >= ENOUGH_BULLETS) return;
    plane.cooldown = COOLDOWN_TICKS;
    for (let index = 0; index < FAN; index++) {
      const angle = (aim / 128) * Math.PI + (index - FAN / 2) * 0.15;
      const key = String(this.#fired++);
      const bullet = new Bullet({ x: plane.x, y: plane.y });
      const velocity = { vx: Math.cos(angle) * SPEED, vy: Math.sin(angle) * SPEED };
      this.state.bullets.set(key, bullet);
      this.#flights.push({ key, bullet, owner: plane, life: LIFE_TICKS, ...velocity });
    }
  }
}

/** A plain copy of a plane's place, since a Schema's fields are slow to read for each bullet. */
interface Target {
  plane: Plane;
  x: number;
  y: number;
}

/** Answers with whether the bullet flies on. */
function fly(flight: Flight, targets: Target[]): boolean {
  const { bullet, owner } = flight;
  const x = bullet.x + flight.vx;
  const y = bullet.y + flight.vy;
  bullet.x = x;
  bullet.y = y;
  for (const target of targets) {
    if ((target.x - x) ** 2 + (target.y - y) ** 2 > REACH ** 2 || target.plane === owner) continue;
    owner.score++;
    target.plane.assign(anywhere());
    return false;
  }
  return --flight.life > 0 && x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT;
}

function anywhere(): { x: number; y: number } {
  return { x: Math.round(Math.random() * WIDTH), y: Math.round(Math.random() * HEIGHT) };
}
