import { artillery } from "../sim/artillery/mode.ts";
import { type BarrageOptions, barrage } from "../sim/barrage/mode.ts";
import { tanks } from "../sim/tanks/mode.ts";
import { artilleryWire } from "./artillery.ts";
import { barrageWire } from "./barrage.ts";
import type { Wire } from "./battle.ts";
import { tanksWire } from "./tanks.ts";

/** The modes that come with Salvo. `actions` are an embedder's own words for all trees, and `paths` are for barrage. */
export function shippedModes(options: BarrageOptions = {}): Wire[] {
  return [artilleryWire(artillery(options)), barrageWire(barrage(options)), tanksWire(tanks(options))];
}
