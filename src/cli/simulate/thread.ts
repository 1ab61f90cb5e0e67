// A worker thread: answers each batch with its tally.
import { parentPort, workerData } from "node:worker_threads";
import { loadModes } from "../modes.ts";
import type { Experiment } from "./experiment.ts";
import { type Batch, batchPlayer } from "./tally.ts";

const experiment: Experiment = workerData;
const { mode } = (await loadModes(experiment.modes)).find((wire) => wire.mode.id === experiment.mode)!;
const play = batchPlayer(experiment, mode);
parentPort!.on("message", (batch: Batch) => parentPort!.postMessage(play(batch)));
