// From keys and fingers to one tick's input.
import type { TanksInput } from "../../../src/client/index.ts";
import type { Point } from "../../../src/sim/core/math.ts";
import { facingTo } from "../../../src/sim/tanks/driving.ts";
import { watchKeys } from "../../battle/keys.ts";
import { watchThumb } from "../../battle/thumb.ts";

const WAYS = ["up", "right", "down", "left"] as const;
type Way = (typeof WAYS)[number];
type Action = Way | "fire";

const KEYS: Record<string, Action> = {
  ...{ ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" },
  ...{ KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left", Space: "fire" },
};

/** A finger drives once it has moved this many px. */
const DEAD_PX = 12;
const LEASH_PX = 30;

export class Controls {
  /** In the order in which they were pressed. */
  #held: Action[] = [];
  /** A tap between two inputs counts for the next. */
  #unsent: Action[] = [];
  #pull = (): Point | undefined => undefined;

  listen(canvas: HTMLElement, signal: AbortSignal): void {
    this.#pull = watchThumb(canvas, LEASH_PX, signal);
    watchKeys(KEYS, this, signal);
  }

  press(action: Action): void {
    this.#held.push(action);
    this.#unsent.push(action);
  }

  release(action: Action): void {
    this.#held = this.#held.filter((other) => other !== action);
  }

  /** The way that was pressed last wins, so one can round a corner without letting go. */
  get input(): Pick<TanksInput, "drive" | "fire"> {
    const actions = [...this.#held, ...this.#unsent];
    const pull = this.#pull();
    if (pull && Math.hypot(pull.x, pull.y) > DEAD_PX) actions.push(WAYS[facingTo({ x: 0, y: 0 }, pull)]);
    const way = actions.findLast((action) => action !== "fire");
    return { drive: way ? WAYS.indexOf(way) + 1 : 0, fire: actions.includes("fire") };
  }

  markSent(): void {
    this.#unsent = [];
  }
}
