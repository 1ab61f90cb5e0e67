// Tanks and shells, each a Schema that moves, among bricks that break. Tanks pass through each other, and nothing hides.
import { type Client, Room } from "@colyseus/core";
import { type SchemaType, schema, t } from "@colyseus/schema";
import { Controls, clamp, type RoomOptions, TICK_RATE } from "./controls.ts";

const TILE = 20;
const TILES = 48;
const SIDE = TILE * TILES;
const HALF_TANK = 20;
/** In px/tick, and in ticks, as for Salvo's cannon. */
const TANK_SPEED = 4;
const SHELL_SPEED = 12;
const SHELL_LIFE = 33;
const COOLDOWN = 15;

const place = { x: t.number(), y: t.number(), dx: t.int8(), dy: t.int8() };
const Tank = schema({ ...place, kills: t.number(), cooldown: t.number().noSync() }, "Tank");
type Tank = SchemaType<typeof Tank>;
const Shell = schema({ ...place, life: t.number().noSync() }, "Shell");
type Shell = SchemaType<typeof Shell>;
/** A shell has the key of its tank. */
const TanksState = schema({ tanks: t.map(Tank), shells: t.map(Shell), broken: t.array("uint16") }, "TanksState");

export class TanksRoom extends Room {
  override state = new TanksState();
  override inputs = this.defineInput(Controls);
  /** Blocks of 2 × 2 bricks, with lanes between them. */
  readonly #bricks = Uint8Array.from({ length: TILES * TILES }, (_, cell) =>
    Number(cell % 6 > 3 && Math.floor(cell / TILES) % 6 > 3),
  );

  override onCreate({ patchesPerSecond }: RoomOptions): void {
    this.patchRate = 1000 / patchesPerSecond;
    this.setFixedTimestep(() => this.#step(), TICK_RATE);
  }

  override onJoin({ sessionId }: Client): void {
    this.state.tanks.set(sessionId, new Tank({ ...crossing(), dx: 0, dy: 1, kills: 0, cooldown: 0 }));
  }

  override onLeave({ sessionId }: Client): void {
    this.state.tanks.delete(sessionId);
    if (this.state.shells.has(sessionId)) this.state.shells.delete(sessionId);
  }

  #step(): void {
    const { tanks, shells } = this.state;
    tanks.forEach((tank, id) => {
      for (const controls of this.inputs.get(id)) {
        this.#drive(tank, controls);
        if (--tank.cooldown > 0 || !controls.fire || shells.has(id)) continue;
        tank.cooldown = COOLDOWN;
        shells.set(id, new Shell({ x: tank.x, y: tank.y, dx: tank.dx, dy: tank.dy, life: SHELL_LIFE }));
      }
    });
    shells.forEach((shell, id) => {
      if (!this.#fly(shell, tanks.get(id)!)) shells.delete(id);
    });
  }

  #drive(tank: Tank, { x: dx, y: down }: Controls): void {
    const dy = dx === 0 ? down : 0;
    if (dx === 0 && dy === 0) return;
    const x = clamp(tank.x + dx * TANK_SPEED, HALF_TANK, SIDE - HALF_TANK - 1);
    const y = clamp(tank.y + dy * TANK_SPEED, HALF_TANK, SIDE - HALF_TANK - 1);
    tank.dx = dx;
    tank.dy = dy;
    if (this.#bricks[cellAt(x + dx * HALF_TANK, y + dy * HALF_TANK)]) return;
    tank.x = x;
    tank.y = y;
  }

  /** Answers with whether the shell flies on. */
  #fly(shell: Shell, owner: Tank): boolean {
    const x = shell.x + shell.dx * SHELL_SPEED;
    const y = shell.y + shell.dy * SHELL_SPEED;
    if (--shell.life < 0 || x < 0 || x >= SIDE || y < 0 || y >= SIDE) return false;
    if (this.#bricks[cellAt(x, y)]) {
      this.#bricks[cellAt(x, y)] = 0;
      this.state.broken.push(cellAt(x, y));
      return false;
    }
    for (const tank of this.state.tanks.values()) {
      if (tank === owner || Math.abs(tank.x - x) > HALF_TANK || Math.abs(tank.y - y) > HALF_TANK) continue;
      owner.kills++;
      tank.assign(crossing());
      return false;
    }
    shell.x = x;
    shell.y = y;
    return true;
  }
}

function cellAt(x: number, y: number): number {
  return Math.floor(y / TILE) * TILES + Math.floor(x / TILE);
}

/** The middle of a random crossing of two lanes. */
function crossing(): { x: number; y: number } {
  const lane = (): number => (Math.floor((Math.random() * TILES) / 6) * 6 + 2) * TILE;
  return { x: lane(), y: lane() };
}
