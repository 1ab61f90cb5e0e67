// What stands in the arena: its sky and edge, hazard zones, rocks and food.
import { Container, Graphics, Particle, ParticleContainer, Sprite, type Texture } from "pixi.js";
import { foodAt, periodOf } from "../../../src/sim/barrage/arena.ts";
import type { Circle } from "../../../src/sim/barrage/tables.ts";
import type { Point } from "../../../src/sim/core/math.ts";
import { ticksOf } from "../../../src/sim/core/time.ts";
import { iconPicture } from "../../art/icons.ts";
import { mix, oval, star, WHITE } from "../../art/svg.ts";
import type { Effects } from "../../battle/effects.ts";
import type { Textures } from "../../battle/textures.ts";
import { fill, glow, HAZARD, noise, paintRock, paintSky } from "./art.ts";
import type { Match } from "./match.ts";

const SKY_PIXELS = 512;
const STARS = 420;
/** Stars move this share of the camera's way along with it, which puts them far off. */
const DEPTH = 0.45;
const CRACKS = 3;
const BLAZE_TICKS = 14;

export class Scenery {
  /** Under the bullets and planes, and over them: a bullet is seen to fly on until the server says that it hit. */
  readonly back = new Container();
  readonly front = new Container();
  readonly #stars: ParticleContainer;
  readonly #zones: { ring: Graphics; fill: Graphics }[];
  readonly #rocks: { view: Sprite; looks: Texture[]; hp: number }[];
  readonly #food = new Map<string, Container>();
  readonly #bubble: Texture;
  readonly #hazardTicks: number;

  constructor(
    private readonly match: Match,
    private readonly textures: Textures,
    private readonly effects: Effects,
  ) {
    const { arena } = match.pilot;
    const { width, height, sky } = arena;
    const clouds = textures.paint(width, height, (pen) => paintSky(pen, arena), SKY_PIXELS / Math.max(width, height));
    this.back.addChild(new Sprite({ texture: clouds, width, height }));
    this.#stars = this.back.addChild(this.#createStars());
    const edge = mix(sky.glow, WHITE, 0.45);
    this.back.addChild(new Graphics().roundRect(-4, -4, width + 8, height + 8, 10).stroke({ color: edge, width: 8 }));
    this.#hazardTicks = periodOf(match.tables, "hazards");
    this.#zones = arena.hazards.map((zone) => this.#createZone(zone));
    this.#rocks = arena.blocks.map(({ x, y, radius }, index) => {
      const half = Math.ceil(radius * 1.1 + 3);
      const looks = Array.from({ length: CRACKS }, (_, wear) =>
        textures.paint(
          2 * half,
          2 * half,
          (pen) => {
            pen.translate(half, half);
            paintRock(pen, arena, radius, index, wear);
          },
          Math.min(2, 256 / radius),
        ),
      );
      return { view: this.front.addChild(new Sprite({ x, y, anchor: 0.5 })), looks, hp: 0 };
    });
    this.#bubble = textures.paint(80, 80, (pen) => {
      glow(pen, 40, 40, 40, "#8ef0a0", "90");
      fill(pen, oval(40, 40, 23), "#fff9ec", 3);
    });
  }

  update(tick: number, camera: Point): void {
    const { width, height } = this.match.pilot.arena;
    this.#stars.position.set((camera.x - width / 2) * DEPTH, (camera.y - height / 2) * DEPTH);
    this.#updateZones(tick);
    this.#updateRocks();
    this.#updateFood(tick);
  }

  #createStars(): ParticleContainer {
    const { width, height } = this.match.pilot.arena;
    const texture = this.textures.paint(12, 12, (pen) => fill(pen, star(6, 6, 4, 6, 1.8), WHITE));
    const particles = Array.from({ length: STARS }, (_, index) => {
      const size = 0.3 + 0.7 * noise(index) ** 3;
      const [x, y] = [noise(index + 0.3) * width, noise(index + 0.6) * height];
      return new Particle({ texture, x, y, scaleX: size, scaleY: size, alpha: 0.25 + 0.4 * noise(index + 0.9) });
    });
    return new ParticleContainer({ texture, particles });
  }

  #createZone({ x, y, radius }: Circle): { ring: Graphics; fill: Graphics } {
    const ring = new Graphics({ x, y }).circle(0, 0, radius).fill({ color: HAZARD, alpha: 0.16 });
    const dashes = Math.round(radius / 9);
    for (let dash = 0; dash < dashes; dash++) {
      const [from, to] = [dash, dash + 0.55].map((share) => (share * 2 * Math.PI) / dashes) as [number, number];
      ring
        .moveTo(Math.cos(from) * radius, Math.sin(from) * radius)
        .lineTo(Math.cos(to) * radius, Math.sin(to) * radius);
    }
    ring.stroke({ color: HAZARD, width: 6, cap: "round" });
    const fill = new Graphics({ x, y }).circle(0, 0, radius).fill(WHITE);
    this.back.addChild(ring, fill);
    return { ring, fill };
  }

  /** A zone fills up as it warns, and strikes when it is full. */
  #updateZones(tick: number): void {
    const since = tick % this.#hazardTicks;
    const warning = 1 - (this.#hazardTicks - since) / ticksOf(this.match.tables.rules.hazardWarningMs);
    const blaze = tick >= this.#hazardTicks ? 1 - since / BLAZE_TICKS : 0;
    for (const { ring, fill } of this.#zones) {
      ring.alpha = warning > 0 ? 0.8 + 0.2 * Math.sin(tick * 0.7) : 0.4;
      ring.rotation = tick / 300;
      fill.visible = warning > 0 || blaze > 0;
      fill.tint = blaze > 0 ? "#ffe9a8" : HAZARD;
      fill.alpha = blaze > 0 ? blaze * 0.85 : 0.35;
      fill.scale = blaze > 0 ? 1 : Math.max(warning, 0);
    }
  }

  #updateRocks(): void {
    const { link, pilot } = this.match;
    link.state.blocks?.forEach((hp, index) => {
      const rock = this.#rocks[index]!;
      const block = pilot.arena.blocks[index]!;
      if (hp === 0 && rock.hp > 0) {
        const { x, y, radius } = block;
        this.effects.scatter(16, radius * 4, {
          x,
          y,
          shape: "chip",
          colour: "#b3a7c4",
          size: radius * 0.6,
          seconds: 0.7,
        });
      }
      rock.view.visible = hp > 0;
      rock.view.texture = rock.looks[Math.min(Math.floor((1 - hp / block.hp) * CRACKS), CRACKS - 1)]!;
      rock.view.rotation = hp < rock.hp ? (Math.random() - 0.5) * 0.12 : rock.view.rotation * 0.8;
      rock.hp = hp;
    });
  }

  #updateFood(tick: number): void {
    const { link, armoury } = this.match;
    const { food } = link.state;
    // The state names this round's way, so the food waits at its end for the next.
    const share = Math.min(
      Math.max((tick - link.patchTick + (link.patchTick % armoury.mobRound)) / armoury.mobRound, 0),
      1,
    );
    for (const [id, view] of this.#food) {
      if (food?.has(id)) continue;
      view.destroy({ children: true });
      this.#food.delete(id);
    }
    food?.forEach((item, id) => {
      if (!this.#food.has(id)) this.#food.set(id, this.#createFood(item.kind));
      const view = this.#food.get(id)!;
      foodAt(item, share, view.position);
      view.scale = 1 + 0.07 * Math.sin(tick / 5 + Number(id));
    });
  }

  #createFood(kind: string): Container {
    const view = this.back.addChild(new Container());
    view.addChild(new Sprite({ texture: this.#bubble, anchor: 0.5 }));
    void this.textures.load(iconPicture(this.match.tables.foods[kind]!)).then((texture) => {
      if (!view.destroyed) view.addChild(new Sprite({ texture, anchor: 0.5 }));
    });
    return view;
  }
}
