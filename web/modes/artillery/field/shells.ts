// Shells are drawn from their launches, with the rules' own flight. Only the server says when one explodes.

import { Container, Graphics, Sprite, type Texture } from "pixi.js";
import { launchOf, type ShellState } from "../../../../src/client/index.ts";
import { firstTouch, muzzleOf, pathOf } from "../../../../src/sim/artillery/flight.ts";
import type { ShellKind } from "../../../../src/sim/artillery/tables.ts";
import type { Point, Terrain } from "../../../../src/sim/index.ts";
import { WHITE } from "../../../art/svg.ts";
import type { Effects } from "../../../battle/effects.ts";
import { play } from "../../../sound/speaker.ts";
import type { Match } from "../match.ts";

/** Shells are drawn this many ticks late, so that the news of an impact is there when they are. */
const LAG = 1.5;
/** In ticks. */
const TAIL = 7;
/** The shooter's own box does not stop a shell that is still this near its muzzle. */
const CLEAR_OF_SHOOTER = 60;

interface Flight {
  shell: ShellState;
  kind: ShellKind;
  tick: number;
  path(age: number): Point;
  sprite: Sprite;
  /** The whole ticks that it is known to have flown freely. */
  flown: number;
  isMine: boolean;
}

export class Shells {
  readonly view = new Container();
  readonly #flights = new Map<string, Flight>();
  /** The dotted path of the player's last shot, to aim the next one by. */
  readonly #trace = this.view.addChild(new Graphics());
  readonly #tails = this.view.addChild(new Graphics());
  #tracedTurn = 0;

  constructor(
    private readonly match: Match,
    private readonly terrain: Terrain,
    private readonly pictures: Record<string, Texture>,
    private readonly effects: Effects,
  ) {}

  get positions(): Point[] {
    return [...this.#flights.values()].map(({ sprite }) => sprite.position);
  }

  draw(): void {
    const { state, link } = this.match;
    for (const [id, { shell, sprite }] of this.#flights) {
      if (state.shells.get(id) === shell) continue;
      sprite.destroy();
      this.#flights.delete(id);
    }
    this.#tails.clear();
    state.shells.forEach((shell, id) => {
      if (!this.#flights.has(id)) this.#flights.set(id, this.#launch(shell));
      this.#fly(this.#flights.get(id)!, link.tick - LAG);
    });
  }

  #launch(shell: ShellState): Flight {
    const { tables, state, seat, me } = this.match;
    const kind = tables.shells[shell.kind]!;
    const sprite = this.view.addChild(new Sprite({ texture: this.pictures[shell.kind], anchor: 0.5 }));
    sprite.setSize(kind.size + 10);
    const isMine = state.active === seat && shell.x === me.x && shell.y === muzzleOf(me).y;
    if (isMine && this.#tracedTurn !== state.turns) {
      this.#tracedTurn = state.turns;
      this.#trace.clear();
    }
    const path = pathOf(tables.rules.physics, launchOf(shell));
    play("shot");
    this.effects.scatter(5, 50, { ...path(1), colour: WHITE, alpha: 0.8, size: 12, endSize: 20, seconds: 0.45 });
    return { shell, kind, tick: shell.tick, path, sprite, flown: 0, isMine };
  }

  #fly(flight: Flight, tick: number): void {
    const { kind, path, sprite } = flight;
    const wanted = Math.max(tick - flight.tick, 0);
    const stop = this.#sweep(flight, wanted);
    const age = stop ? flight.flown : wanted;
    const [at, ahead] = [path(age), path(age + 0.1)];
    sprite.position.copyFrom(stop ?? at);
    sprite.rotation = Math.atan2(ahead.y - at.y, ahead.x - at.x);

    let from: Point = sprite.position;
    for (let back = 1; back <= TAIL; back++) {
      const to = path(Math.max(age - back, 0));
      const left = 1 - (back - 1) / TAIL;
      this.#tails.moveTo(from.x, from.y).lineTo(to.x, to.y);
      this.#tails.stroke({ color: kind.colour, width: (kind.size + 2) * left, alpha: 0.75 * left });
      from = to;
    }
    if (!stop)
      this.effects.scatter(1, 30, {
        ...path(Math.max(age - Math.random(), 0)),
        shape: "star",
        colour: WHITE,
        size: 11,
        seconds: 0.5,
      });
  }

  /** Answers with where it meets something, if it does by `age`. It waits there for the server's word. */
  #sweep(flight: Flight, age: number): Point | undefined {
    const { path, kind } = flight;
    const start = path(0);
    const bodies = [...this.match.state.fighters].filter(
      ({ health, x, y }) => health > 0 && Math.hypot(x - start.x, y - start.y) > CLEAR_OF_SHOOTER,
    );
    for (; flight.flown < age; flight.flown++) {
      const to = path(Math.min(flight.flown + 1, age));
      const touch = firstTouch(this.terrain, bodies, path(flight.flown), to, kind.size);
      if (touch || flight.flown + 1 > age) return touch;
      if (flight.isMine) this.#trace.circle(to.x, to.y, 1.7).fill({ color: WHITE, alpha: 0.65 });
    }
  }
}
