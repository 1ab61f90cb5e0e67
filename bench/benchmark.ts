// What a benchmark is, and the measuring that several share. Each is the default export of a file in benchmarks/.

export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** Its target, if it has one. */
  atMost?: number;
  atLeast?: number;
}

/** Rejects if the work that it measures went wrong. */
export type Benchmark = () => Promise<Figure[]>;

/** The CPU time that all threads of this process spend on `work`: the median of some runs, after one to warm up. */
export async function medianCpuMs(runs: number, work: () => unknown): Promise<number> {
  await work();
  const times: number[] = [];
  while (times.length < runs) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return times.sort((a, b) => a - b)[Math.floor(runs / 2)]!;
}
