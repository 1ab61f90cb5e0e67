// Loaded into the server under measurement, to answer its parent. It is JavaScript so that no loader runs there.
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";

let lateness;
let isJournalling = true;

function swap(owner, name, idle) {
  const kept = Symbol.for(name);
  if (isJournalling) owner[kept] = owner[name];
  owner[name] = isJournalling ? idle : (owner[kept] ?? owner[name]);
}

async function timeRuns() {
  const [{ Scheduler }, { Runner }] = await Promise.all(
    ["scheduler", "runner"].map((name) => import(`../dist/rooms/${name}.js`)),
  );
  const [{ wake }, { run }, dues] = [Scheduler.prototype, Runner.prototype, new WeakMap()];
  lateness = [];
  Scheduler.prototype.wake = function (task, at) {
    // A command wakes a sleeping battle for a tick that has passed.
    dues.set(task, Math.min(dues.get(task) ?? Infinity, task === running ? at : Math.max(at, performance.now())));
    wake.call(this, task, at);
  };
  let running;
  Runner.prototype.run = function (now) {
    if (dues.has(this)) lateness.push(performance.now() - dues.get(this));
    dues.delete(this);
    running = this;
    run.call(this, now);
    running = undefined;
  };
}

const ANSWERS = {
  cpuMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },

  async memoryBytes() {
    // Buffers are freed some time after the collection that finds them.
    for (let pass = 0; pass < 3; pass++) await sleep(100, globalThis.gc());
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },

  async rooms() {
    const { matchMaker } = await import("@colyseus/core");
    const counts = {};
    for (const { name } of await matchMaker.query()) counts[name] = (counts[name] ?? 0) + 1;
    return counts;
  },

  /** How late each run of a battle began since the last time that this was asked, in ms. */
  async lateness() {
    if (!lateness) await timeRuns();
    return lateness.splice(0);
  },

  /** Turns journals and recording off, or on again. The replays of the battles that are running are then worthless. */
  async toggleJournals() {
    const { Journal } = await import("../dist/rooms/journal.js");
    const { matchMaker } = await import("@colyseus/core");
    for (const name of ["played", "saw"]) swap(Journal.prototype, name, () => {});
    for (const { roomId } of await matchMaker.query({ name: "battle" })) {
      const serializer = matchMaker.getLocalRoomById(roomId)._serializer;
      swap(serializer, "applyPatches", Object.getPrototypeOf(serializer).applyPatches);
    }
    isJournalling = !isJournalling;
    return isJournalling;
  },
};

if (isMainThread) process.on("message", async (question) => process.send({ [question]: await ANSWERS[question]() }));
