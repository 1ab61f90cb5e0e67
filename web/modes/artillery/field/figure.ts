// One fighter on the field. The rules move it at once; here it walks and falls there.
import { Container, Graphics, Sprite, type Texture } from "pixi.js";
import type { FighterState, Species } from "../../../../src/client/index.ts";
import { facesLeft } from "../../../../src/sim/artillery/commands.ts";
import { MUZZLE_HEIGHT } from "../../../../src/sim/artillery/flight.ts";
import { type Mood, PET_FEET, PET_SIZE, petPicture } from "../../../art/pet.ts";
import { INK, WHITE } from "../../../art/svg.ts";
import { teamLook } from "../../../art/teams.ts";
import { label, prefersCalm } from "../../../battle/effects.ts";
import type { Textures } from "../../../battle/textures.ts";

/** In map pixels. */
export const FIGURE_HEIGHT = 50;
const BAR_WIDTH = 44;
const FALL_GRAVITY = 1100;
/** A step this long was a leap, or went unseen. */
const LEAP = 60;
const NAME_WIDTH = 120;
/** From further away, names would run into each other. */
const NAMELESS_ZOOM = 0.4;

export type Moods = Record<Mood, Texture>;

export async function loadMoods({ look }: Species, textures: Textures, sharpness: number): Promise<Moods> {
  const load = (mood: Mood): Promise<Texture> => textures.load(petPicture(look, mood), sharpness);
  const [calm, hurt, down] = await Promise.all([load("calm"), load("hurt"), load("down")]);
  return { calm, hurt, down };
}

export interface Pose {
  angle: number;
  isActive: boolean;
  zoom: number;
}

export class Figure {
  readonly view = new Container();
  /** Name and health, which lie over all figures and the water. */
  readonly tag = new Container();
  readonly #moods: Moods;
  readonly #body: Sprite;
  readonly #barrel: Graphics;
  readonly #health: Graphics;
  readonly #title: Container;
  readonly #pointer: Graphics;
  #fallSpeed = 0;
  #wince = 0;
  #time = Math.random() * 9;

  constructor(fighter: FighterState, name: string, moods: Moods) {
    const { colour, mark } = teamLook(fighter.team);
    const outline = { color: INK, width: 1.6, join: "round" } as const;
    this.#moods = moods;
    this.#barrel = new Graphics({ y: -MUZZLE_HEIGHT }).roundRect(4, -4, 24, 8, 2).fill("#6d6280").stroke(outline);
    this.#barrel.roundRect(25, -5.5, 6, 11, 2).fill(colour).stroke(outline);
    this.#body = new Sprite({ texture: moods.calm, anchor: { x: 0.5, y: PET_FEET / PET_SIZE }, y: 1 });
    this.view.addChild(this.#barrel, this.#body);
    this.view.position.copyFrom(fighter);

    const title = label(name, 11);
    title.scale.set(Math.min(1, NAME_WIDTH / title.width));
    title.y = 17;
    this.#title = title;
    const frame = new Graphics().roundRect(-BAR_WIDTH / 2 - 1.5, 1.5, BAR_WIDTH + 3, 8, 4).fill(INK);
    this.#health = new Graphics({ x: -BAR_WIDTH / 2, y: 3 }).roundRect(0, 0, BAR_WIDTH, 5, 2.5).fill(colour);
    const badge = new Graphics({ x: -BAR_WIDTH / 2 - 15, y: -1.5, scale: 0.58 });
    badge.svg(`<svg><path d="${mark}" fill="${colour}" stroke="${INK}" stroke-width="2.5"/></svg>`);
    this.#pointer = new Graphics().poly([-7, -10, 7, -10, 0, 0]).fill(WHITE).stroke(outline);
    this.tag.addChild(frame, this.#health, badge, title, this.#pointer);
  }

  wince(): void {
    this.#wince = 0.6;
  }

  draw(fighter: FighterState, { angle, isActive, zoom }: Pose, seconds: number): void {
    const isAlive = fighter.health > 0;
    const isWalking = Math.abs(fighter.x - this.view.x) > 0.7;
    this.#move(fighter, seconds);
    this.#wince = Math.max(this.#wince - seconds, 0);
    if (!prefersCalm.matches) this.#time += seconds;

    const size = FIGURE_HEIGHT / PET_SIZE;
    const squash = (isAlive ? Math.sin(this.#time * 4) * 0.025 : 0.12) + this.#wince * 0.25;
    this.#body.texture = this.#moods[isAlive ? (this.#wince > 0 ? "hurt" : "calm") : "down"];
    this.#body.scale.set(size * (1 + squash) * (facesLeft(angle) ? -1 : 1), size * (1 - squash));
    this.#body.rotation = isWalking ? Math.sin(this.#time * 22) * 0.12 : 0;
    this.#body.tint = this.#wince > 0.35 ? "#ff9d9d" : isAlive ? WHITE : "#b9b2c9";
    this.#barrel.angle = -angle;
    this.#barrel.visible = isAlive;

    // Both stay legible however far the camera is.
    this.view.scale.set(Math.max(1, 0.6 / zoom));
    const tagScale = Math.max(1, (isActive ? 0.95 : 0.7) / zoom);
    this.#title.visible = isActive || zoom > NAMELESS_ZOOM;
    this.tag.visible = isAlive;
    this.tag.position.set(this.view.x, this.view.y + 3);
    this.tag.scale.set(tagScale);
    this.#health.scale.x += (fighter.health / fighter.maxHealth - this.#health.scale.x) * Math.min(1, seconds * 8);
    this.#pointer.visible = isActive;
    this.#pointer.y = (-FIGURE_HEIGHT * this.view.scale.y - 8) / tagScale - Math.abs(Math.sin(this.#time * 4)) * 5;
  }

  #move({ x, y }: FighterState, seconds: number): void {
    const { view } = this;
    if (Math.abs(x - view.x) > LEAP) view.position.set(x, y);
    const ease = 1 - Math.exp(-16 * seconds);
    view.x += (x - view.x) * ease;
    this.#fallSpeed = y - view.y > 6 ? this.#fallSpeed + FALL_GRAVITY * seconds : 0;
    view.y =
      this.#fallSpeed > 0 ? Math.min(y, view.y + (90 + this.#fallSpeed) * seconds) : view.y + (y - view.y) * ease;
  }
}
