// The terrain on the stage, in squares that are painted when they come into view, so that a map may be of any size.
import { Container, type Rectangle, Sprite } from "pixi.js";
import { BRICK, type Terrain, TILE } from "../../../src/sim/tanks/terrain.ts";
import type { Effects } from "../../battle/effects.ts";
import type { Textures } from "../../battle/textures.ts";
import { type Colours, paintCanopy, paintGround } from "./scenery.ts";

/** In tiles. */
const SIDE = 10;
const SIDE_PX = SIDE * TILE;

interface Sheet {
  sprite: Sprite;
  pen: CanvasRenderingContext2D;
}

interface Square {
  floor: Sheet;
  canopy: Sheet;
  isStale: boolean;
}

export class Ground {
  readonly floor = new Container();
  readonly canopy = new Container();
  readonly #squares = new Map<string, Square>();
  readonly #spare: Square[] = [];

  constructor(
    private readonly textures: Textures,
    private readonly effects: Effects,
    private readonly colours: Colours,
    private readonly sharpness: number,
    private terrain: Terrain,
  ) {}

  /** `view` is the part of the field that is on the screen. */
  update(terrain: Terrain, view: Rectangle): void {
    if (terrain !== this.terrain) this.#crumble(terrain);
    const span = (from: number, to: number, tiles: number): number[] =>
      [...new Array(Math.ceil(tiles / SIDE)).keys()].filter((at) => (at + 1) * SIDE_PX > from && at * SIDE_PX < to);
    const rows = span(view.top, view.bottom, terrain.height);
    const wanted = span(view.left, view.right, terrain.width).flatMap((x) =>
      rows.map((y) => ({ x, y, key: `${x} ${y}` })),
    );
    for (const [key, square] of this.#squares) {
      if (wanted.some((other) => other.key === key)) continue;
      this.#squares.delete(key);
      this.#spare.push(Object.assign(square, { isStale: true }));
      square.floor.sprite.visible = square.canopy.sprite.visible = false;
    }
    for (const { x, y, key } of wanted) {
      const square = this.#squares.get(key) ?? this.#spare.pop() ?? this.#createSquare();
      this.#squares.set(key, square);
      if (square.isStale) this.#paint(square, x * SIDE, y * SIDE);
    }
  }

  #crumble(terrain: Terrain): void {
    const { width, tiles } = this.terrain;
    for (let cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] === terrain.tiles[cell]) continue;
      const [column, row] = [cell % width, Math.floor(cell / width)];
      // A tile's shadow and outline reach into the next square.
      for (const x of [column - 1, column + 1]) {
        for (const y of [row - 1, row + 1]) {
          const square = this.#squares.get(`${Math.floor(x / SIDE)} ${Math.floor(y / SIDE)}`);
          if (square) square.isStale = true;
        }
      }
      if (tiles[cell] !== BRICK) continue;
      const centre = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
      this.effects.scatter(3, 90, {
        ...centre,
        shape: "chip",
        colour: this.colours.brick,
        size: 12,
        endSize: 5,
        vy: -70,
        gravity: 420,
        seconds: 0.55,
      });
    }
    this.terrain = terrain;
  }

  #createSquare(): Square {
    const sheet = (layer: Container): Sheet => {
      const texture = this.textures.paint(SIDE_PX, SIDE_PX, () => {}, this.sharpness);
      return { sprite: layer.addChild(new Sprite(texture)), pen: texture.source.resource.getContext("2d") };
    };
    return { floor: sheet(this.floor), canopy: sheet(this.canopy), isStale: true };
  }

  #paint(square: Square, left: number, top: number): void {
    const { terrain, colours } = this;
    const area = {
      left,
      top,
      width: Math.min(SIDE, terrain.width - left),
      height: Math.min(SIDE, terrain.height - top),
    };
    const paint = ({ sprite, pen }: Sheet, brush: () => unknown): void => {
      pen.clearRect(0, 0, SIDE_PX, SIDE_PX);
      pen.save();
      pen.translate(-left * TILE, -top * TILE);
      pen.beginPath();
      pen.rect(0, 0, terrain.width * TILE, terrain.height * TILE);
      pen.clip();
      sprite.visible = brush() !== false;
      pen.restore();
      sprite.position.set(left * TILE, top * TILE);
      sprite.texture.source.update();
    };
    paint(square.floor, () => paintGround(square.floor.pen, terrain, colours, area));
    paint(square.canopy, () => paintCanopy(square.canopy.pen, terrain, colours, area));
    square.isStale = false;
  }
}
