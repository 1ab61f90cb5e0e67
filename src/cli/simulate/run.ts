// Shares an experiment's battles out among threads.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import type { Mode } from "../../sim/core/mode.ts";
import { startThread } from "../../threads.ts";
import type { Experiment } from "./experiment.ts";
import { addTally, type Batch, batchPlayer, createTally, type Tally } from "./tally.ts";

const BATCH_SIZE = 20;

/** About what it takes to start a thread and warm it up. */
const THREAD_COST_MS = 1500;

export interface RunOptions {
  /** By default, as many cores as the run is long enough to repay. */
  threads?: number;
  /** Hears how many battles are done. */
  onProgress?(battles: number): void;
}

export async function runExperiment(experiment: Experiment, mode: Mode, options: RunOptions = {}): Promise<Tally> {
  const total = createTally();
  const queue = batchesOf(experiment.battles);
  const collect = (part: Tally): void => {
    addTally(total, part);
    options.onProgress?.(total.battles);
  };

  // The run begins on this thread, and moves to others once they are worth having.
  const play = batchPlayer(experiment, mode);
  const start = performance.now();
  while (total.battles < experiment.battles) {
    const left = experiment.battles - total.battles;
    const wanted = options.threads ?? threadsWorthStarting(performance.now() - start, total.battles, left);
    const threads = Math.min(wanted, Math.ceil(left / BATCH_SIZE));
    if (threads <= 1) collect(play(queue.next().value));
    else await Promise.all(Array.from({ length: threads }, () => playOnThread(experiment, queue, collect)));
  }
  return total;
}

function threadsWorthStarting(elapsedMs: number, done: number, left: number): number {
  // The first battles run on cold code, and say little about the pace of the rest.
  if (elapsedMs < THREAD_COST_MS) return 1;
  return Math.min(availableParallelism(), Math.floor((elapsedMs * left) / done / THREAD_COST_MS));
}

function* batchesOf(battles: number): Generator<Batch> {
  for (let from = 0; from < battles; from += BATCH_SIZE) yield { from, to: Math.min(from + BATCH_SIZE, battles) };
}

/** A thread that fails closes the queue, which stops the others too. */
async function playOnThread(
  experiment: Experiment,
  queue: Generator<Batch>,
  collect: (part: Tally) => void,
): Promise<void> {
  const thread = startThread(import.meta.url, "thread", { workerData: experiment });
  try {
    for (const batch of queue) {
      thread.postMessage(batch);
      const [part] = await once(thread, "message");
      collect(part);
    }
  } finally {
    await thread.terminate();
  }
}
