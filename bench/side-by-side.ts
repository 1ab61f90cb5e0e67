// Salvo against stock Colyseus. The contenders take turns, round after round, so that a noisy moment hits them alike.
import { setTimeout as sleep } from "node:timers/promises";
import { loadScenario } from "../loadtest/scenario.ts";
import type { OwnFigure } from "../loadtest/tally.ts";
import type { Throwaway } from "../loadtest/throwaway.ts";
import { shippedModes } from "../src/schema/modes.ts";
import { type Benchmark, type Figure, type Goal, summarise } from "./benchmark.ts";
import { type Crowd, type CrowdPlan, salvoCrowd, stockCrowd } from "./crowds.ts";
import { measureUsage, startProbed, type Usage, waitUntilEmpty, waitUntilPlaying } from "./probed.ts";
import type { StockRoom } from "./stock-players.ts";

/** From the start of the last battle until it is under way. */
const SETTLE_MS = 4000;
/** Of a first round that is not counted, in which each server compiles its code. */
const WARM_UP_SECONDS = 15;

export interface Comparison {
  /** Names the mode, its load scenario and its stock room. */
  mode: Exclude<StockRoom, "floor">;
  rooms: number;
  /** Three unless given. A crowd so large that it comes only once warms the server up as it arrives. */
  rounds?: number;
  /** Measured in each round. */
  seconds: number;
  goals: Partial<Record<"cpuAgainstStock" | "cpuAgainstFloor" | "bytesAgainstStock" | "bytes" | "latency", Goal>>;
}

interface Round extends Usage {
  latencyMs: number;
  figures: OwnFigure[];
}

interface Contender {
  name: string;
  server: Throwaway;
  gather(plan: CrowdPlan): Promise<Crowd>;
  rounds: Round[];
}

export function sideBySide(comparison: Comparison): Benchmark {
  return async ({ rooms = comparison.rooms, seconds = comparison.seconds }) => {
    const { mode, goals, rounds = 3 } = comparison;
    const scenario = await loadScenario(mode);
    const wire = shippedModes().find((wire) => wire.mode.id === mode)!;
    const enter = async (name: string, room?: StockRoom): Promise<Contender> => ({
      name,
      server: await startProbed(room ? "stock" : "salvo"),
      gather: (plan) =>
        room
          ? stockCrowd(room, scenario.partySize, { patchesPerSecond: wire.patchRate }, plan)
          : salvoCrowd(scenario, plan),
      rounds: [],
    });
    const contenders = [await enter("Salvo"), await enter("Stock", mode)];
    if (wire.input) contenders.push(await enter("Floor", "floor"));

    try {
      for (const contender of rounds > 1 ? contenders : [])
        await playRound(contender, rooms, WARM_UP_SECONDS, "warm-up");
      for (let round = 0; round < rounds; round++) {
        for (const contender of round % 2 === 0 ? contenders : contenders.toReversed()) {
          contender.rounds.push(await playRound(contender, rooms, seconds, `round ${round}`));
        }
      }
    } finally {
      for (const { server } of contenders) server.stop();
    }
    return [
      { name: "rooms", value: rooms, unit: `of ${scenario.partySize}` },
      ...compare(contenders, scenario.partySize, goals),
    ];
  };
}

async function playRound({ server, gather }: Contender, rooms: number, seconds: number, seed: string): Promise<Round> {
  const crowd = await gather({ target: server, rooms, seed });
  await waitUntilPlaying(crowd, rooms);
  await sleep(SETTLE_MS);
  const usage = await measureUsage(server, crowd, seconds);
  const { figures, commands } = crowd.tally;
  const latencyMs = commands.overall.percentile(99) / 1000;
  await crowd.leave();
  await waitUntilEmpty(server);
  return { ...usage, figures, latencyMs };
}

function compare(contenders: Contender[], roomSize: number, goals: Comparison["goals"]): Figure[] {
  const [salvo, stock, floor] = contenders as [Contender, Contender, Contender?];
  const of = ({ name, rounds }: Contender, what: string, unit: string, pick: (round: Round) => number): Figure =>
    summarise(`${what}, ${name}`, unit, rounds.map(pick));
  // Of each round by itself, since its two sides ran next to each other.
  const ratio = (what: string, field: "cpuMs" | "bytes", over: Contender, under: Contender): Figure => {
    const ratios = over.rounds.map((round, index) => round[field] / under.rounds[index]![field]);
    return summarise(`${what}, ${over.name} / ${under.name}`, "times", ratios);
  };
  const bytesOf = (contender: Contender): Figure =>
    of(contender, "bytes", "B/s a client", ({ bytes }) => bytes / roomSize);

  // What both sides count under one name shows whether they did the same work.
  const figureOf = ({ figures }: Round, name: string): OwnFigure | undefined =>
    figures.find((own) => own.name === name);
  const shared = stock.rounds[0]!.figures.filter(({ name }) => figureOf(salvo.rounds[0]!, name));
  const work = shared.flatMap(({ name, isMean }) =>
    [salvo, stock].map((contender) =>
      of(contender, name, isMean ? "on average" : "a battle-second", (round) => {
        return (figureOf(round, name)?.value ?? 0) / (isMean ? 1 : round.battleSeconds);
      }),
    ),
  );

  return [
    ...work,
    ...contenders.map((contender) => of(contender, "CPU", "ms/battle-second", ({ cpuMs }) => cpuMs)),
    { ...ratio("CPU", "cpuMs", stock, salvo), ...goals.cpuAgainstStock },
    ...(floor ? [{ ...ratio("CPU", "cpuMs", salvo, floor), ...goals.cpuAgainstFloor }] : []),
    { ...bytesOf(salvo), ...goals.bytes },
    ...contenders.slice(1).map(bytesOf),
    { ...ratio("bytes", "bytes", stock, salvo), ...goals.bytesAgainstStock },
    { ...of(salvo, "command to patch, p99", "ms", ({ latencyMs }) => latencyMs), ...goals.latency },
  ];
}
