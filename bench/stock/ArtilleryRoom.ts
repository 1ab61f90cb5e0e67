// A duel with one plain shell that is a Schema and moves, over ground that is a row of heights. No skill, buff or pay.
import { type Client, Room } from "@colyseus/core";
import { type SchemaType, schema, t } from "@colyseus/schema";
import { clamp, type RoomOptions, TICK_RATE } from "./controls.ts";

const WIDTH = 1200;
const GROUND = 400;
const GRAVITY = 0.98;
const TOP_SPEED = 60;
const BLAST = 50;
const TURN_MS = 18_000;
const PAUSE_MS = 2000;

const place = { x: t.number(), y: t.number() };
const Fighter = schema(
  { ...place, angle: t.number(), health: t.number(), skill: t.uint8(), walking: t.int8().noSync() },
  "Fighter",
);
type Fighter = SchemaType<typeof Fighter>;
const Shell = schema({ ...place, vx: t.number().noSync(), vy: t.number().noSync() }, "Shell");
const Crater = schema(place, "Crater");
const DuelState = schema(
  {
    phase: t.string<"pause" | "aim" | "charge" | "flight">().default("pause"),
    active: t.string(),
    wind: t.number().default(0),
    fighters: t.map(Fighter),
    shells: t.array(Shell),
    craters: t.array(Crater),
  },
  "DuelState",
);
export type DuelState = SchemaType<typeof DuelState>;

export class ArtilleryRoom extends Room {
  override state = new DuelState();
  readonly #ground = new Float32Array(WIDTH + 1).fill(GROUND);
  #timer: { clear(): void } | undefined;

  override onCreate({ patchesPerSecond }: RoomOptions): void {
    this.patchRate = 1000 / patchesPerSecond;
    this.setFixedTimestep(() => this.#step(), TICK_RATE);
    this.#onCommand<{ direction: number }>("walk", (fighter, { direction }) => fighter.assign({ walking: direction }));
    this.#onCommand<{ angle: number }>("aim", (fighter, { angle }) => fighter.assign({ angle }));
    this.#onCommand<{ skill: number }>("pick", (fighter, { skill }) => fighter.assign({ skill }));
    this.#onCommand("charge", () => this.state.assign({ phase: "charge" }));
    this.#onCommand<{ power: number }>("fire", ({ x, y, angle }, { power }) => {
      const speed = (power / 100) * TOP_SPEED;
      const radians = (angle * Math.PI) / 180;
      this.#timer?.clear();
      this.state.phase = "flight";
      this.state.shells.push(
        new Shell({ x, y: y - 30, vx: Math.cos(radians) * speed, vy: -Math.sin(radians) * speed }),
      );
    });
  }

  override onJoin({ sessionId }: Client): void {
    const { fighters } = this.state;
    const x = fighters.size === 0 ? 300 : 900;
    fighters.set(sessionId, new Fighter({ x, y: GROUND, angle: 90, health: 100, skill: 0, walking: 0 }));
    if (fighters.size === 2) this.#endTurn();
  }

  #onCommand<Payload>(type: string, obey: (fighter: Fighter, payload: Payload) => void): void {
    this.onMessage(type, ({ sessionId }, payload) => {
      const { active, phase, fighters } = this.state;
      if (active === sessionId && (phase === "aim" || phase === "charge")) obey(fighters.get(active)!, payload);
    });
  }

  #step(): void {
    const { phase, fighters, active, shells, wind } = this.state;
    if (phase === "aim") {
      const fighter = fighters.get(active)!;
      if (fighter.walking) this.#stand(fighter, fighter.x + fighter.walking * 2);
    } else if (phase === "flight") {
      const shell = shells[0]!;
      shell.vx += wind;
      shell.vy += GRAVITY;
      shell.x += shell.vx;
      shell.y += shell.vy;
      const ground = this.#ground[Math.round(shell.x)];
      if (ground !== undefined && shell.y < ground) return;
      if (ground !== undefined) this.#explode(Math.round(shell.x), ground);
      shells.pop();
      this.#endTurn();
    }
  }

  #explode(x: number, y: number): void {
    this.state.craters.push(new Crater({ x, y }));
    for (let column = Math.max(x - BLAST, 0); column <= Math.min(x + BLAST, WIDTH); column++) {
      this.#ground[column] = Math.max(this.#ground[column]!, y + Math.sqrt(BLAST ** 2 - (column - x) ** 2) / 2);
    }
    this.state.fighters.forEach((fighter) => {
      if (Math.hypot(fighter.x - x, fighter.y - y) < BLAST) fighter.health -= 20;
      this.#stand(fighter, fighter.x);
    });
  }

  #stand(fighter: Fighter, x: number): void {
    fighter.x = clamp(x, 0, WIDTH);
    fighter.y = this.#ground[fighter.x]!;
  }

  /** A duel that is won starts again in the same room. */
  #endTurn(): void {
    const { state } = this;
    state.phase = "pause";
    if ([...state.fighters.values()].some(({ health }) => health <= 0)) {
      this.#ground.fill(GROUND);
      state.craters.clear();
      for (const fighter of state.fighters.values()) fighter.assign({ health: 100, y: GROUND });
    }
    this.clock.setTimeout(() => {
      const active = [...state.fighters.keys()].find((id) => id !== state.active);
      state.assign({ phase: "aim", active, wind: (Math.random() - 0.5) / 10 });
      this.#timer = this.clock.setTimeout(() => this.#endTurn(), TURN_MS);
    }, PAUSE_MS);
  }
}
