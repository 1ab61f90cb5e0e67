// Draws the bullets: one batch of particles for each role and side, and nothing made for a bullet in any frame.
import { Container, Particle, ParticleContainer, type Rectangle } from "pixi.js";
import type { Radar, Sighting } from "../../../src/client/barrage/radar.ts";
import type { Flight } from "../../../src/sim/barrage/flight.ts";
import type { BarrageContent } from "../../../src/sim/barrage/tables.ts";
import type { Textures } from "../../battle/textures.ts";
import { BULLET_REACH, POINTED, paintBullet } from "./art.ts";

interface Batch {
  view: ParticleContainer<Particle>;
  /** Every particle that it ever needed. The first `count` are shown. */
  pool: Particle[];
  count: number;
  reach: number;
  turns: boolean;
}

export class Bullets {
  /** One's own side goes under the planes, and the enemy's over them. */
  readonly own = new Container();
  readonly enemy = new Container();
  readonly #batches = new Map<number, Batch>();

  constructor(
    private readonly textures: Textures,
    private readonly skins: BarrageContent["skins"],
    private readonly sharpness: number,
    private readonly isOwnSide: (seat: number) => boolean,
  ) {}

  draw(radar: Radar, tick: number, { left, top, right, bottom }: Rectangle): void {
    let last: unknown;
    let batch: Batch;
    const sighted: Sighting = (track, index, x, y, dx, dy) => {
      if (track !== last) batch = this.#batchOf(track.launch.role, track.flight, this.isOwnSide(track.launch.seat));
      last = track;
      const { reach, pool } = batch;
      if (x + reach < left || x - reach > right || y + reach < top || y - reach > bottom) return;
      if (batch.count === pool.length)
        pool.push(new Particle({ texture: batch.view.texture, anchorX: 0.5, anchorY: 0.5 }));
      const particle = pool[batch.count++]!;
      particle.x = x;
      particle.y = y;
      if (!batch.turns) return;
      particle.rotation =
        dx === 0 && dy === 0 ? Math.atan2(-track.sines[index]!, track.cosines[index]!) : Math.atan2(dy, dx);
    };
    for (const each of this.#batches.values()) each.count = 0;
    radar.sweep(tick, sighted);
    for (const { view, pool, count } of this.#batches.values()) {
      const shown = view.particleChildren;
      if (shown.length === count) continue;
      while (shown.length < count) shown.push(pool[shown.length]!);
      shown.length = count;
      view.update();
    }
  }

  #batchOf(role: number, flight: Flight, isOwn: boolean): Batch {
    const key = role * 2 + Number(isOwn);
    if (!this.#batches.has(key)) this.#batches.set(key, this.#createBatch(flight, isOwn));
    return this.#batches.get(key)!;
  }

  #createBatch({ role, radius }: Flight, isOwn: boolean): Batch {
    const skin = this.skins[role.skin]!;
    const reach = Math.ceil(radius * BULLET_REACH);
    const paint = (pen: CanvasRenderingContext2D): void => {
      pen.translate(reach, reach);
      paintBullet(pen, skin, radius, isOwn);
    };
    const texture = this.textures.paint(2 * reach, 2 * reach, paint, this.sharpness);
    const turns = POINTED.includes(skin.shape);
    // The small lie on top, so that none hides under a large one.
    const view = new ParticleContainer<Particle>({ texture, dynamicProperties: { rotation: turns }, zIndex: -radius });
    (isOwn ? this.own : this.enemy).addChild(view);
    return { view, pool: [], count: 0, reach, turns };
  }
}
