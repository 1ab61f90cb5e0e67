// From keys and fingers to one tick's input.
import type { TanksInput } from "../../../src/client/index.ts";
import { watchKeys } from "../../battle/keys.ts";

export const WAYS = ["up", "right", "down", "left"] as const;
type Way = (typeof WAYS)[number];
export type Action = Way | "fire";

const KEYS: Record<string, Action> = {
  ...{ ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" },
  ...{ KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left", Space: "fire" },
};

export class Controls {
  /** In the order in which they were pressed. */
  #held: Action[] = [];
  /** A tap between two inputs counts for the next. */
  #unsent: Action[] = [];

  listen(signal: AbortSignal): void {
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
    const way = actions.findLast((action) => action !== "fire");
    return { drive: way ? WAYS.indexOf(way) + 1 : 0, fire: actions.includes("fire") };
  }

  markSent(): void {
    this.#unsent = [];
  }
}
