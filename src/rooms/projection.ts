// A world as Schema state, and what each side may see of it.
import { type Schema, StateView } from "@colyseus/schema";
import type { Wire } from "../schema/battle.ts";
import type { World } from "../sim/core/mode.ts";

export class Projection {
  readonly state: Schema;
  /** By team, since each view is encoded on its own. */
  readonly #sights = new Map<number, { view: StateView; seen: Set<Schema> }>();

  constructor(
    private readonly wire: Wire,
    private readonly world: World,
  ) {
    this.state = new wire.State();
    wire.project(world, this.state);
  }

  /** Undefined where nothing is hidden. The state must have its encoder by now. */
  viewOf(team: number): StateView | undefined {
    if (!this.wire.reveal) return undefined;
    if (!this.#sights.has(team)) {
      this.#sights.set(team, { view: new StateView(), seen: new Set() });
      this.#reveal();
    }
    return this.#sights.get(team)!.view;
  }

  update(): void {
    this.wire.project(this.world, this.state);
    this.#reveal();
  }

  #reveal(): void {
    for (const [team, sight] of this.#sights) {
      const seen = new Set(this.wire.reveal!(this.world, this.state, team));
      for (const secret of sight.seen) if (!seen.has(secret)) sight.view.remove(secret);
      for (const secret of seen) if (!sight.seen.has(secret)) sight.view.add(secret);
      sight.seen = seen;
    }
  }
}
