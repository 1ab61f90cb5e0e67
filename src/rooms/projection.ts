// A world as Schema state, and what each side may see of it.
import type { Schema, StateView } from "@colyseus/schema";
import type { Wire } from "../schema/battle.ts";
import type { World } from "../sim/core/mode.ts";
import { createView } from "./internals.ts";

export class Projection {
  readonly state: Schema;
  /** By team, since each view is encoded on its own. */
  readonly #sights = new Map<number, { view: StateView; seen: readonly Schema[] }>();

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
      this.#sights.set(team, { view: createView(), seen: [] });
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
      const seen = [...this.wire.reveal!(this.world, this.state, team)];
      if (seen.length === sight.seen.length && seen.every((secret, index) => secret === sight.seen[index])) continue;
      const [before, now] = [new Set(sight.seen), new Set(seen)];
      for (const secret of before) if (!now.has(secret)) sight.view.remove(secret);
      for (const secret of now) if (!before.has(secret)) sight.view.add(secret);
      sight.seen = seen;
    }
  }
}
