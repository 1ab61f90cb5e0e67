// What `salvo simulate` does with its options.
import { writeFile } from "node:fs/promises";
import { Presets, SingleBar } from "cli-progress";
import { loadModes } from "../modes.ts";
import type { Experiment } from "./experiment.ts";
import { loadMaps } from "./maps.ts";
import { reportPage } from "./page.ts";
import { reportOf } from "./report.ts";
import { runExperiment } from "./run.ts";
import { reportText } from "./text.ts";

export interface SimulateOptions extends Omit<Experiment, "content" | "maps"> {
  data: string;
  map?: string;
  json?: boolean;
  html?: string;
  threads?: number;
}

export async function runSimulate({ data, map, json, html, threads, ...settings }: SimulateOptions): Promise<void> {
  const modes = (await loadModes(settings.modes)).map((wire) => wire.mode);
  const mode = modes.find(({ id }) => id === settings.mode);
  if (!mode) {
    throw new Error(`There is no mode "${settings.mode}". The modes are: ${modes.map(({ id }) => id).join(", ")}.`);
  }
  const experiment = { ...settings, ...(await loadMaps(data, modes, mode, map)) };

  // It draws on stderr, and only if that is a terminal.
  const format = "{bar} {value}/{total} battles, {eta_formatted} left";
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  bar.start(experiment.battles, 0);
  const running = runExperiment(experiment, mode, { threads, onProgress: (battles) => bar.update(battles) });
  const report = reportOf(experiment, mode, await running.finally(() => bar.stop()));

  console.log(json ? JSON.stringify(report, null, 2) : reportText(report));
  if (html !== undefined) await writeFile(html, reportPage(report));
}
