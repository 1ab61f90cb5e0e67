// Periodic jobs. A battle counts in ticks and the world in pulses; both run their jobs from a table in the content.
// Whether a job is due follows from the count alone, so there is nothing to store and nothing to drift.
import { z } from "zod";
import { NEVER } from "./time.ts";

/** Each job's period in milliseconds. */
export type Periods<Job extends string> = Record<Job, number>;

export function periodsShape<Job extends string>(jobs: readonly Job[]): z.ZodType<Periods<Job>> {
  const period = z.int().min(1).max(86_400_000).describe("Milliseconds from one run of this job to the next");
  return z.strictObject(Object.fromEntries(jobs.map((job) => [job, period]))) as z.ZodType as z.ZodType<Periods<Job>>;
}

export interface Cadence<Job extends string> {
  /** The jobs to run at this beat, in their fixed order. */
  due(beat: number): Job[];
  /** The first later beat at which a job is due. */
  next(beat: number): number;
}

export function createCadence<Job extends string>(
  jobs: readonly Job[],
  periods: Periods<Job>,
  beatsPerSecond: number,
): Cadence<Job> {
  const beats = jobs.map((job) => Math.max(1, Math.round((periods[job] * beatsPerSecond) / 1000)));
  return {
    due: (beat) => jobs.filter((_, index) => beat % beats[index]! === 0),
    next: (beat) => beats.reduce((next, period) => Math.min(next, beat - (beat % period) + period), NEVER),
  };
}
