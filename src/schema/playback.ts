// Plays back what spectators saw. It needs no rules, so a replay outlives those that it was played by.
import { ArraySchema, Decoder, Reflection, type Schema } from "@colyseus/schema";
import type { Opening, Page } from "./journal.ts";

export type Scene = { tick: number } & ({ opening: Opening } | { patch: Uint8Array; events: unknown[] });

/** More than a whole state has bytes. */
const LONGEST_LIST = 2 ** 15;
const DEEPEST_TYPE = 32;

interface List {
  $setAt(index: number, ...rest: unknown[]): void;
}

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
    if ("opening" in scene) this.#decoder = decoderOf(scene.opening.reflection);
    this.#decoder.decode("opening" in scene ? scene.opening.state : scene.patch, forwardOnly());
  }
}

// A replay may come from anyone, and Colyseus's decoder believes what it reads.

/** It would follow a type that extends itself for ever. */
function decoderOf(reflection: Uint8Array): Decoder {
  const declared = new Reflection();
  withShortLists(new Decoder(declared)).decode(reflection, forwardOnly());
  const parents = new Map(declared.types.map(({ id, extendsId }) => [id, extendsId]));
  for (const { id } of declared.types) {
    for (let [type, depth] = [id, 0]; parents.has(type); type = parents.get(type)!)
      if (++depth > DEEPEST_TYPE) throw new RangeError("a type extends itself");
  }
  if (parents.size < declared.types.length) throw new RangeError("a type is declared twice");
  return withShortLists(Reflection.decode(reflection));
}

/** A length that is no number, or is below 0, would lose its place. */
function forwardOnly(): { offset: number } {
  let reached = 0;
  return {
    get offset(): number {
      return reached;
    },
    set offset(next: number) {
      if (!(next >= reached)) throw new RangeError("a length makes no sense");
      reached = next;
    },
  };
}

/** An index in the billions would have it walk over that many holes. */
function withShortLists(decoder: Decoder): Decoder {
  const { root } = decoder;
  const { addRef } = root;
  const { $setAt } = ArraySchema.prototype as unknown as List;
  root.addRef = (id, ref, isCounted) => {
    if (ref instanceof ArraySchema) Object.defineProperty(ref, "$setAt", { value: setAt, configurable: true });
    addRef.call(root, id, ref, isCounted);
  };
  function setAt(this: List, index: number, ...rest: unknown[]): void {
    if (!(index >= 0 && index < LONGEST_LIST)) throw new RangeError("a list is too long");
    $setAt.call(this, index, ...rest);
  }
  return decoder;
}
