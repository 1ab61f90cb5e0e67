import { expect, test } from "vitest";
import { range } from "../../../test/support/sim-property.ts";
import { drawMap, LEFT, RIGHT, spawnAt, tanksBattle, UP } from "../../../test/support/tanks.ts";
import { between, createRandom } from "../core/random.ts";
import { NEVER } from "../core/time.ts";
import { hasArrived, headFor } from "./pilot.ts";
import { apart } from "./sight.ts";
import { FLOOR, IRON } from "./terrain.ts";

/** With it, no robot picks an errand of its own after the first. */
const STILL = { cadence: { combatRound: 3000, mobRound: 600_000, followTrail: 6000 } };

/** An open field with a robot in its middle, at 300, 300, and the player shut in a corner. */
function meadow(kind = "p") {
  const rows = range(15).map(() => ".".repeat(15));
  return ["1@.............", "@@.............", ...rows.slice(2, 7), `.......${kind}.......`, ...rows.slice(8)].join(
    " ",
  );
}

test("across open ground a robot turns at most twice, and takes a shortest way", () => {
  for (const seed of range(60)) {
    const random = createRandom(String(seed));
    const { field, robots, run, until } = tanksBattle(meadow(), { seed, rules: STILL });
    const robot = robots[0]!;
    run(between(random, 1, 60));
    const goal = { x: between(random, 8, 22) * 20, y: between(random, 8, 22) * 20 };
    headFor(field, robot, goal);
    until(() => robot.pilot.planAt === NEVER);
    const shortest = Math.abs(goal.x - robot.x) + Math.abs(goal.y - robot.y);
    const facings = [robot.facing];
    const ticks = until(() => {
      if (robot.facing !== facings.at(-1)) facings.push(robot.facing);
      return robot.x === goal.x && robot.y === goal.y;
    });
    expect(facings.length - 1, `seed ${seed}`).toBeLessThanOrEqual(2);
    expect(ticks * 2, `seed ${seed}`).toBeLessThanOrEqual(shortest + 20);
  }
});

test("it patrols far and wide within its range", () => {
  const { robots, run } = tanksBattle(meadow());
  const distances: number[] = [];
  run(3000, () => distances.push(apart(robots[0]!, robots[0]!.home)));
  expect(Math.max(...distances)).toBeGreaterThan(150);
  expect(Math.max(...distances)).toBeLessThanOrEqual(200);
});

test("it chases a player inside its range, and no other", () => {
  const { me, robots, run, until } = tanksBattle(meadow());
  Object.assign(me, { x: 560, y: 560 });
  run(200, () => expect(robots[0]!.mood).toBe("patrol"));
  Object.assign(me, { x: 420, y: 420 });
  run(1);
  expect(robots[0]!.mood).toBe("chase");
  until(() => robots[0]!.pilot.fireAt < NEVER, 200);
});

test("it plans for a body of its size, and again when a wall falls", () => {
  const { me, field, robots, run, shoot } = tanksBattle("..#.p ..#.. ..#.. 1.#..", { rules: STILL });
  const robot = robots[0]!;
  // Iron keeps the two out of line, and a slit of one tile is no way through.
  for (const row of range(4)) for (const column of [4, 5]) field.tiles[row * 10 + column] = row === 1 ? FLOOR : IRON;
  robot.pilot.route = [];
  run(1);
  expect(robot.pilot.route.every(({ x }) => x >= 140)).toBe(true);
  run(15);
  shoot(me, RIGHT);
  run(13);
  expect(robot.pilot.route.at(-1)).toEqual({ x: 20, y: 140 });
});

test.each([
  ["open ground", ".", true],
  ["brick", "#", true],
  ["water", "~", true],
  ["iron", "@", false],
])("across %s, a robot in line fires: %s", (_, tile, fires) => {
  const r = { speed: 1, gun: "cannon", reactionMs: 500, worth: 1, buffs: ["parked"] };
  const { field, robots, run } = tanksBattle(`1..${tile}..r`, { robots: { r } });
  run(15);
  expect(robots[0]!.shell).toBeNull();
  run(1);
  expect(robots[0]!.shell).toEqual(fires ? expect.objectContaining({ facing: LEFT, tick: field.tick }) : null);
});

test("it does not see a player in a bush, until that one fires", () => {
  const { me, robots, run, shoot, until } = tanksBattle("1*...r");
  me.x = 60;
  run(300, () => expect(robots[0]).toMatchObject({ mood: "patrol", blast: null }));
  shoot(me, UP);
  expect(robots[0]!.mood).toBe("chase");
  until(() => me.health === 0, 60);
});

test("having lost its quarry, it follows the trail a step every six seconds, and then gives up", () => {
  const p = { speed: 1, gun: "cannon", reactionMs: 600_000, worth: 1, range: 600 };
  const { me, field, robots, drive, until } = tanksBattle("..1******** @.@@@@@@@@@ p.@@@@@@@@@", { robots: { p } });
  const robot = robots[0]!;
  drive(me, RIGHT, 70);
  expect(robot.mood).toBe("trail");
  for (const x of [184, 264, 344]) {
    until(() => robot.pilot.goal!.x === x, 181);
    expect(field.tick % 180).toBe(1);
  }
  expect(until(() => robot.mood === "patrol")).toBe(180);
});

test("in the next combat round, neighbours come to help a robot under fire", () => {
  const { me, robots, shoot, run, until } = tanksBattle(
    `1........s.........
     @@@@@@@.@@@@@@@@@@@
     ..........p.......p`,
    { rules: STILL },
  );
  const [near, far] = robots.filter(({ kind }) => kind === "p");
  run(1);
  for (const robot of robots) robot.pilot.route = [];
  shoot(me, RIGHT);
  expect(near!.mood).toBe("patrol");
  until(() => near!.mood === "help", 90);
  expect(near!.pilot.goal).toEqual({ x: 20, y: 20 });
  expect(far!.mood).toBe("patrol");
  until(() => near!.y < 40, 200);
});

test("two robots that meet head on get past each other", () => {
  for (const seed of range(40)) {
    const { field, robots, run, until } = tanksBattle(".....@.......1 p...p@........ .....@........", {
      seed,
      rules: STILL,
    });
    const [left, right] = robots;
    run(1);
    for (const robot of robots) Object.assign(robot, robot.home);
    headFor(field, left!, right!.home);
    headFor(field, right!, left!.home);
    for (const { pilot } of robots) pilot.planAt = field.tick;
    until(() => robots.every(hasArrived) && left!.x > right!.x, 400);
  }
});

test("a robot that starts off the lines between tiles drives like any other", () => {
  const map = drawMap("1@..... @@..... ....... .......");
  map.objects.push(spawnAt("robot", 8.35, 4.6, "p"));
  const { robots, until } = tanksBattle(map);
  expect(robots[0]).toMatchObject({ x: 167, y: 92 });
  until(() => hasArrived(robots[0]!) && robots[0]!.x % 20 === 0 && robots[0]!.y % 20 === 0, 300);
});

test("plans wait their turn when a tick's work is spent, and every robot gets one", () => {
  const { robots, run } = tanksBattle("1@.......... @@.p.p.p.p.p ............", { rules: { planWork: 1 } });
  const planned = () => robots.filter(({ pilot }) => pilot.plannedAt > 0).length;
  run(11);
  for (const expected of [1, 2, 3, 4, 5]) {
    run(1);
    expect(planned()).toBe(expected);
  }
});
