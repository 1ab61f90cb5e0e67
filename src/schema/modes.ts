import type { Word } from "../sim/actions/action.ts";
import { artillery } from "../sim/artillery/mode.ts";
import { tanks } from "../sim/tanks/mode.ts";
import { artilleryWire } from "./artillery.ts";
import type { Wire } from "./battle.ts";
import { tanksWire } from "./tanks.ts";

/** The modes that come with Salvo. `actions` are an embedder's own words, for the trees of all of them. */
export function shippedModes(options: { actions?: readonly Word[] } = {}): Wire[] {
  return [artilleryWire(artillery(options)), tanksWire(tanks(options))];
}
