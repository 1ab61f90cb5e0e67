// The course of a run: what the clients saw, what the server spent, and how busy this process was.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { adminLogin } from "../src/client/admin.ts";
import { httpAddress } from "../src/client/http.ts";
import type { LoadTest } from "./load-test.ts";
import { type Spread, spreadOf } from "./report.ts";
import type { Waits } from "./tally.ts";
import type { Target } from "./throwaway.ts";

const MOST_MOMENTS = 180;
const TIMER_MS = 10;
const METRICS_PATIENCE_MS = 5000;
/** The added latency is for the bots alone. */
const { fetch } = globalThis;

/** Each figure covers the time since the moment before. */
export interface Moment {
  second: number;
  online: number;
  battles: number;
  errors: number;
  /** To all clients together. */
  kilobytesPerSecond: number;
  joinMs: Spread | null;
  commandToPatchMs: Spread | null;
  /** Of one core. */
  serverCpuPercent: number | null;
  generatorBusyPercent: number;
  /** How late this process's timers were, at the 99th percentile. */
  generatorLagMs: number;
}

interface CpuReading {
  at: number;
  seconds: number;
}

async function readServerCpu({ endpoint, password }: Target): Promise<CpuReading | undefined> {
  const request = {
    headers: { authorization: adminLogin(password) },
    signal: AbortSignal.timeout(METRICS_PATIENCE_MS),
  };
  const text = await fetch(`${httpAddress(endpoint)}/metrics`, request)
    .then((response) => response.text())
    .catch(() => "");
  const seconds = /^process_cpu_seconds_total(?:\{.*\})? (\S+)/m.exec(text)?.[1];
  return seconds === undefined ? undefined : { at: performance.now(), seconds: Number(seconds) };
}

function percentBetween(before: CpuReading | undefined, now: CpuReading | undefined): number | null {
  // A server that has restarted counts from 0 again.
  if (!before || !now || now.seconds < before.seconds || now.at <= before.at) return null;
  return Math.round((100_000 * (now.seconds - before.seconds)) / (now.at - before.at));
}

function drain({ lately }: Waits): Spread | null {
  const spread = spreadOf(lately, 1000);
  lately.reset();
  return spread;
}

/** Answers with the way to stop, which gives the moments. */
export async function recordTimeline(
  test: LoadTest,
  target: Target,
  seconds: number,
): Promise<() => Promise<Moment[]>> {
  const { tally } = test;
  const moments: Promise<Moment>[] = [];
  const delays = monitorEventLoopDelay({ resolution: TIMER_MS });
  const read = (cpu: Promise<CpuReading | undefined>) => {
    const { errors } = tally;
    return { at: performance.now(), bytes: test.bytes, errors, loop: performance.eventLoopUtilization(), cpu };
  };
  const first = read(Promise.resolve(await readServerCpu(target)));
  let last = first;

  async function takeMoment(): Promise<Moment> {
    const [before, now] = [last, read(readServerCpu(target))];
    last = now;
    const moment = {
      second: Math.round((now.at - first.at) / 100) / 10,
      online: test.online,
      battles: tally.running.size,
      errors: now.errors - before.errors,
      kilobytesPerSecond: Math.round((10 * (now.bytes - before.bytes)) / (now.at - before.at)) / 10,
      joinMs: drain(tally.joins),
      commandToPatchMs: drain(tally.commands),
      generatorBusyPercent: Math.round(100 * performance.eventLoopUtilization(now.loop, before.loop).utilization),
      generatorLagMs: Math.max(Math.round(delays.percentile(99) / 1e6) - TIMER_MS, 0),
    };
    delays.reset();
    return { ...moment, serverCpuPercent: percentBetween(await before.cpu, await now.cpu) };
  }

  delays.enable();
  const timer = setInterval(() => moments.push(takeMoment()), Math.ceil(seconds / MOST_MOMENTS) * 1000);
  return () => {
    clearInterval(timer);
    delays.disable();
    return Promise.all(moments);
  };
}
