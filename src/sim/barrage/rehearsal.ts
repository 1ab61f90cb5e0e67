// Plays one plane's skills in a world of their own, so that a client can show its shots before the server answers.
import { updateRuns } from "../actions/runs.ts";
import { kill } from "../combat/harm.ts";
import { ignore } from "../core/play.ts";
import { NEVER } from "../core/time.ts";
import type { Launch } from "./flight.ts";
import { useSkill } from "./planes.ts";
import { type Armoury, BarrageStage } from "./stage.ts";
import type { Craft } from "./steering.ts";
import { SKILL_SLOTS } from "./tables.ts";
import { addPlane, createWorld, type Plane } from "./world.ts";

export class Rehearsal {
  readonly #stage: BarrageStage;
  readonly #plane: Plane;

  constructor(armoury: Armoury, map: string) {
    const world = createWorld(armoury.content, { map, format: "solo", seed: "rehearsal" });
    this.#stage = new BarrageStage(world, armoury, ignore);
    this.#plane = addPlane(armoury.content, world, { name: "", team: 0, level: 1 });
  }

  /** Plays one tick, in which the skills with the bits `casts` start. Answers with what it fires, by slot. */
  step({ x, y, aim, loadout }: Craft, buffs: readonly string[], casts: number): Launch[] {
    const { world } = this.#stage;
    const plane = this.#plane;
    const term = { serial: 0, renewed: 0, source: 0, skill: null, triggers: NEVER, rounds: NEVER, endsAt: NEVER };
    Object.assign(plane, { x, y, aim, loadout, health: 1, bullets: 0, volleys: 0 });
    plane.buffs = buffs.map((id) => ({ id, ...term, added: {} }));
    world.tick++;
    world.volleys = [];
    world.bullets.count = 0;
    for (let slot = 0; slot < SKILL_SLOTS; slot++) if (casts & (1 << slot)) useSkill(this.#stage, plane, slot);
    updateRuns(this.#stage);
    return world.volleys;
  }

  /** Its plane was shot down or stunned. */
  interrupt(): void {
    kill(this.#stage, this.#plane);
  }
}
