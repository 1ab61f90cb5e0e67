// The map's picture, with each crater cut out of it once.
import { Sprite } from "pixi.js";
import { craterOf } from "../../../../src/client/index.ts";
import type { Mask } from "../../../../src/sim/core/tables.ts";
import { type Crater, surveyGround, type Terrain } from "../../../../src/sim/index.ts";
import { INK } from "../../../art/svg.ts";
import type { Textures } from "../../../battle/textures.ts";

/** The longest side of a texture that every graphics card takes. */
const TEXTURE_LIMIT = 4096;

/** From the outside in: a scorch, the outline that all ground has, and the hole. */
const CUTS = [
  { margin: 9, colour: `${INK}38`, blend: "source-atop" },
  { margin: 2.5, colour: INK, blend: "source-atop" },
  { margin: 0, colour: INK, blend: "destination-out" },
] as const;

export class Ground {
  readonly view: Sprite;
  /** As the rules see it. */
  readonly terrain: Terrain;
  #pen!: CanvasRenderingContext2D;
  #dug: ArrayLike<number> | undefined;

  constructor(
    private readonly picture: HTMLImageElement,
    mask: Mask,
    textures: Textures,
  ) {
    const sharpness = mask.width * 2 <= TEXTURE_LIMIT ? 2 : 1;
    const paint = (pen: CanvasRenderingContext2D): void => {
      this.#pen = pen;
      pen.imageSmoothingQuality = "high";
    };
    this.view = new Sprite(textures.paint(mask.width, mask.height, paint, sharpness));
    this.terrain = { ground: surveyGround(mask), craters: [] };
  }

  /** Takes the state's list, which only grows. A new list, after a restart or a jump in a replay, may lack some. */
  dig(packed: ArrayLike<number>): void {
    const { craters } = this.terrain;
    if (packed === this.#dug && packed.length === craters.length) return;
    if (packed !== this.#dug) {
      this.#dug = packed;
      craters.length = 0;
      this.#pen.globalCompositeOperation = "copy";
      this.#pen.drawImage(this.picture, 0, 0);
    }
    while (craters.length < packed.length) {
      craters.push(craterOf(packed[craters.length]!));
      this.#cut(craters.at(-1)!);
    }
    this.view.texture.source.update();
  }

  #cut({ x, y, radiusX, radiusY }: Crater): void {
    const pen = this.#pen;
    for (const { margin, colour, blend } of CUTS) {
      pen.globalCompositeOperation = blend;
      pen.fillStyle = colour;
      pen.beginPath();
      pen.ellipse(x + 0.5, y + 0.5, radiusX + margin, radiusY + margin, 0, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}
