// The sky and the country behind a map. The further a layer, the less it moves with the camera.
import { Container, Sprite, Texture, TilingSprite } from "pixi.js";
import { CLOUD, RIDGE_HEIGHT, ridgePictures, type Sky, valleyOf } from "../../../art/scenery.ts";
import { prefersCalm } from "../../../battle/effects.ts";
import type { Textures } from "../../../battle/textures.ts";
import type { Camera } from "./camera.ts";

/** `top` is where a ridge's picture starts, in its own pixels from the middle of the map's height. */
const RIDGES = [
  { pace: 0.15, top: -150 },
  { pace: 0.3, top: -10 },
  { pace: 0.5, top: 60 },
];
const CLOUDS = 11;

export interface Backdrop {
  view: Container;
  /** `wind` is in thousandths of a px/tick². */
  draw(camera: Camera, wind: number, seconds: number): void;
}

export async function createBackdrop(sky: Sky, textures: Textures): Promise<Backdrop> {
  const [cloud, ...pictures] = await Promise.all([CLOUD, ...ridgePictures(sky)].map((art) => textures.load(art, 1)));
  const view = new Container();
  const air = view.addChild(new Sprite(textures.paint(2, 256, (pen) => paintAir(pen, sky), 1)));
  const clouds = Array.from({ length: CLOUDS }, () => view.addChild(new Sprite({ texture: cloud, anchor: 0.5 })));
  const ridges = pictures.map((texture) => view.addChild(new TilingSprite({ texture })));
  const valley = view.addChild(new Sprite({ texture: Texture.WHITE, tint: valleyOf(sky) }));
  let drift = 0;

  function draw(camera: Camera, wind: number, seconds: number): void {
    const { width, height } = camera.screen;
    const scale = Math.max(camera.zoom * 0.4 + width / 3600, 0.5);
    const level = camera.toScreen({ x: 0, y: camera.map.height / 2 }).y;
    const levelAt = (pace: number): number => height * 0.4 + (level - height * 0.4) * (0.6 + pace * 0.6);
    air.setSize(width, Math.max(levelAt(0) + 160 * scale, height * 0.7));

    if (!prefersCalm.matches) drift += wind * seconds * 0.6;
    const lap = width + 400 * scale;
    clouds.forEach((sprite, index) => {
      const nearness = 0.45 + ((index * 7) % 5) / 7;
      const x = index * 0.382 * lap + (drift - camera.x * 0.15) * nearness * scale;
      sprite.position.set((((x % lap) + lap) % lap) - 200 * scale, levelAt(0.1) - (170 + index * 62) * scale);
      sprite.scale.set(nearness * scale);
      sprite.alpha = 0.35 + nearness / 2;
    });

    let foot = air.height;
    ridges.forEach((ridge, index) => {
      const { pace, top } = RIDGES[index]!;
      // Never below the foot of the layer behind it, where a gap would open.
      ridge.y = Math.min(levelAt(pace) + top * scale, foot - 190 * scale);
      ridge.setSize(width, RIDGE_HEIGHT * scale - 2);
      ridge.tileScale.set(scale);
      ridge.tilePosition.set(width / 2 - camera.x * pace * camera.zoom - 700 * scale, -1);
      foot = ridge.y + ridge.height;
    });
    valley.y = foot - 1;
    valley.setSize(width, Math.max(height - valley.y, 0));
  }

  return { view, draw };
}

function paintAir(pen: CanvasRenderingContext2D, { top, horizon }: Sky): void {
  const gradient = pen.createLinearGradient(0, 0, 0, 256);
  gradient.addColorStop(0, top);
  gradient.addColorStop(0.9, horizon);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, 2, 256);
}
