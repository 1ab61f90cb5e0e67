import { describe, expect, test } from "vitest";
import { count } from "../../../test/support/counts.ts";
import { range } from "../../../test/support/sim-property.ts";
import { DOWN, drawMap, RIGHT, tanksBattle, tanksContent, tanksSetup } from "../../../test/support/tanks.ts";
import { PINNED_HASH, pinnedHashes } from "../../../test/support/tanks-pinned.ts";
import { watchBattle } from "../../../test/support/tanks-watch.ts";
import { decodeWorld, encodeWorld, hashWorld } from "../core/codec.ts";
import { BOT_LEVELS } from "../core/mode.ts";
import { playOn, rerun } from "../core/play.ts";
import { between, createRandom, oneOf, shuffled } from "../core/random.ts";
import { NEVER } from "../core/time.ts";
import { tanks } from "./mode.ts";
import type { TanksWorld } from "./world.ts";

const LINEUPS = { solo: [0], coop: [0, 0, 0], alone: [0, 1, 2, 3], teams: [0, 1, 0, 1] };

/** Cramped, with dead ends and pockets that nobody can leave. */
function randomMap(seed: number) {
  const random = createRandom(String(seed), "map");
  const side = between(random, 7, 14);
  const ground = range(side * side - 11).map(() => oneOf(random, [..."...........###@@~**"]));
  const signs = shuffled(random, [...ground, ..."1234rrrrppp"]).join("");
  return drawMap(
    range(side)
      .map((row) => signs.slice(row * side, (row + 1) * side))
      .join(" "),
  );
}

test("on random maps no tank overlaps another or a wall, no robot strays or jams, and every battle ends", () => {
  for (const seed of range(count(48, 1000))) {
    const [format, teams] = Object.entries(LINEUPS)[seed % 8 < 6 ? seed % 2 : 2 + (seed % 2)]!;
    const content = tanksContent(randomMap(seed), { rules: { lives: 9, robotsMs: 60_000 } });
    const setup = tanksSetup(format, teams, { seed, bot: BOT_LEVELS[seed % 3] });
    expect(watchBattle(content, setup), `seed ${seed}`).toBe("ended");
  }
});

test("the pinned battle keeps its hash, played or run again", () => {
  expect(pinnedHashes()).toEqual({ stepped: PINNED_HASH, slept: PINNED_HASH });
});

describe("a solo battle", () => {
  const MAP = "1..#....r .*.#..@.. ...#....r ~~.###... r.......r";

  test("saved at a random tick and resumed, goes on exactly as the unsaved one", () => {
    const frost = { harmless: true, onImpact: [{ buff: "slow" }, { delay: 700 }, { hurt: { amount: 1 } }] };
    const own = { shells: { plain: frost }, buffs: { slow: { percent: { speed: -50 }, ends: { ms: 900 } } } };
    for (const seed of range(count(20, 300))) {
      const content = tanksContent(MAP, { ...(seed % 2 === 0 && own), rules: { countdownMs: 1000, robotsMs: 30_000 } });
      const setup = tanksSetup("solo", [0], { seed, bot: "normal" });
      const rules = tanks().rules(content);
      const unsaved = rerun(rules, setup);
      const tick = between(createRandom(String(seed)), 1, unsaved.tick - 1);
      const save = encodeWorld(
        playOn(rules, rules.create(setup), [{ tick, seat: 0, command: { type: "drop" } }], tick),
      );
      const back = [{ tick: tick + 500, seat: 0, command: { type: "return" } } as const];
      const resumed = playOn(tanks().rules(content), decodeWorld<TanksWorld>(save), back);
      expect(hashWorld(resumed.field), `seed ${seed}`).toBe(hashWorld(unsaved.field));
      expect(rules.result(resumed)).toEqual(rules.result(unsaved));
    }
  });

  test("stands still and sleeps while its player is away, and counts down when they are back", () => {
    const { rules, world, field, me, order, run, drive } = tanksBattle("1@... .@.r.", { rules: { countdownMs: 1000 } });
    run(60);
    order(0, { type: "drop" });
    const away = hashWorld({ ...field, actors: field.actors.slice(1) } as never);
    expect(rules.nextTick(world)).toBe(NEVER);
    run(100);
    order(0, { type: "return" });
    drive(me, DOWN, 30);
    expect(hashWorld({ ...field, actors: field.actors.slice(1) } as never)).toBe(away);
    expect(me.y).toBe(20);
    drive(me, DOWN);
    expect(me.y).toBe(24);
  });

  test("is won by destroying every robot, which are its spoils", () => {
    const { rules, world, me, shoot } = tanksBattle("1..s..s");
    shoot(me, RIGHT);
    expect(rules.result(world)).toBeUndefined();
    shoot(me, RIGHT);
    expect(rules.result(world)!.seats).toMatchObject([{ outcome: "win", spoils: 1, stats: { kills: 2, hits: 2 } }]);
  });

  test.each([
    ["with the last life", "1...r", 3],
    ["at the time limit", "1.@.r", 0],
  ])("is lost %s", (_, map, deaths) => {
    const { rules, world, until } = tanksBattle(map);
    until(() => rules.result(world), 4000);
    expect(rules.result(world)!.seats).toMatchObject([{ outcome: "loss", quit: false, stats: { deaths } }]);
  });
});

describe("between players", () => {
  const outcomes = ({ rules, world }: ReturnType<typeof tanksBattle>) =>
    rules.result(world)?.seats.map(({ outcome }) => outcome);

  test("there are no robots, each has three lives, and the last tank wins", () => {
    const battle = tanksBattle("1....2 r.....", { format: "alone" });
    const { me, players, robots, shoot, until, rules, world } = battle;
    expect(robots).toEqual([]);
    for (const lives of [2, 1, 0]) {
      until(() => players[1]!.health > 0, 60);
      shoot(me, RIGHT);
      expect(players[1]!.lives).toBe(lives);
    }
    expect(outcomes(battle)).toEqual(["win", "loss"]);
    expect(rules.result(world)!.seats[0]!.taken).toEqual([0, 0.75]);
  });

  test("the destroyed come back as far from their enemies as they can", () => {
    const { me, players, shoot, until } = tanksBattle("1.2 ... ..3");
    shoot(me, RIGHT);
    until(() => players[1]!.health > 0, 60);
    expect(players[1]).toMatchObject({ x: 100, y: 100 });
  });

  test("the most kills win at the time limit, and a tie is a draw", () => {
    for (const kills of [0, 1]) {
      const battle = tanksBattle("1..2");
      if (kills > 0) battle.shoot(battle.me, RIGHT);
      battle.run(1800);
      expect(outcomes(battle)).toEqual(kills > 0 ? ["win", "loss"] : ["draw", "draw"]);
    }
  });

  test("the last two draw when they fall together", () => {
    const battle = tanksBattle("1..2", { rules: { lives: 1 } });
    for (const player of battle.players) {
      player.facing = player.seat === 0 ? 1 : 3;
      player.wait.queued.push("fire");
    }
    battle.run(20);
    expect(outcomes(battle)).toEqual(["draw", "draw"]);
  });

  test("leaving is quitting only while one has a life, and a dropped player's battle goes on", () => {
    const battle = tanksBattle("1..2 .... 3..4", { teams: [0, 1, 2, 3], rules: { lives: 1 } });
    battle.order(3, { type: "drop" });
    battle.shoot(battle.me, RIGHT);
    expect(battle.order(1, { type: "surrender" })).toBe("fallen");
    for (const seat of [1, 2]) battle.order(seat, { type: "leave" });
    battle.order(3, { type: "surrender" });
    expect(battle.rules.result(battle.world)!.seats.map(({ quit }) => quit)).toEqual([false, false, true, true]);
    expect(outcomes(battle)).toEqual(["win", "loss", "loss", "loss"]);
  });

  test("the start waits for those who are loading, but not for ever", () => {
    const rules = tanks().rules(tanksContent("1..2", { rules: { countdownMs: 1000 } }));
    const arrive = (seats: number[]) => seats.map((seat) => ({ tick: 10, seat, command: { type: "return" } as const }));
    const startOf = (seats: number[]) => playOn(rules, rules.create(tanksSetup("alone", [0, 1])), arrive(seats), 20);
    expect([startOf([0, 1]).startsAt, startOf([0]).startsAt]).toEqual([40, 630]);
  });
});

test("a map's formats follow from its spawn points", () => {
  const formats = (map: string) => tanks().maps(tanksContent(map)).field!.formats;
  expect(Object.keys(formats("1r"))).toEqual(["solo"]);
  expect(Object.keys(formats("123"))).toEqual(["alone"]);
  expect(formats("12345r")).toMatchObject({
    solo: { teams: 1, seatsPerTeam: 1, unopposed: true, saves: true },
    coop: { teams: 1, seatsPerTeam: 4, unopposed: true },
    alone: { teams: 5, seatsPerTeam: 1 },
    teams: { teams: 2, seatsPerTeam: 2 },
  });
});
