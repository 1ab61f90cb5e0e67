import { expect, test } from "vitest";
import { barrageContent, bulletsOf, openSky } from "../../../test/support/barrage.ts";
import { orders, PINNED_HASH, pinnedHash, rules, setup } from "../../../test/support/barrage-pinned.ts";
import { count } from "../../../test/support/counts.ts";
import { loadShipped } from "../../../test/support/shipped.ts";
import { range } from "../../../test/support/sim-property.ts";
import { contentOf } from "../../progress/content.ts";
import { decodeWorld, encodeWorld, hashWorld } from "../core/codec.ts";
import { playOn } from "../core/play.ts";
import { between, createRandom } from "../core/random.ts";
import { barrage } from "./mode.ts";
import { BULLET_LISTS } from "./world.ts";

test("the pinned battle has its hash, also when restored from a checkpoint every second", () => {
  expect(pinnedHash()).toBe(PINNED_HASH);
  let world = rules.create(setup);
  while (!world.over) world = decodeWorld(encodeWorld(playOn(rules, world, orders, world.tick + 30)));
  expect(hashWorld(world)).toBe(PINNED_HASH);
  expect(world.actors.reduce((sum, { kills }) => sum + kills, 0)).toBeGreaterThan(2);
});

test("outcomes do not depend on the order in which bullets are stored", () => {
  for (const seed of range(count(1, 30))) {
    const random = createRandom(String(seed));
    const [plain, stirred] = range(2).map(() => rules.create({ ...setup, seed: String(seed) }));
    while (!plain.over) {
      const { bullets } = stirred;
      for (let at = 1; at < bullets.count; at++) {
        const other = between(random, 0, at);
        for (const name of BULLET_LISTS)
          [bullets[name][at], bullets[name][other]] = [bullets[name][other], bullets[name][at]];
      }
      for (const world of [plain, stirred]) playOn(rules, world, orders, world.tick + 3);
    }
    expect({ ...stirred, bullets: bulletsOf(stirred) }).toEqual({ ...plain, bullets: bulletsOf(plain) });
  }
});

test("a bot dodges what would kill a plane that stood still, and shoots that one down", () => {
  const deaths = [undefined, "hard"].map((bot) => {
    const sky = openSky({ setup: { bot }, skills: { a: { cooldown: 1000, tree: [] } } });
    sky.world.actors[1].bot = null;
    const plane = sky.place(0, 1280, 800);
    for (let shot = 0; shot < 12; shot++) {
      sky.shoot(1, "shot", plane.x - 200, plane.y, 0, { bullets: 3, arc: 40 });
      sky.run(25);
    }
    return plane.deaths;
  });
  expect(deaths[0]).toBeGreaterThan(1);
  expect(deaths[1]).toBe(0);

  const sky = openSky({ setup: { bot: "hard" } });
  sky.world.actors[1].bot = null;
  sky.place(1, 2000, 400);
  sky.run(600);
  expect(sky.world.actors[0].kills).toBeGreaterThan(0);
});

test("on the shipped arenas bots finish their battles, use every skill, and the hard beat the easy", async () => {
  const mode = barrage();
  const shipped = contentOf(await loadShipped(), mode);
  const shippedRules = mode.rules({ ...shipped, rules: { ...shipped.rules, battleMs: count(20_000, 180_000) } });
  const used = new Set();
  const scores = [0, 0];
  for (const index of range(count(3, 60))) {
    const entrants = range(8).map((seat) => ({ name: "", team: seat % 2, level: 1, bot: seat % 2 ? "hard" : "easy" }));
    const map = Object.keys(shipped.maps)[index % 3];
    const world = shippedRules.create({ map, format: "teams", seed: String(index), wind: 0, entrants });
    playOn(shippedRules, world, [], 6000, (event) => event.type === "cast" && used.add(event.skill));
    for (const [seat, { stats }] of shippedRules.result(world).seats.entries()) scores[seat % 2] += stats.score;
  }
  expect([...used].sort()).toEqual(Object.keys(shipped.skills).sort());
  expect(scores[1]).toBeGreaterThan(1.5 * scores[0]);
});

test.each([
  [{}, []],
  [{ skills: { a: { anger: 5, tree: [] } } }, ["skills.a.anger"]],
  [
    { roles: { hen: { followers: [{ role: "egg" }] }, egg: { followers: [{ role: "hen" }] } } },
    ["roles.hen.followers", "roles.egg.followers"],
  ],
  [
    {
      map: {
        spawns: [
          { x: 5, y: 5 },
          { x: 5, y: 5 },
        ],
      },
    },
    ["maps.sky.spawns", "maps.sky.spawns.1"],
  ],
  [{ map: { blocks: [{ x: 130, y: 110, radius: 20 }] } }, ["maps.sky.spawns.0"]],
  [{ map: { hazards: [{ x: 3000, y: 0, radius: 20 }] } }, ["maps.sky.hazards.0"]],
])("the check of %j finds %j", (raw, paths) => {
  expect(
    barrage()
      .check(barrageContent(raw))
      .map(({ path }) => path.join(".")),
  ).toEqual(paths);
});
