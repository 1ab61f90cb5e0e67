import { expect, test } from "vitest";
import { startBattle } from "../../../test/support/sim-battle.ts";
import { FLOOR, paintMap } from "../../../test/support/sim-content.ts";
import { range } from "../../../test/support/sim-property.ts";
import { MAX_SHELLS } from "./shells.ts";

const firing = (fire) => ({ skills: { shot: { tree: [{ fire: { shell: "ball", ...fire } }] } } });
const lost = (battle) => battle.actors.map(({ health, attributes }) => attributes.hp - health);

test("a lob through wind hurts whom it hits", () => {
  const battle = startBattle({ wind: 0.2 });
  battle.cast("shot", battle.lob({ x: 900, y: FLOOR - 15 }));
  expect(battle.world.wind).not.toBe(0);
  expect(lost(battle)).toEqual([0, expect.toSatisfy((amount) => amount >= 90 && amount <= 110)]);
});

test("a miss digs where it lands", () => {
  const battle = startBattle();
  battle.cast("shot", battle.lob({ x: 600, y: FLOOR }));
  expect(battle.world.craters).toEqual([{ x: expect.closeTo(600, -1), y: FLOOR - 2, radiusX: 28, radiusY: 22 }]);
  expect(lost(battle)).toEqual([0, 0]);
});

test("a shell that outlasts the turn's patience is taken away", () => {
  const battle = startBattle({ rules: { resolveMs: 1000 } });
  battle.cast("shot", { angle: 90, power: 100 });
  expect([battle.world.shells, battle.nextTurn(), battle.seen("impact")]).toEqual([[], 1, []]);
});

test.each([
  ["left", 135, 100, 0],
  ["right", 40, 100, 0],
  ["bottom", 45, 30, 0],
  ["top", 89, 100, 1],
])("past the %s edge", (_, angle, power, impacts) => {
  const battle = startBattle({ map: paintMap((x, y) => y >= FLOOR && (x < 420 || x > 800), [[300], [900]]) });
  battle.act({ type: "fire", angle, power });
  battle.run(100);
  expect([battle.seen("impact").length, battle.world.shells]).toEqual([impacts, []]);
});

test("a shell leaves its shooter unharmed, and hits them when it comes back", () => {
  const battle = startBattle({ shells: { ball: { blast: 0 } } });
  battle.cast("shot", { angle: 90, power: 50 });
  expect(battle.seen("impact")).toMatchObject([{ x: 300, y: FLOOR - 36 }]);
  expect(battle.seen("hurt")).toMatchObject([{ seat: 0 }]);
});

test("a shot is waves of fans around the aim, and each impact names its wave, bullet and tick", () => {
  const battle = startBattle(firing({ waves: 2, gap: 100, bullets: 3, spread: 5 }));
  battle.act({ type: "fire", angle: 60, power: 40 });
  const start = battle.world.tick;
  const shells = battle.run(3).shells.map((shell) => ({ ...shell }));
  expect(shells.map(({ wave, bullet, angle, tick }) => [wave, bullet, angle, tick - start].join())).toEqual(
    "0,0,55,0 0,1,60,0 0,2,65,0 1,0,55,3 1,1,60,3 1,2,65,3".split(" "),
  );
  for (const { id, wave, bullet } of shells) {
    battle.until(() => battle.world.shells.every((shell) => shell.id !== id));
    const impact = battle.seen("impact").find(({ shell }) => shell === id);
    expect(impact).toMatchObject({ kind: "ball", wave, bullet });
    expect(impact.tick).toBeGreaterThan(start + 20);
  }
});

test("later waves meet the craters of earlier ones", () => {
  const battle = startBattle(firing({ waves: 3 }));
  battle.cast("shot", battle.lob({ x: 600, y: FLOOR }, 70));
  const [first, second, third] = battle.seen("impact").map(({ y }) => y);
  expect(Math.min(second - first, third - second)).toBeGreaterThan(15);
});

test("when the first bullet of a volley hits, the others fly on", () => {
  const battle = startBattle(firing({ bullets: 3, spread: 20 }));
  battle.act({ type: "fire", angle: 40, power: 40 });
  battle.until(() => battle.seen("impact").length > 0);
  expect(battle.seen("impact")).toMatchObject([{ bullet: 0, tick: battle.world.tick }]);
  expect(battle.world.shells.map(({ bullet }) => bullet)).toEqual([1, 2]);
  battle.nextTurn();
  expect(battle.seen("impact")).toHaveLength(3);
});

test("a blast hurts each one in reach once, less with distance, allies and shooter included", () => {
  const fighters = [{ atk: 10_000 }, {}, {}, {}].map((fighter) => ({ ...fighter, hp: 100_000 }));
  const battle = startBattle({
    fighters,
    map: paintMap((_, y) => y >= FLOOR),
    shells: { ball: { blast: 100, falloff: 80 } },
  });
  for (const [seat, x] of [300, 360, 190, 411].entries()) battle.actors[seat].x = x;
  battle.cast("shot", { angle: 270, power: 10 });
  expect(battle.seen("hurt").map(({ seat }) => seat)).toEqual([0, 1, 2]);
  for (const [seat, full] of [10_000, 6000, 2000].entries()) {
    expect(Math.abs(lost(battle)[seat] / full - 1)).toBeLessThan(0.101);
  }
  expect(battle.actors[0]).toMatchObject({ shots: 1, hits: 1, damage: lost(battle)[1] });
});

test("a shell's own tree runs where it lands, on those in the blast", () => {
  const onImpact = [{ buff: "wet" }, { fire: { shell: "drop", angle: 90, power: 30 } }];
  const battle = startBattle({ shells: { ball: { damage: 0, onImpact }, drop: {} }, buffs: { wet: { ends: {} } } });
  battle.act({ type: "fire", ...battle.lob({ x: 860, y: FLOOR }) });
  battle.until(() => battle.seen("impact").length > 0);
  const [{ x, y }] = battle.seen("impact");
  expect(battle.world.shells).toMatchObject([{ kind: "drop", x, y }]);
  expect(battle.actors).toMatchObject([{ buffs: [] }, { health: 1000, buffs: [{ id: "wet" }] }]);
});

test("an impact lies in the open, however flat the shell came in", () => {
  const crater = { radiusX: 0, radiusY: 0 };
  const battle = startBattle({ ...firing({ bullets: 40, spread: 0.1 }), shells: { ball: { damage: 0, crater } } });
  battle.cast("shot", { angle: 0, power: 100 });
  expect(battle.seen("impact").map(({ y }) => y)).toEqual(range(40).map(() => FLOOR - 1));
});

test("shells in the air are bounded", () => {
  const battle = startBattle(firing({ waves: 20, gap: 0, bullets: MAX_SHELLS }));
  battle.act({ type: "fire", angle: 90, power: 50 });
  expect(battle.world.shells).toHaveLength(MAX_SHELLS);
});
