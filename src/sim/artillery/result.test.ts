import { expect, test } from "vitest";
import { createBattle, startBattle } from "../../../test/support/sim-battle.ts";
import { FLOOR, paintMap } from "../../../test/support/sim-content.ts";

const map = paintMap((_, y) => y >= FLOOR);
const hurt = (amount) => ({ hurt: { amount } });
const outcomes = (battle) => battle.finish().seats.map(({ outcome }) => outcome);

test("the last team standing wins, and each sees hits and damage", () => {
  const battle = startBattle({ fighters: [{ atk: 5000 }, {}] });
  battle.cast("shot", { angle: 135, power: 100 });
  battle.nextTurn();
  battle.pass();
  expect(battle.rules.result(battle.world)).toBeUndefined();
  battle.cast("shot", battle.lob({ x: 900, y: FLOOR - 15 }));
  expect(battle.finish()).toEqual({
    ticks: battle.seen("impact")[0].tick,
    seats: [
      { outcome: "win", quit: false, taken: [0, 1], spent: {}, stats: { shots: 2, hits: 1, damage: 1000 } },
      { outcome: "loss", quit: false, taken: [0, 0], spent: {}, stats: { shots: 0, hits: 0, damage: 0 } },
    ],
  });
});

test("both falling to one shot is a draw, even some ticks apart", () => {
  const tree = [hurt(1000), { delay: 900 }, { pickTarget: { from: "self" } }, hurt(1000)];
  const battle = startBattle({ skills: { doom: { target: "enemies", tree } } });
  battle.cast("doom");
  expect(outcomes(battle)).toEqual(["draw", "draw"]);
});

test("healing makes nobody worth more than all of their health, and one's own side is worth nothing", () => {
  const tree = [
    { pickTarget: { from: "area", radius: 2000 } },
    { repeat: { times: 3, do: [hurt(600), { heal: { percent: 100 } }] } },
  ];
  const battle = startBattle({ map, fighters: [{}, {}, {}], skills: { torment: { tree } } });
  battle.cast("torment");
  battle.order(1, { type: "surrender" });
  expect(battle.finish().seats.map(({ taken }) => taken.join())).toEqual(["0,1,0", "0,0,0", "0,0,0"]);
});

test("the winners share what was left of one who surrenders", () => {
  const battle = startBattle({
    map,
    fighters: [{}, {}, {}],
    skills: { jab: { target: "enemies", tree: [hurt(500)] } },
  });
  battle.cast("jab");
  battle.order(1, { type: "surrender" });
  expect(battle.finish().seats).toMatchObject([
    { outcome: "win", taken: [0, 0.75, 0] },
    { outcome: "loss", quit: true },
    { outcome: "win", taken: [0, 0.25, 0] },
  ]);
});

test("quitting is a loss, even if one's team goes on to win", () => {
  const battle = startBattle({ map, fighters: [{}, {}, {}] });
  for (const seat of [0, 1]) battle.order(seat, { type: "leave" });
  expect(outcomes(battle)).toEqual(["loss", "loss", "win"]);
});

test("leaving after one has fallen is not quitting", () => {
  const battle = startBattle({ map, fighters: [{}, {}, {}], skills: { perish: { tree: [hurt(1000)] } } });
  battle.cast("perish");
  for (const seat of [0, 1]) battle.order(seat, { type: "leave" });
  expect(battle.finish().seats[0]).toMatchObject({ outcome: "win", quit: false });
});

test("leaving while it loads ends a duel at once", () => {
  const battle = createBattle();
  battle.order(0, { type: "leave" });
  expect([outcomes(battle), battle.world.tick]).toEqual([["loss", "win"], 1]);
});
