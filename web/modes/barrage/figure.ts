// One plane on the field.
import { Container, Graphics, Sprite, type Text } from "pixi.js";
import { buffsOf } from "../../../src/schema/barrage.ts";
import type { Point } from "../../../src/sim/core/math.ts";
import { INK, WHITE } from "../../art/svg.ts";
import { type Effects, label } from "../../battle/effects.ts";
import type { Textures } from "../../battle/textures.ts";
import { planePicture } from "./art.ts";
import type { Match } from "./match.ts";

const PUFF_SECONDS = 0.05;

export interface Scene {
  match: Match;
  textures: Textures;
  planes: Container;
  /** Over the bullets. */
  marks: Container;
  exhaust: Effects;
}

export class Figure {
  /** Where it was last seen. */
  readonly place: Point = { x: 0, y: 0 };
  readonly #body = new Container();
  readonly #hull = new Sprite({ anchor: 0.5 });
  readonly #bubble = new Graphics()
    .circle(0, 0, 44)
    .fill({ color: WHITE, alpha: 0.16 })
    .stroke({ color: WHITE, width: 3 });
  readonly #mark = new Container();
  readonly #name: Text;
  #loadout = "";
  #puffIn = 0;

  constructor(
    private readonly scene: Scene,
    private readonly seat: number,
  ) {
    const { match, planes, marks } = scene;
    planes.addChild(this.#body).addChild(this.#bubble, this.#hull);
    marks.addChild(this.#mark);
    this.#name = this.#mark.addChild(label("", 17, match.colourOf(seat)));
    this.#name.y = 52;
    if (seat !== match.seat) return;
    const core = new Graphics()
      .circle(0, 0, match.tables.rules.hitRadius - 1.5)
      .fill(WHITE)
      .stroke({ color: INK, width: 3 });
    this.#mark.addChild(core.circle(0, 0, 4).fill("#2f9dff"));
  }

  update(seconds: number): void {
    const { match, exhaust } = this.scene;
    const { pilot, tables } = match;
    const position = pilot.positionOf(this.seat);
    const wasVisible = this.#body.visible;
    this.#body.visible = this.#mark.visible = position !== undefined;
    if (!position) return;
    const plane = pilot.planeOf(this.seat)!;
    const isMoving = Math.hypot(position.x - this.place.x, position.y - this.place.y) > 20 * seconds;
    const { x, y } = Object.assign(this.place, { x: position.x, y: position.y });
    this.#body.position.set(x, y);
    this.#mark.position.set(x, y);
    if (this.seat !== match.seat) this.#name.text = match.nameOf(this.seat);
    if (plane.loadout !== this.#loadout) void this.#wear(plane.loadout);

    const wanted = (-pilot.aimOf(plane) * Math.PI) / 180 - this.#hull.rotation;
    this.#hull.rotation +=
      Math.atan2(Math.sin(wanted), Math.cos(wanted)) * (1 - Math.exp(-(this.seat === match.seat ? 40 : 12) * seconds));
    const shield = buffsOf(plane)
      .map((id) => tables.buffs[id]!)
      .find(({ percent }) => (percent.damageTaken ?? 0) < 0);
    this.#bubble.visible = shield !== undefined;
    if (shield) Object.assign(this.#bubble, { tint: shield.colour, scale: 1 + 0.05 * Math.sin(pilot.tick / 2) });

    const colour = match.colourOf(this.seat);
    if (!wasVisible) exhaust.emit({ x, y, shape: "ring", colour, size: 320, endSize: 70, seconds: 0.45 });
    this.#puffIn -= seconds;
    if (!isMoving || this.#puffIn > 0) return;
    this.#puffIn = PUFF_SECONDS;
    exhaust.emit({ x, y, colour: WHITE, alpha: 0.22, size: 20, seconds: 0.5 });
  }

  async #wear(loadout: string): Promise<void> {
    const { match, textures } = this.scene;
    this.#loadout = loadout;
    const texture = await textures.load(planePicture(match.tables.planes[loadout]!.hull, match.colourOf(this.seat)), 3);
    if (this.#loadout === loadout && !this.#hull.destroyed) this.#hull.texture = texture;
  }
}
