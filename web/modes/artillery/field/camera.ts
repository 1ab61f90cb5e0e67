import { clamp, type Point } from "../../../../src/sim/core/math.ts";

interface Size {
  width: number;
  height: number;
}

/** In map pixels: the room left around what is framed, and the narrowest view that the camera picks by itself. */
const MARGIN = 150;
const CLOSEST_WIDTH = 860;
/** Pets are hard to make out below this. The player may still zoom out further. */
const FARTHEST_ZOOM = 0.3;
/** How far above a map the player may look. */
const HEADROOM = 1200;

/** Frames the action, until the player takes hold of it. It never shows what lies beside the map. */
export class Camera {
  /** The map's point at the middle of the part of the screen that no panel covers. */
  x: number;
  y: number;
  zoom = 0;
  screen: Size = { width: 1, height: 1 };
  /** The height of the panel at the bottom of the screen. */
  covered = 0;
  #isHeld = false;

  constructor(readonly map: Size) {
    this.x = map.width / 2;
    this.y = map.height / 2;
  }

  toScreen({ x, y }: Point): Point {
    return { x: (x - this.x) * this.zoom + this.screen.width / 2, y: (y - this.y) * this.zoom + this.#height / 2 };
  }

  drag(across: number, down: number): void {
    this.#isHeld = true;
    this.x -= across / this.zoom;
    this.y -= down / this.zoom;
  }

  /** Keeps the screen's point `at` over the same spot. */
  zoomBy(factor: number, at: Point): void {
    const grown = clamp(this.zoom * factor, this.#widest, Math.max(this.#widest, 1) * 3) / this.zoom;
    this.zoom *= grown;
    this.drag((at.x - this.screen.width / 2) * (1 - grown), (at.y - this.#height / 2) * (1 - grown));
  }

  letGo(): void {
    this.#isHeld = false;
  }

  /** Shows as many of `sights` as it can, and always `subject`. */
  follow(subject: Point, sights: Point[], seconds: number): void {
    if (!this.#isHeld) {
      const [across, down] = [spanOf([subject, ...sights], "x"), spanOf([subject, ...sights], "y")];
      const fit = Math.min(this.screen.width / Math.max(across.size, CLOSEST_WIDTH), this.#height / down.size);
      const zoom = Math.max(fit, FARTHEST_ZOOM, this.#widest);
      const [reachX, reachY] = [(this.screen.width * 0.4) / zoom, (this.#height * 0.34) / zoom];
      // The lowest stands near the bottom, since shots go up.
      const y = down.most - (this.#height * 0.3) / zoom;
      const ease = this.zoom === 0 ? 1 : 1 - Math.exp(-5 * seconds);
      this.x += (clamp(across.middle, subject.x - reachX, subject.x + reachX) - this.x) * ease;
      this.y += (clamp(y, subject.y - reachY, subject.y + reachY) - this.y) * ease;
      this.zoom += (zoom - this.zoom) * (this.zoom === 0 ? 1 : ease / 2);
    }
    this.zoom = Math.max(this.zoom, this.#widest);
    const half = this.screen.width / 2 / this.zoom;
    this.x = clamp(this.x, half, this.map.width - half);
    this.y = Math.min(Math.max(this.y, -HEADROOM), this.map.height - (this.#height * 0.42) / this.zoom);
  }

  get #height(): number {
    return Math.max(this.screen.height - this.covered, 1);
  }

  get #widest(): number {
    return this.screen.width / this.map.width;
  }
}

function spanOf(points: Point[], axis: "x" | "y"): { middle: number; most: number; size: number } {
  const values = points.map((point) => point[axis]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, most, size: most - least + 2 * MARGIN };
}
