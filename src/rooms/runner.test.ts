import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { msOf, NEVER } from "../sim/core/time.ts";
import { Pulse } from "./pulse.ts";
import { MAX_CATCH_UP_TICKS, Runner } from "./runner.ts";
import { Scheduler } from "./scheduler.ts";

let stalled;
let warnings;
let scheduler;

beforeEach(() => {
  vi.useFakeTimers({ now: 0, toFake: ["setTimeout", "clearTimeout", "setImmediate", "Date"] });
  stalled = 0;
  // A stall moves the clock while no timer fires.
  vi.spyOn(performance, "now").mockImplementation(() => Date.now() + stalled);
  warnings = [];
  scheduler = new Scheduler({ warn: (fields) => warnings.push(fields) });
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A battle that only writes down what happens to it. */
function start({ nextTick, step = () => {}, name = "battle" }) {
  const seen = { steps: [], orders: [], patches: [], slips: 0, failure: undefined };
  const world = { tick: 0 };
  const rules = {
    apply: ({ tick }, _seat, { type }) => (type === "bad" ? "refused" : void seen.orders.push(tick)),
    step: ({ tick }) => seen.steps.push(tick) && step(tick),
    nextTick,
    result: () => undefined,
  };
  const runner = new Runner(name, rules, world, scheduler, {
    patchRate: 15,
    takeInputs: () => [],
    played: () => {},
    publish: () => seen.patches.push(world.tick),
    slipped: () => seen.slips++,
    failed: (error) => Object.assign(seen, { failure: error.message }),
  });
  runner.start();
  return { runner, seen };
}

const everyTick = ({ tick }) => tick + 1;

it("steps 30 times a second and sends patches at the wire's rate, with one timer for all battles", () => {
  const battles = Array.from({ length: 20 }, () => start({ nextTick: everyTick }));
  vi.advanceTimersByTime(10_010);
  expect(vi.getTimerCount()).toBe(1);
  expect(battles[0].runner.cost.runs).toBe(150);
  for (const { seen } of battles) expect([seen.steps.length, seen.patches.length]).toEqual([300, 150]);
});

it("sleeps until the deadline, and wakes for a command at the tick that the wall clock shows", async () => {
  const { runner, seen } = start({ nextTick: ({ tick }) => (tick < 360 ? 360 : NEVER) });
  vi.advanceTimersByTime(5010);
  expect(seen.steps).toEqual([]);
  const answers = Promise.all([runner.submit(0, { type: "good" }), runner.submit(0, { type: "bad" })]);
  vi.advanceTimersByTime(20_000);
  expect(await answers).toEqual([undefined, "refused"]);
  expect(seen).toMatchObject({ orders: [150], steps: [150, 360], patches: [150, 360], slips: 0 });
  expect(vi.getTimerCount()).toBe(0);
});

it("catches up after a short stall, and lets its clock slip after a long one, leaving out no tick", () => {
  const { seen } = start({ nextTick: everyTick });
  stalled += msOf(MAX_CATCH_UP_TICKS - 2);
  vi.advanceTimersByTime(70);
  expect([seen.steps.length, seen.slips]).toEqual([MAX_CATCH_UP_TICKS, 0]);
  stalled += 60_000;
  vi.advanceTimersByTime(70);
  expect(seen.slips).toBe(1);
  expect(seen.steps.length).toBeLessThan(MAX_CATCH_UP_TICKS + 3);
  expect(seen.steps).toEqual(seen.steps.map((_, index) => index + 1));
});

it("stops only the battle whose step throws", async () => {
  const broken = start({
    nextTick: everyTick,
    step() {
      throw new Error("broken");
    },
  });
  const sound = start({ nextTick: everyTick });
  vi.advanceTimersByTime(1010);
  expect([broken.seen.failure, broken.seen.steps.length, sound.seen.steps.length]).toEqual(["broken", 1, 30]);
  expect(await broken.runner.submit(0, { type: "good" })).toBe("battle_over");
});

it("counts an overrun, and logs it with the slowest job's name", () => {
  const slowAt = (when, ms) => (tick) => {
    if (tick === when) stalled += ms;
  };
  start({ nextTick: everyTick, name: "quick", step: slowAt(5, 2) });
  start({ nextTick: everyTick, name: "slow", step: slowAt(5, 50) });
  vi.advanceTimersByTime(1000);
  expect(scheduler.overflows).toBe(1);
  expect(warnings).toMatchObject([{ slowest: { job: "slow" } }]);
});

it("runs the world's jobs by their periods and in order, and each once after a long sleep", () => {
  const runs = [];
  const pulse = new Pulse(scheduler, () => ({ world: { cadence: { publishLobbies: 250, freeIdleSeats: 1000 } } }), {});
  pulse.on("freeIdleSeats", () => runs.push("seats"));
  pulse.on("publishLobbies", () => runs.push("lobbies"));
  vi.advanceTimersByTime(1010);
  expect(runs.splice(0)).toEqual(["lobbies", "lobbies", "lobbies", "lobbies", "seats"]);
  vi.setSystemTime(3_600_000 + 1010);
  vi.advanceTimersByTime(250);
  expect(runs).toEqual(["lobbies", "seats"]);
});
