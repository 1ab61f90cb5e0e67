import { Container, Sprite, Texture, TilingSprite } from "pixi.js";
import { WHITE } from "../../../art/svg.ts";
import { prefersCalm } from "../../../battle/effects.ts";
import type { Textures } from "../../../battle/textures.ts";

export const WATER = "#3f9fe8";

const WAVE = { width: 64, height: 24 };
/** Enough to fill the tallest screen at the widest view. */
const DEPTH = 12_000;

/** Two rows of waves: one that the ground shows through, and the deep water in front of it. */
export class Water {
  readonly view = new Container();
  readonly #rows: TilingSprite[];
  #time = 0;

  constructor(width: number, level: number, textures: Textures) {
    const texture = textures.paint(WAVE.width, WAVE.height, (pen) => {
      const crest = "M-32 9q16 8 32 0t32 0t32 0t32 0";
      pen.fillStyle = WATER;
      pen.fill(new Path2D(`${crest}V24H-32Z`));
      pen.strokeStyle = WHITE;
      pen.lineWidth = 2.5;
      pen.stroke(new Path2D(crest));
    });
    this.#rows = [-16, -3].map((y) => new TilingSprite({ texture, y, width, height: WAVE.height - 2 }));
    this.#rows[0]!.alpha = 0.65;
    this.view.addChild(...this.#rows, new Sprite({ texture: Texture.WHITE, tint: WATER, y: 16, width, height: DEPTH }));
    this.view.y = level;
  }

  draw(level: number, seconds: number): void {
    this.view.y += (level - this.view.y) * (1 - Math.exp(-3 * seconds));
    if (!prefersCalm.matches) this.#time += seconds;
    this.#rows[0]!.tilePosition.set(this.#time * 14, -1);
    this.#rows[1]!.tilePosition.set(this.#time * -9, -1);
  }
}
