// Plays back what spectators saw. It needs no rules, so a replay outlives those that it was played by.
import { type Decoder, Reflection, type Schema } from "@colyseus/schema";
import type { Opening, Page } from "./journal.ts";

export type Scene = { tick: number } & ({ opening: Opening } | { patch: Uint8Array; events: unknown[] });

export function scenesOf(pages: readonly Page[]): Scene[] {
  return pages.flatMap(({ opening, scenes }) => [
    ...(opening ? [{ tick: opening.tick, opening }] : []),
    ...scenes.map(([tick, patch, events]) => ({ tick, patch, events })),
  ]);
}

export class Playback {
  #decoder!: Decoder;

  /** A new object after each opening. */
  get state(): Schema {
    return this.#decoder.state;
  }

  /** Scenes come in their order, from any opening. */
  show(scene: Scene): void {
    if ("opening" in scene) this.#decoder = Reflection.decode(scene.opening.reflection);
    this.#decoder.decode("opening" in scene ? scene.opening.state : scene.patch);
  }
}
