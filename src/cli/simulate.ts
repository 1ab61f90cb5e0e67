import { type Command, InvalidArgumentError, Option } from "commander";
import { SHIPPED_DATA } from "../paths.ts";
import { MAX_LEVEL } from "../progress/tables.ts";
import { BOT_LEVELS } from "../sim/core/mode.ts";
import { modesOption } from "./modes.ts";
import type { SimulateOptions } from "./simulate/command.ts";

const MAX_BATTLES = 100_000_000;
const MAX_THREADS = 256;

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description("play bots against bots, without a network, and report on the balance")
    .requiredOption("--mode <id>", "the mode to play")
    .option("--battles <n>", "how many duels to play", upTo(MAX_BATTLES), 1000)
    .option("--seed <text>", "the same seed plays the same battles", "1")
    .option("--map <id-or-file>", "play only this map: an id, a YAML file that defines maps, or a map from Tiled")
    .addOption(new Option("--data <dir>", "the content folder").env("DATA_DIR").default(SHIPPED_DATA, "as shipped"))
    .option("--level <n>", "the level of every player and pet", upTo(MAX_LEVEL), 1)
    .addOption(new Option("--bots <level>", "how well the bots play").choices(BOT_LEVELS).default("normal"))
    .option("--json", "print JSON instead of tables")
    .option("--html <file>", "also write a page with charts")
    .option("--threads <n>", "how many threads to use (default: every core, if the run is long)", upTo(MAX_THREADS))
    .addOption(modesOption())
    .action(async (options: SimulateOptions) => {
      const { runSimulate } = await import("./simulate/command.ts");
      await runSimulate(options);
    });
}

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from 1 to ${most}.`);
  };
}
