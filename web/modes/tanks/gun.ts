// One tank's shell on the stage. Its flight and its burst on a wall are worked out here; only a hit must be waited for.

import { Sprite } from "pixi.js";
import { blastOf, shellOf, shotOf } from "../../../src/client/index.ts";
import type { Point } from "../../../src/sim/core/math.ts";
import { ahead } from "../../../src/sim/tanks/driving.ts";
import { flown, type Shot, toTank, toWall } from "../../../src/sim/tanks/flight.ts";
import { apart } from "../../../src/sim/tanks/sight.ts";
import type { ShellKind } from "../../../src/sim/tanks/tables.ts";
import { HALF_TANK, STOPS_SHELLS, TANK } from "../../../src/sim/tanks/terrain.ts";
import { WHITE } from "../../art/svg.ts";
import { play } from "../../sound/speaker.ts";
import type { Scene } from "./field.ts";
import type { Figure } from "./figure.ts";

/** The server may fire a predicted shot up to this many ticks off, and it is still the same shot. */
const SLACK_TICKS = 6;
/** From the shell's centre to the end of its trail, in px. */
const TRAIL = 48;

function isSame(a: Shot, b: Shot): boolean {
  return Math.abs(a.tick - b.tick) <= SLACK_TICKS && a.facing === b.facing && a.kind === b.kind;
}

export class Gun {
  readonly #sprite: Sprite;
  #shot: Shot | undefined;
  #isSpent: boolean;
  /** The state's last blast, and one that was shown before the state told of it. */
  #blast: number;
  #foreseen: Point | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly owner: Figure,
  ) {
    const gun = scene.match.link.state.guns[owner.contender.seat]!;
    this.#sprite = new Sprite({ texture: scene.art.shell, anchor: { x: 0.5, y: 1 / 7 }, visible: false });
    scene.layers.shells.addChild(this.#sprite);
    this.#shot = shotOf(gun);
    this.#isSpent = !shellOf(gun);
    this.#blast = gun.blast;
  }

  update(figures: readonly Figure[]): void {
    const { link, realtime, me } = this.scene.match;
    const gun = link.state.guns[this.owner.contender.seat]!;
    const told = shotOf(gun);
    if (gun.blast !== this.#blast) {
      const at = blastOf(gun);
      if (!this.#foreseen || apart(this.#foreseen, at) > TANK) this.#burst(at, this.#shot ?? told!);
      this.#blast = gun.blast;
      this.#foreseen = undefined;
    }

    const latest = (this.owner.contender === me && realtime.body?.shell) || told;
    if (latest && this.#shot && isSame(latest, this.#shot)) this.#shot = latest;
    else if (latest && latest.tick > (this.#shot?.tick ?? 0)) this.#fire(latest);
    if (told && !shellOf(gun) && isSame(told, this.#shot!)) this.#isSpent = true;

    this.#sprite.visible = false;
    if (this.#shot && !this.#isSpent && !link.state.isOver) this.#fly(this.#shot, figures);
  }

  #kindOf({ kind }: Shot): ShellKind {
    return Object.values(this.scene.match.tables.shells)[kind]!;
  }

  #fire(shot: Shot): void {
    this.#shot = shot;
    this.#isSpent = false;
    this.owner.kick();
    play("shot", this.owner.contender === this.scene.match.me ? 1 : 0.3);
    const muzzle = ahead(shot, shot.facing, HALF_TANK + 8);
    this.scene.effects.emit({ ...muzzle, shape: "flash", colour: "#fff6c9", size: 30, endSize: 10, seconds: 0.16 });
    this.scene.effects.scatter(3, 35, { ...muzzle, colour: WHITE, alpha: 0.6, size: 8, endSize: 20, seconds: 0.45 });
  }

  #fly(shot: Shot, figures: readonly Figure[]): void {
    const { terrain, tick } = this.scene.match;
    const kind = this.#kindOf(shot);
    const distance = Math.max(flown(kind, shot, tick), 0);
    const end = Math.min(toWall(terrain, shot, distance, STOPS_SHELLS), kind.range);
    const here = { ...shot, ...ahead(shot, shot.facing, Math.min(distance, end)) };
    // It seems to stop at a tank, and flies on if that one turns out to have got away.
    const behind = { ...shot, ...ahead(here, shot.facing, -Math.min(distance, 3 * TANK)) };
    const meets = ({ pose }: Figure): boolean => pose !== undefined && toTank(behind, pose) <= apart(behind, here);
    if (figures.some((figure) => figure !== this.owner && meets(figure))) return;
    if (distance >= end) {
      this.#isSpent = true;
      this.#foreseen = here;
      this.#burst(here, shot);
      return;
    }
    const sprite = this.#sprite;
    sprite.visible = distance > HALF_TANK;
    sprite.position.copyFrom(here);
    sprite.rotation = (shot.facing * Math.PI) / 2;
    sprite.scale.y = Math.min(0.5 + (distance - HALF_TANK) / TRAIL / 2, 1);
    sprite.tint = kind.colour;
  }

  #burst(at: Point, shot: Shot): void {
    const { blast, colour } = this.#kindOf(shot);
    this.scene.effects.explode(at, blast * 0.85, colour);
  }
}
