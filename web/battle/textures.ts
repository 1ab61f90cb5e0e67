// Pixi's own loader starts workers that the content security policy forbids, and keeps textures past their battle.
import { CanvasSource, Texture } from "pixi.js";

export async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  // Not `decode()`, which waits for as long as the tab is hidden.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error(`The picture at ${address.slice(0, 80)} did not load.`));
    image.src = address;
  });
  return image;
}

/** The textures of one stage, which go when it does. */
export class Textures {
  readonly #loaded = new Map<string, Promise<Texture>>();
  readonly #made: Texture[] = [];

  /** A drawing of web/art, or any picture. It keeps its own size, with `sharpness` pixels to each of its units. */
  load(address: string, sharpness = 2): Promise<Texture> {
    if (!this.#loaded.has(address)) {
      const texture = loadImage(address).then((image) =>
        this.paint(image.width, image.height, (pen) => pen.drawImage(image, 0, 0), sharpness),
      );
      this.#loaded.set(address, texture);
    }
    return this.#loaded.get(address)!;
  }

  /** To paint on it again later, keep the pen and call `texture.source.update()`. */
  paint(width: number, height: number, draw: (pen: CanvasRenderingContext2D) => void, sharpness = 2): Texture {
    const source = new CanvasSource({ width, height, resolution: sharpness });
    const pen = source.context2D as CanvasRenderingContext2D;
    pen.scale(sharpness, sharpness);
    draw(pen);
    const texture = new Texture({ source });
    this.#made.push(texture);
    return texture;
  }

  destroy(): void {
    for (const texture of this.#made) texture.destroy(true);
  }
}
