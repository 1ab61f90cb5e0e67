// Runs a replay's commands again, films that as the server would, and compares the two films scene by scene.
import { isDeepStrictEqual } from "node:util";
import { SchemaSerializer } from "@colyseus/core";
import { seal } from "../../content/seal.ts";
import { contentOf } from "../../progress/content.ts";
import { film } from "../../rooms/internals.ts";
import { Projection } from "../../rooms/projection.ts";
import { SPECTATOR, type Wire } from "../../schema/battle.ts";
import { ordersOf, read, write } from "../../schema/journal.ts";
import { Playback, scenesOf } from "../../schema/playback.ts";
import { damaged, type Replay } from "../../schema/replay.ts";
import type { World } from "../../sim/core/mode.ts";
import { playOn, startingWorld } from "../../sim/core/play.ts";

export type Verdict =
  | { kind: "confirmed" | "unfinished"; tick: number }
  | { kind: "differs" | "throws"; tick: number; how: string }
  /** `here` is undefined for a mode that this server lacks. */
  | { kind: "other_rules"; here: number | undefined };

/** Throws the refusal `bad_replay`. */
export function verifyReplay(replay: Replay, wires: readonly Wire[]): Verdict {
  const { mode, rules } = replay.beginning;
  const wire = wires.find((candidate) => candidate.mode.id === mode);
  if (wire?.mode.version !== rules) return { kind: "other_rules", here: wire?.mode.version };
  try {
    return compare(replay, wire);
  } catch (error) {
    throw damaged(error);
  }
}

function compare({ beginning, ending, pages, content }: Replay, wire: Wire): Verdict {
  const { hash: _hash, ...tables } = content;
  if (seal(tables).hash !== beginning.content) throw new Error("its content is not the one that it names");
  const rules = wire.mode.rules(contentOf(content, wire.mode));
  const world = startingWorld(rules, beginning);
  const orders = ordersOf(pages);
  let next = 0;
  const advance = (tick: number): Verdict | undefined => {
    const first = next;
    while (next < orders.length && orders[next]!.tick <= tick) next++;
    try {
      playOn(rules, world, orders.slice(first, next), tick);
    } catch (error) {
      return { kind: "throws", tick: world.tick, how: (error as Error).stack ?? String(error) };
    }
  };

  const recorded = new Playback();
  let look = (): unknown => undefined;
  for (const scene of scenesOf(pages)) {
    const fault = advance(scene.tick);
    if (fault) return fault;
    recorded.show(scene);
    if ("opening" in scene) look = watch(wire, world);
    const how = difference(recorded.state.toJSON(), look(), "state");
    if (how) return { kind: "differs", tick: scene.tick, how };
  }
  const fault = advance(pages.at(-1)!.tick);
  if (fault || !ending) return fault ?? { kind: "unfinished", tick: world.tick };
  const how = difference(ending.result, read(write(rules.result(world))), "result");
  return how ? { kind: "differs", tick: world.tick, how } : { kind: "confirmed", tick: world.tick };
}

/** Answers with the way to see the world as a spectator's decoder would have it. */
function watch(wire: Wire, world: World): () => unknown {
  const projection = new Projection(wire, world);
  const serializer = new SchemaSerializer();
  serializer.reset(projection.state);
  serializer.applyPatches([]);
  const camera = film(serializer, projection.viewOf(SPECTATOR));
  const playback = new Playback();
  playback.show({ tick: world.tick, opening: { tick: world.tick, ...camera.opening } });
  return () => {
    projection.update();
    serializer.applyPatches([]);
    playback.show({ tick: world.tick, patch: camera.takePatch(), events: [] });
    return playback.state.toJSON();
  };
}

function difference(recorded: unknown, rerun: unknown, path: string): string | undefined {
  if (isDeepStrictEqual(recorded, rerun)) return undefined;
  if (recorded && rerun && typeof recorded === "object" && typeof rerun === "object") {
    for (const key of Object.keys({ ...recorded, ...rerun })) {
      const how = difference(Reflect.get(recorded, key), Reflect.get(rerun, key), `${path}.${key}`);
      if (how) return how;
    }
    // Such as an empty list against an empty map, which no view can tell apart.
    return undefined;
  }
  return `${path} was ${JSON.stringify(recorded)}, and the commands give ${JSON.stringify(rerun)}`;
}
