// What a benchmark is, and the measuring that several share. Each is the default export of a file in benchmarks/.

export interface Goal {
  atMost?: number;
  atLeast?: number;
}

export interface Figure extends Goal {
  name: string;
  value: number;
  unit: string;
  /** Where the value is a median: the least and the most. */
  range?: [number, number];
}

/** From the command line, for benchmarks that load a server. */
export interface Size {
  rooms?: number;
  seconds?: number;
}

/** Rejects if the work that it measures went wrong. */
export type Benchmark = (size: Size) => Promise<Figure[]>;

export function summarise(name: string, unit: string, values: number[]): Figure {
  return { name, unit, value: median(values), range: [Math.min(...values), Math.max(...values)] };
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export function percentile(values: number[], rank: number): number {
  return values.sort((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1]!;
}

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
  return median(times);
}

export function digits(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}
