import { describe, expect, test } from "vitest";
import { openSky } from "../../../test/support/barrage.ts";
import { ITS_PLANE } from "./flight.ts";
import { HOOKS, MAX_VOLLEYS } from "./tables.ts";

/** A role whose every hook notes its name. */
const told = (name, role = {}) => ({
  ...role,
  ...Object.fromEntries(HOOKS.map((hook) => [hook, [{ note: `${name} ${hook}` }]])),
});

describe("cancelling", () => {
  test("each loses the hp that the other had, and only the weaker is DEAD", () => {
    const sky = openSky({ roles: { strong: told("strong", { hp: 50 }), weak: told("weak", { hp: 20 }) } });
    sky.shoot(0, "strong", 500, 500, 0);
    sky.shoot(1, "weak", 700, 500, 180);
    sky.run(12);
    expect(sky.bullets()).toMatchObject([{ role: "strong", hp: 30, x: 620 }]);
    expect(sky.said()).toEqual(["strong onCollisionWithEnemy", "weak onCollisionWithEnemy", "weak onDeath"]);
  });

  test("equals are both DEAD, and one's own side passes through", () => {
    const sky = openSky({ teams: [0, 1, 0] });
    for (const [seat, y] of [
      [1, 300],
      [2, 600],
    ]) {
      sky.shoot(0, "shot", 500, y, 0);
      sky.shoot(seat, "shot", 700, y, 180);
    }
    sky.run(15);
    expect(sky.bullets()).toMatchObject([
      { y: 600, hp: 10 },
      { y: 600, hp: 10 },
    ]);
  });

  test("the dead collide no more in the same tick: the earlier touch wins", () => {
    const sky = openSky();
    sky.shoot(0, "shot", 500, 500, 0);
    sky.shoot(1, "shot", 538, 500, 180);
    sky.shoot(1, "shot", 525, 500, 180);
    sky.run(1);
    expect(sky.bullets()).toMatchObject([{ x: 528 }]);
  });

  test("a bullet that is cancelled just before a plane does not kill it", () => {
    const sky = openSky({ roles: { still: { speed: 0 } } });
    sky.place(1, 528, 500);
    sky.shoot(0, "shot", 500, 500, 0);
    sky.shoot(1, "still", 523, 500, 0);
    sky.run(2);
    expect([sky.world.actors[1].health, sky.bullets()]).toEqual([1, []]);
  });
});

test("a bullet that touches an enemy plane kills it and DISAPPEARs, and the rest of its volley flies on", () => {
  const sky = openSky({ roles: { shot: told("shot") } });
  sky.place(1, 700, 500);
  sky.shoot(0, "shot", 500, 500, 0, { bullets: 3, arc: 90 });
  sky.run(25);
  expect(sky.said()).toEqual(["shot onCollisionWithEnemy", "shot onKillEnemy", "shot onDisappear"]);
  expect(sky.notes[1]).toMatchObject({ hit: [1], tick: 18 });
  expect(sky.notes[1].at.x).toBeCloseTo(680, 1);
  expect(sky.bullets()).toHaveLength(2);
  expect(sky.world.actors).toMatchObject([
    { score: 100, kills: 1 },
    { health: 0, deaths: 1 },
  ]);
});

test("the fastest and smallest bullet hits from any angle, and a plane cannot jump through one", () => {
  const range = openSky({ rules: { respawnMs: 0 }, roles: { shot: { speed: 2000, radius: 1 } } });
  for (let angle = 0; angle < 360; angle += 3) {
    const radians = (angle * Math.PI) / 180;
    range.place(1, 1000 + 300 * Math.cos(radians), 800 - 300 * Math.sin(radians));
    range.shoot(0, "shot", 1000, 800, angle);
    range.run(6);
  }
  expect(range.world.actors[1].deaths).toBe(120);
  const sky = openSky({ roles: { still: { speed: 0 } } });
  const plane = sky.place(1, 470, 500);
  sky.shoot(0, "still", 500, 500, 0);
  plane.x = 530;
  sky.run(1);
  expect(plane.health).toBe(0);
});

describe("DISAPPEARing", () => {
  test("at its range, measured straight from where it started and not along its path", () => {
    const wave = { path: { wave: { width: 200, ms: 500 } }, range: 705 };
    const sky = openSky({ roles: { shot: told("shot", { range: 705 }), wave: told("wave", wave) } });
    sky.shoot(0, "shot", 500, 300, 0);
    sky.shoot(0, "wave", 500, 900, 0);
    sky.run(80);
    const [first, second] = sky.notes;
    expect(sky.said().sort()).toEqual(["shot onDisappear", "wave onDisappear"]);
    for (const { text, at } of [first, second]) {
      expect(Math.abs(Math.hypot(at.x - 500, at.y - (text.startsWith("shot") ? 300 : 900)) - 705)).toBeLessThan(2);
    }
  });

  test("what lies past its range is safe, even within its last tick", () => {
    const sky = openSky({ roles: { shot: { range: 702 } } });
    const plane = sky.place(1, 1226, 500);
    sky.shoot(0, "shot", 500, 500, 0);
    sky.run(80);
    expect(plane.deaths).toBe(0);
  });

  test("when its time is up", () => {
    const sky = openSky({ roles: { shot: told("shot", { speed: 0 }) } });
    sky.shoot(0, "shot", 500, 500, 0);
    sky.run(301);
    expect(sky.notes).toMatchObject([{ text: "shot onDisappear", tick: 300 }]);
  });

  test.each([
    [0, 90, { x: 1000, y: 0 }],
    [1, 0, { x: 2560, y: 800 }],
    [2, 270, { x: 1000, y: 1600 }],
    [3, 180, { x: 0, y: 800 }],
  ])("at wall %i", (wall, angle, at) => {
    const sky = openSky({ roles: { shot: told("shot", { range: 3000, speed: 310 }) } });
    sky.shoot(0, "shot", 1000, 800, angle);
    sky.run(160);
    expect(sky.notes).toMatchObject([{ text: "shot onCollisionWithWall", wall }, { text: "shot onDisappear" }]);
    expect(sky.notes[0].at).toEqual({ x: expect.closeTo(at.x, 1), y: expect.closeTo(at.y, 1) });
    expect(sky.bullets()).toEqual([]);
  });
});

describe("following", () => {
  const family = () => ({
    father: told("father", { range: 200, hp: 10, followers: [{ role: "child", turn: 90 }] }),
    child: told("child", { range: 20, followers: [{ role: "grandchild", turn: 90 }] }),
    grandchild: told("grandchild", { speed: 150, range: 20 }),
  });
  const ends = (sky) => sky.said().filter((text) => /Death|Disappear/.test(text));

  test("three generations add up their motions, and only the first has a range", () => {
    const sky = openSky({ roles: family() });
    sky.shoot(0, "father", 500, 800, 0);
    sky.run(10);
    expect(sky.bullets()).toMatchObject([
      { x: 600, y: 800 },
      { x: 600, y: 700 },
      { x: 550, y: 700 },
    ]);
    sky.run(10);
    expect(ends(sky)).toEqual(["father onDisappear", "child onDisappear", "grandchild onDisappear"]);
    expect(sky.bullets()).toEqual([]);
  });

  test.each([
    [{ x: 600, y: 800 }, ["father", "child", "grandchild"]],
    [{ x: 600, y: 700 }, ["child", "grandchild"]],
    [{ x: 550, y: 700 }, ["grandchild"]],
  ])("the DEAD take their descendants along, and no ancestor", ({ x, y }, dead) => {
    const sky = openSky({ roles: { ...family(), mine: { speed: 0, radius: 1 } } });
    sky.shoot(0, "father", 500, 800, 0);
    sky.shoot(1, "mine", x, y, 0);
    sky.run(12);
    expect(ends(sky)).toEqual(dead.map((name) => `${name} onDeath`));
    expect(sky.bullets()).toHaveLength(3 - dead.length);
  });

  test("a plane's followers move with it, and are DEAD when it is", () => {
    const sky = openSky({ roles: { guard: told("guard", { speed: 30 }) } });
    sky.place(0, 500, 500);
    sky.shoot(0, "guard", 500, 500, 90, { father: ITS_PLANE });
    sky.hold(0, { keys: 16 }, 40);
    expect(sky.bullets()).toMatchObject([{ x: 900, y: 460 }]);
    sky.shoot(1, "shot", 900, 530, 90);
    sky.run(2);
    expect([sky.said(), sky.bullets()]).toEqual([["guard onDeath"], []]);
  });

  test("a hook can give its bullet a follower, unless the bullet has ended", () => {
    const adopt = [{ fire: { role: "still", follow: "bullet" } }];
    const roles = { still: { speed: 0 }, tough: { hp: 30, onCollisionWithEnemy: adopt, onDisappear: adopt } };
    const sky = openSky({ roles });
    sky.shoot(0, "tough", 500, 500, 0);
    sky.shoot(1, "still", 600, 500, 0);
    sky.run(20);
    expect(sky.bullets()).toMatchObject([
      { role: "tough", x: 700 },
      { role: "still", x: 700, seat: 0 },
    ]);
    sky.run(75);
    expect(sky.bullets()).toEqual([]);
  });
});

describe("hooks", () => {
  test("family counts once, on coming into touch, for bullets and planes", () => {
    const sky = openSky({ teams: [0, 1, 0], roles: { shot: told("shot"), still: { speed: 0 } } });
    sky.place(0, 500, 500);
    sky.place(2, 800, 500);
    sky.shoot(0, "shot", 500, 500, 0, { bullets: 2 });
    sky.shoot(2, "still", 600, 500, 0);
    sky.run(40);
    const text = "shot onCollisionWithFamily";
    expect(sky.notes).toMatchObject([
      { text, hit: [], tick: 8 },
      { text, hit: [2], tick: 28 },
    ]);
    expect(sky.world.actors[2].health).toBe(1);
  });

  test("a bounce is data, and can ask for its wall", () => {
    const bounce = { if: { test: { wall: [0, 1] }, then: [{ fire: { role: "shot", aim: "bounce" } }] } };
    const sky = openSky({ roles: { ball: { onCollisionWithWall: [bounce] } } });
    sky.shoot(0, "ball", 500, 50, 60);
    sky.shoot(0, "ball", 2500, 800, 30);
    sky.shoot(0, "ball", 50, 800, 180);
    sky.run(8);
    expect(sky.world.volleys.slice(3)).toMatchObject([
      { angle: 300, x: 529, y: 0 },
      { angle: 150, x: 2560, y: 765 },
    ]);
    expect(sky.bullets()).toHaveLength(2);
  });

  test.each([
    [8, "bullets", 300],
    [1, "volleys", MAX_VOLLEYS / 8],
  ])("splitting in %i cannot pass the cap, nor use another's share", (bullets, used, share) => {
    const split = [{ fire: { role: "cell", bullets } }, { fire: { role: "cell", bullets } }];
    const sky = openSky({ roles: { cell: { speed: 0, lifeMs: 100, onDisappear: split }, seed: { speed: 0 } } });
    let most = 0;
    for (let tick = 0; tick < 60; tick++) {
      if (tick < 3) sky.shoot(0, "cell", 500, 500, 0);
      sky.run(1);
      most = Math.max(most, sky.world.actors[0][used]);
      expect(sky.bullets().length).toBeLessThanOrEqual(300);
    }
    expect(most).toBeGreaterThan(share / 2);
    expect(most).toBeLessThanOrEqual(share);
    for (let volley = 0; volley < 7; volley++) sky.shoot(1, "seed", 2000, 500, 0, { bullets: 50 });
    expect(sky.bullets().filter(({ seat }) => seat === 1)).toHaveLength(300);
  });
});
