import { describe, expect, test } from "vitest";
import { openSky } from "../../../test/support/barrage.ts";
import { playTick } from "../core/play.ts";
import { FOCUS, THRUST } from "./steering.ts";

function shootDown(sky, seat, by) {
  const { x, y } = sky.world.actors[seat];
  sky.shoot(by, "shot", x, y, 90);
  sky.run(1);
}

describe("flying", () => {
  test("at 300 px/s in any direction, at half that while focusing, and never past an edge", () => {
    const sky = openSky();
    for (const [heading, keys, distance] of [
      [0, THRUST, 300],
      [45, THRUST, 300],
      [200, THRUST | FOCUS, 150],
      [0, 0, 0],
    ]) {
      const plane = sky.place(0, 1000, 800);
      sky.hold(0, { heading, keys }, 30);
      expect(Math.abs(Math.hypot(plane.x - 1000, plane.y - 800) - distance)).toBeLessThan(3);
    }
    sky.hold(0, { heading: 135, keys: THRUST }, 200);
    expect(sky.world.actors[0]).toMatchObject({ x: 10, y: 10 });
  });

  test("a plane slides around a block, which stops bullets until it breaks, and is restocked", () => {
    const cadence = { combatRound: 3000, mobRound: 4000, hazards: 12_000, restock: 4000 };
    const sky = openSky({ rules: { cadence }, map: { blocks: [{ x: 700, y: 500, radius: 50, hp: 20 }] } });
    const plane = sky.place(0, 600, 520);
    for (let tick = 0; tick < 30; tick++) {
      sky.hold(0, { keys: THRUST });
      expect(Math.hypot(plane.x - 700, plane.y - 500)).toBeGreaterThan(59.9);
    }
    expect(plane.x).toBeGreaterThan(750);
    for (const x of [600, 550, 500]) sky.shoot(0, "shot", x, 500, 0);
    sky.run(30);
    expect([sky.world.blocks, sky.bullets().length, plane.score]).toEqual([[0], 1, 30]);
    sky.place(0, 700, 500);
    sky.run(60);
    expect([sky.world.blocks, plane.x]).toEqual([[20], 760]);
  });
});

describe("skills", () => {
  const casts = (sky) => sky.events.filter(({ type }) => type === "cast").length;

  test("none before the start, and then one for each cooldown", () => {
    const sky = openSky({ rules: { startMs: 1000 } });
    sky.hold(0, { keys: 1 }, 29);
    expect(casts(sky)).toBe(0);
    sky.hold(0, { keys: 1, aim: 90 }, 61);
    expect(sky.world.volleys.map(({ tick }) => tick)).toEqual([30, 60, 90]);
  });

  test("a shot starts as its own input had it, though another follows in the same tick", () => {
    const { rules, world } = openSky();
    const input = (aim, keys) => ({ seat: 0, command: { type: "input", heading: 0, aim, keys } });
    playTick(rules, world, 1, [input(90, THRUST | 1), input(0, THRUST)]);
    expect([world.actors[0].x, world.volleys]).toMatchObject([120, [{ x: 110, angle: 90 }]]);
  });

  test("each shot of a skill takes the aim of its moment, and death ends the skill", () => {
    const tree = [{ repeat: { times: 3, do: [{ fire: { role: "shot" } }, { delay: 100 }] } }];
    const sky = openSky({ skills: { a: { cooldown: 1000, tree } } });
    sky.hold(0, { keys: 1, aim: 10 });
    sky.hold(0, { aim: 50 }, 4);
    sky.place(0, 1000, 500);
    shootDown(sky, 0, 1);
    sky.run(5);
    expect(sky.world.volleys.filter(({ seat }) => seat === 0).map(({ angle }) => angle)).toEqual([10, 50]);
  });

  test("a wait queues casts, and a stun stops the plane", () => {
    const skills = { b: { cooldown: 9000, tree: [{ wait: 10 }] }, c: { cooldown: 9000, tree: [{ buff: "stun" }] } };
    const sky = openSky({ skills, buffs: { stun: { stuns: true, ends: { ms: 1000 } } } });
    sky.hold(0, { keys: 2 });
    sky.hold(0, { keys: 1 }, 15);
    expect(sky.world.volleys.map(({ tick }) => tick)).toEqual([11]);
    sky.hold(0, { keys: 4 });
    sky.hold(0, { keys: THRUST | 1 }, 30);
    expect([sky.world.actors[0].x, casts(sky)]).toEqual([100, 3]);
  });

  test("a loadout changes at once before the start, and later with the next life", () => {
    const sky = openSky({ rules: { startMs: 100 }, planes: { other: { skills: ["d", "c", "b", "a"] } } });
    const [plane] = sky.world.actors;
    expect(sky.order(0, { type: "loadout", plane: "constructor" })).toBe("no_such_plane");
    sky.order(0, { type: "loadout", plane: "other" });
    sky.order(0, { type: "loadout", plane: "plain" });
    expect(plane.loadout).toBe("other");
    shootDown(sky, 0, 1);
    sky.run(60);
    expect(plane.loadout).toBe("plain");
  });
});

test("the killed come back away from danger, with two seconds of cover", () => {
  const spawns = [
    { x: 200, y: 200 },
    { x: 1200, y: 200 },
    { x: 2300, y: 1400 },
  ];
  const sky = openSky({ map: { seats: 2, spawns }, roles: { mine: { speed: 0 } } });
  sky.place(1, 250, 250);
  sky.shoot(1, "mine", 2280, 1350, 0);
  const [plane] = sky.world.actors;
  shootDown(sky, 0, 1);
  sky.run(59);
  expect(plane.health).toBe(0);
  sky.run(1);
  expect(plane).toMatchObject({ health: 1, x: 1200, y: 200 });
  sky.run(58);
  shootDown(sky, 0, 1);
  expect(plane.deaths).toBe(1);
  shootDown(sky, 0, 1);
  expect(plane.deaths).toBe(2);
});

test("food drifts each mob round, and gives its power-up and its points once", () => {
  const sky = openSky({
    map: { food: 1 },
    foods: { haste: { tree: [{ buff: "haste" }, { reload: 100 }] } },
    buffs: { haste: { percent: { speed: 50 }, ends: { ms: 5000 } } },
  });
  const [food] = sky.world.food;
  sky.run(179);
  expect([food.toX, food.toY]).not.toEqual([food.x, food.y]);
  const middle = [(food.x + food.toX) / 2, (food.y + food.toY) / 2].map(Math.round);
  const plane = sky.place(0, ...middle);
  sky.place(1, middle[0] + 25, middle[1]);
  sky.hold(0, { keys: 2 });
  expect([sky.world.food, sky.world.actors.map(({ score }) => score), plane.readyAt[1]]).toEqual([[], [10, 0], 180]);
  sky.hold(0, { keys: THRUST });
  expect(plane.x).toBe(middle[0] + 15);
});

test("a hazard zone kills what is in it every 12 seconds, to nobody's credit", () => {
  const sky = openSky({ map: { hazards: [{ x: 100, y: 1550, radius: 80 }] } });
  sky.run(359);
  expect(sky.world.actors[0].health).toBe(1);
  sky.run(1);
  expect(sky.world.actors).toMatchObject([
    { health: 0, score: 0, kills: 0 },
    { health: 1, score: 0 },
  ]);
});

describe("the end", () => {
  const outcomes = (sky) => sky.rules.result(sky.world)?.seats.map(({ outcome }) => outcome);

  test("at the goal, which a team reaches together, and the pay is by score", () => {
    const sky = openSky({
      teams: [0, 1, 0, 1],
      setup: { format: "teams" },
      rules: { goal: { solo: 100, teams: 200 } },
    });
    shootDown(sky, 1, 0);
    shootDown(sky, 2, 0);
    expect([outcomes(sky), sky.world.actors[2].health]).toEqual([undefined, 1]);
    shootDown(sky, 3, 2);
    expect(outcomes(sky)).toEqual(["win", "loss", "win", "loss"]);
    expect(sky.rules.result(sky.world).seats.map(({ spoils }) => spoils)).toEqual([0.2, 0, 0.2, 0]);
    expect(sky.order(0, { type: "loadout", plane: "plain" })).toBe("battle_over");
  });

  test("at the time limit, where equal leaders draw", () => {
    const sky = openSky({ teams: [0, 1, 2], rules: { battleMs: 1000 } });
    shootDown(sky, 2, 0);
    shootDown(sky, 0, 1);
    sky.run(28);
    expect(outcomes(sky)).toEqual(["draw", "draw", "loss"]);
  });

  test("a leaver loses and takes their bullets along, a latecomer plays on, and the last side wins", () => {
    const sky = openSky();
    shootDown(sky, 0, 1);
    sky.shoot(1, "shot", 500, 500, 0);
    sky.order(2, { type: "join", entrant: { name: "Late", team: 2, level: 1 } });
    sky.order(1, { type: "leave" });
    sky.order(0, { type: "drop" });
    expect([outcomes(sky), sky.bullets()]).toEqual([undefined, []]);
    sky.run(70);
    expect(sky.world.actors.map(({ health }) => health)).toEqual([0, 0, 1]);
    sky.order(0, { type: "return" });
    expect(sky.world.actors[0].health).toBe(1);
    sky.order(2, { type: "leave" });
    expect(outcomes(sky)).toEqual(["win", "loss", "loss"]);
  });
});
