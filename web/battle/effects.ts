// What passes in a moment: sparks, smoke, rings and rising numbers. Add `view` to the world, and call `update` each frame.

import { type ColorSource, Container, Sprite, Text, type Texture } from "pixi.js";
import type { Point } from "../../src/sim/core/math.ts";
import { INK, oval, star, WHITE } from "../art/svg.ts";
import { play } from "../sound/speaker.ts";
import type { Textures } from "./textures.ts";

const MOST_AT_ONCE = 600;
const SIZE = 64;

const SHAPES = {
  dot: oval(32, 32, 31),
  ring: `${oval(32, 32, 31)}${oval(32, 32, 26)}`,
  star: star(32, 32, 4, 31, 10),
  flash: star(32, 32, 9, 31, 19),
  chip: "M8 20L36 4L60 26L48 58L14 52Z",
};

export interface Particle extends Point {
  shape?: keyof typeof SHAPES;
  colour: ColorSource;
  /** Its width at birth, and at death. */
  size: number;
  endSize?: number;
  seconds: number;
  /** In px/s and px/s². */
  vx?: number;
  vy?: number;
  gravity?: number;
  alpha?: number;
}

interface Mote {
  view: Container;
  age: number;
  seconds: number;
  pose(share: number, age: number): void;
}

export const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");

/** Outlined words, as over a fighter's head. */
export function label(words: string, size: number, fill: ColorSource = WHITE): Text {
  const { fontFamily } = getComputedStyle(document.documentElement);
  const stroke = { color: INK, width: size / 3.5, join: "round" } as const;
  const style = { fontFamily: fontFamily.split(/,\s*/), fontSize: size, fontWeight: "600", fill, stroke } as const;
  return new Text({ text: words, style, anchor: 0.5, resolution: 3 });
}

export class Effects {
  readonly view = new Container();
  readonly #particles = this.view.addChild(new Container());
  readonly #shapes: Record<string, Texture> = {};
  #motes: Mote[] = [];
  #tremor = 0;

  constructor(textures: Textures) {
    for (const [name, path] of Object.entries(SHAPES)) {
      this.#shapes[name] = textures.paint(SIZE, SIZE, (pen) => {
        pen.fillStyle = WHITE;
        pen.fill(new Path2D(path), "evenodd");
      });
    }
  }

  /** How far to shift the camera in this frame. */
  get shake(): Point {
    return { x: (Math.random() - 0.5) * this.#tremor, y: (Math.random() - 0.5) * this.#tremor };
  }

  tremble(pixels: number): void {
    if (!prefersCalm.matches) this.#tremor = Math.max(this.#tremor, pixels);
  }

  emit({
    shape = "dot",
    x,
    y,
    colour,
    size,
    endSize = 0,
    seconds,
    vx = 0,
    vy = 0,
    gravity = 0,
    alpha = 1,
  }: Particle): void {
    if (!this.#hasRoom) return;
    const view = new Sprite({ texture: this.#shapes[shape], anchor: 0.5, tint: colour, rotation: Math.random() * 6 });
    this.#add(this.#particles, view, seconds, (share, age) => {
      view.position.set(x + vx * age, y + vy * age + (gravity * age * age) / 2);
      view.scale.set((size + (endSize - size) * (endSize > size ? 1 - (1 - share) ** 3 : share)) / SIZE);
      view.alpha = alpha * Math.min(1, 2 - 2 * share);
    });
  }

  /** Throws copies of a particle every way, at up to `speed` on top of its own. */
  scatter(count: number, speed: number, particle: Particle): void {
    for (let left = prefersCalm.matches ? count / 4 : count; left > 0; left--) {
      const [angle, vigour] = [Math.random() * 2 * Math.PI, 0.35 + 0.65 * Math.random()];
      const vx = (particle.vx ?? 0) + Math.cos(angle) * speed * vigour;
      const vy = (particle.vy ?? 0) + Math.sin(angle) * speed * vigour;
      this.emit({
        ...particle,
        vx,
        vy,
        size: particle.size * (1.5 - vigour),
        seconds: particle.seconds * (0.7 + Math.random() / 2),
      });
    }
  }

  explode({ x, y }: Point, radius: number, colour: ColorSource): void {
    play("blast", Math.min(radius / 70, 1));
    this.scatter(7, radius * 0.8, {
      x,
      y,
      colour: "#6d6280",
      alpha: 0.5,
      size: radius * 0.5,
      endSize: radius,
      vy: -radius / 2,
      seconds: 1,
    });
    this.emit({ x, y, shape: "flash", colour, size: radius, endSize: radius * 2.1, seconds: 0.4 });
    this.emit({ x, y, shape: "flash", colour: "#fff6c9", size: radius * 0.6, endSize: radius * 1.3, seconds: 0.32 });
    this.emit({ x, y, shape: "ring", colour: WHITE, alpha: 0.8, size: radius, endSize: radius * 2.4, seconds: 0.35 });
    this.scatter(12, radius * 4.5, { x, y, shape: "star", colour, size: 16, gravity: 260, seconds: 0.6 });
  }

  /** Words that pop up, rise and fade: a damage number, or a callout. */
  say({ x, y }: Point, words: string, colour: ColorSource = WHITE, size = 20): void {
    if (!this.#hasRoom) return;
    const view = label(words, size, colour);
    this.#add(this.view, view, 1.6, (share) => {
      view.position.set(x, y - 34 * (1 - (1 - share) ** 3));
      view.scale.set(1 + Math.max(0, 0.6 - share * 6));
      view.alpha = Math.min(1, 4 - 4 * share);
    });
  }

  update(seconds: number): void {
    this.#tremor *= Math.exp(-9 * seconds);
    this.#motes = this.#motes.filter((mote) => {
      mote.age += seconds;
      if (mote.age < mote.seconds) mote.pose(mote.age / mote.seconds, mote.age);
      else mote.view.destroy();
      return !mote.view.destroyed;
    });
  }

  /** A hidden tab draws no frames, so what happened meanwhile would all go off on its return. */
  get #hasRoom(): boolean {
    return !document.hidden && this.#motes.length < MOST_AT_ONCE;
  }

  #add(layer: Container, view: Container, seconds: number, pose: Mote["pose"]): void {
    layer.addChild(view);
    pose(0, 0);
    this.#motes.push({ view, age: 0, seconds, pose });
  }
}
