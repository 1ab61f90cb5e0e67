// One tank on the stage. Whatever happens to it is read from how its state changes, since the server sends no events.
import { Container, Sprite, type Text, type Texture } from "pixi.js";
import { HUNTING, type TankState } from "../../../src/schema/tanks.ts";
import type { Point } from "../../../src/sim/core/math.ts";
import { ahead, type Pose } from "../../../src/sim/tanks/driving.ts";
import { apart } from "../../../src/sim/tanks/sight.ts";
import { HALF_TANK, isInBush, TANK } from "../../../src/sim/tanks/terrain.ts";
import { INK, WHITE } from "../../art/svg.ts";
import { label } from "../../battle/effects.ts";
import { text } from "../../text/index.ts";
import type { Scene } from "./field.ts";
import type { Contender } from "./match.ts";

const QUARTER = Math.PI / 2;
/** In px. */
const STRIDE = 5;
const DUST_EVERY = 16;

export class Figure {
  /** Where it is drawn, while it is. */
  pose: Pose | undefined;
  readonly #view = new Container();
  readonly #shadow: Sprite;
  readonly #hull: Sprite;
  readonly #bubble: Sprite;
  readonly #tag: Text;
  #scorch: Sprite | undefined;
  #watched: TankState | undefined;
  #wasAlive: boolean;
  #odometer = 0;
  #recoil = 0;

  constructor(
    private readonly scene: Scene,
    readonly contender: Contender,
    private readonly strides: readonly Texture[],
  ) {
    const { match, art, layers } = scene;
    this.#shadow = new Sprite({ texture: strides[0], anchor: 0.5, tint: INK, alpha: 0.25, x: 2, y: 4 });
    this.#hull = new Sprite({ texture: strides[0], anchor: 0.5 });
    this.#bubble = new Sprite({ texture: art.bubble, anchor: 0.5 });
    this.#view.addChild(this.#shadow, this.#bubble, this.#hull);
    const isOwn = contender === match.me;
    const tag = this.#isRobot ? label("", 22) : isOwn ? label("", 16, "#ffe27a") : label(contender.name, 12);
    this.#tag = layers.tags.addChild(tag);
    this.#wasAlive = match.tankOf(contender.seat)?.alive ?? true;
    this.#view.alpha = match.tankOf(contender.seat) ? 1 : 0;
    layers.tanks.addChild(this.#view);
  }

  get #isRobot(): boolean {
    return this.contender.look !== "crewed";
  }

  kick(): void {
    this.#recoil = 5;
  }

  update(seconds: number): void {
    const { match } = this.scene;
    const tank = match.tankOf(this.contender.seat);
    // One that comes back into sight is a new object, and must not glide over from where it vanished.
    if (this.#watched && tank !== this.#watched) match.realtime.forget(this.#watched);
    this.#watched = tank;
    const isAlive = tank?.alive ?? true;
    if (isAlive !== this.#wasAlive && tank) isAlive ? this.#arrive(tank) : this.#explode(tank);
    this.#wasAlive = isAlive;
    if (tank && !isAlive && !this.#scorch) this.#leaveScorch(tank);

    const before = this.pose;
    this.pose = tank?.alive ? this.#poseOf(tank) : undefined;
    const opacity = !this.pose ? 0 : match.isHidden(this.contender.seat) ? 0.6 : 1;
    this.#view.alpha = isAlive ? this.#view.alpha + (opacity - this.#view.alpha) * (1 - Math.exp(-14 * seconds)) : 0;
    this.#view.visible = this.#tag.visible = this.#view.alpha > 0.02;
    this.#tag.alpha = this.#view.alpha;
    if (!this.pose || !tank) return;
    this.#move(this.pose, before, seconds);
    this.#decorate(tank, this.pose);
  }

  #poseOf(tank: TankState): Pose {
    const { realtime, me } = this.scene.match;
    if (this.contender === me && realtime.body) return { ...realtime.position, facing: realtime.body.facing };
    const [x, y] = [realtime.interpolated(tank, "x", TANK), realtime.interpolated(tank, "y", TANK)];
    return { x, y, facing: tank.facing };
  }

  #move(pose: Pose, before: Pose | undefined, seconds: number): void {
    const { layers, match, dust } = this.scene;
    const hull = this.#hull;
    const turn = pose.facing * QUARTER - hull.rotation;
    hull.rotation += Math.atan2(Math.sin(turn), Math.cos(turn)) * (before ? 1 - Math.exp(-30 * seconds) : 1);
    this.#shadow.rotation = hull.rotation;
    this.#recoil *= Math.exp(-14 * seconds);
    hull.position.copyFrom(ahead({ x: 0, y: 0 }, pose.facing, -this.#recoil));
    this.#view.position.copyFrom(pose);
    // Leaves would cover one that we are meant to see.
    const layer = isInBush(match.terrain, pose) ? layers.overBushes : layers.tanks;
    if (this.#view.parent !== layer) layer.addChild(this.#view);

    const odometer = this.#odometer + (before ? apart(before, pose) : 0);
    if (Math.floor(odometer / DUST_EVERY) > Math.floor(this.#odometer / DUST_EVERY)) {
      const puff = { colour: WHITE, alpha: 0.4, size: 7, endSize: 16, seconds: 0.5 };
      dust.scatter(2, 30, { ...ahead(pose, pose.facing, -HALF_TANK), ...puff });
    }
    this.#odometer = odometer;
    hull.texture = this.strides[Math.floor(odometer / STRIDE) % this.strides.length]!;
  }

  #decorate({ aura, alert }: TankState, { x, y }: Point): void {
    const { match, effects } = this.scene;
    const buff = Object.values(match.tables.buffs)[aura];
    if (this.#bubble.visible && !buff) {
      effects.emit({ x, y, shape: "ring", colour: this.#bubble.tint, size: 58, endSize: 90, seconds: 0.35 });
    }
    this.#bubble.visible = buff !== undefined;
    if (buff) this.#bubble.tint = buff.colour;
    this.#bubble.scale = 1 + 0.04 * Math.sin(match.tick / 3);
    this.#tag.position.set(x, y < TANK ? y + 30 : y - 31);
    if (this.contender === match.me) this.#tag.text = match.isHidden(match.me.seat) ? text.tanks.hidden : text.you;
    if (!this.#isRobot) return;
    this.#tag.text = text.tanks.alerts[alert]!;
    this.#tag.tint = alert === HUNTING ? "#ff8372" : "#ffe27a";
  }

  #arrive({ x, y }: Point): void {
    this.#scorch = undefined;
    this.scene.effects.emit({ x, y, shape: "ring", colour: WHITE, size: 220, endSize: TANK, seconds: 0.5 });
  }

  #explode(tank: TankState): void {
    const { match, effects } = this.scene;
    const { x, y } = tank;
    effects.explode(tank, 46, "#ff8a3c");
    effects.scatter(9, 190, {
      x,
      y,
      shape: "chip",
      colour: this.contender.colour,
      size: 15,
      endSize: 6,
      vy: -90,
      gravity: 480,
      seconds: 0.8,
    });
    if (this.contender === match.me) effects.tremble(18);
    else if (match.me && tank.killer === match.me.seat) {
      effects.tremble(8);
      effects.say({ x, y }, text.battle.gain(1), "#ffe27a", 26);
    }
  }

  #leaveScorch({ x, y }: Point): void {
    const { art, layers } = this.scene;
    this.#scorch = layers.scorches.addChild(new Sprite({ texture: art.scorch, anchor: 0.5, x, y, rotation: x + y }));
  }
}
