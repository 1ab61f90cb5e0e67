// Duels of bots without a network, as `salvo simulate` plays them: every pairing of pets, on every shipped map.
import { SHIPPED_DATA } from "../../src/paths.ts";
import { contentOf } from "../../src/progress/content.ts";
import { TICKS_PER_SECOND } from "../../src/sim/core/time.ts";
import { type Figure, medianCpuMs } from "../benchmark.ts";
import { built } from "../built.ts";

const { loadContent, shippedModes } = await built<typeof import("../../src/index.ts")>("index");
const { playBattle } = await built<typeof import("../../src/cli/simulate/battle.ts")>("cli/simulate/battle");
const { schedule } = await built<typeof import("../../src/cli/simulate/experiment.ts")>("cli/simulate/experiment");

const BATTLES = 336;

export default async function duels(): Promise<Figure[]> {
  const modes = shippedModes().map((wire) => wire.mode);
  const mode = modes.find(({ id }) => id === "artillery")!;
  const { content } = await loadContent(SHIPPED_DATA, modes);
  const tables = contentOf(content, mode);
  const rules = mode.rules(tables);
  const maps = Object.keys(mode.maps(tables));
  const setupOf = schedule(
    { content, mode: mode.id, maps, battles: BATTLES, seed: "1", level: 1, bots: "normal" },
    mode,
  );

  let ticks = 0;
  const ms = await medianCpuMs(5, () => {
    ticks = 0;
    for (let index = 0; index < BATTLES; index++) {
      const { result } = playBattle(rules, setupOf(index));
      if (!result) throw new Error(`Duel ${index} did not end.`);
      ticks += result.ticks;
    }
  });
  return [
    { name: "duels of bots", value: (BATTLES * 1000) / ms, unit: "per CPU-second", atLeast: 100 },
    { name: "mean length of a duel", value: ticks / BATTLES / TICKS_PER_SECOND, unit: "s of battle" },
  ];
}
