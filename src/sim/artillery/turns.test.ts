import { describe, expect, test } from "vitest";
import { createBattle, startBattle } from "../../../test/support/sim-battle.ts";
import { FLOOR, paintMap } from "../../../test/support/sim-content.ts";
import { range } from "../../../test/support/sim-property.ts";

const map = paintMap((_, y) => y >= FLOOR);
const seatsOf = (battle, turns) => [battle.world.turn.seat, ...range(turns - 1).map(battle.pass)];

/** How long the present phase lasts if nobody acts. */
function lasts(battle) {
  const { phase, since } = battle.world;
  battle.until(() => battle.world.phase !== phase);
  return battle.world.tick - since;
}

describe("the start", () => {
  test("no two players share a spawn point, and the seed deals them", () => {
    const deals = range(20).map((seed) => createBattle({ map, seed, fighters: range(8).map(() => ({})) }).actors);
    for (const actors of deals) {
      expect(new Set(actors.map(({ x }) => x)).size).toBe(8);
      expect(actors.filter(({ x, y, team }) => y !== FLOOR || x > 600 !== (team === 1))).toEqual([]);
    }
    expect(new Set(deals.map(([{ x }]) => x)).size).toBe(4);
  });

  test("it waits for everyone to load, and progress never goes back", () => {
    const battle = createBattle();
    for (const [seat, percent] of [
      [0, 100],
      [1, 60],
      [1, 40],
    ])
      battle.order(seat, { type: "load", percent });
    expect(battle.run(100)).toMatchObject({ phase: "loading", actors: [{ loaded: 100 }, { loaded: 60 }] });
    battle.order(1, { type: "load", percent: 100 });
    expect(battle.world.phase).toBe("pause");
  });

  test("but for 20 s at most", () => {
    expect(lasts(createBattle())).toBe(600);
  });
});

describe("a round", () => {
  test.each([
    ["the most agile opens", [0, 1], [5, 9], [1, 0, 1, 0]],
    ["teams alternate, each by agility", [0, 0, 1, 1], [8, 9, 1, 2], [1, 3, 0, 2, 1]],
    ["the larger team plays its rest", [0, 1, 1, 1], [5, 3, 9, 4], [2, 0, 3, 1, 2]],
  ])("%s", (_, teams, agilities, seats) => {
    const fighters = teams.map((team, seat) => ({ team, agility: agilities[seat] }));
    expect(seatsOf(startBattle({ map, fighters }), seats.length)).toEqual(seats);
  });

  test("a tie of agility favours no seat", () => {
    const fighters = [{ agility: 5 }, { agility: 5 }];
    expect(new Set(range(12).map((seed) => startBattle({ fighters, seed }).world.turn.seat)).size).toBe(2);
  });

  test("the fallen are left out", () => {
    const battle = startBattle({ map, fighters: [{}, {}, {}, {}] });
    battle.order(1, { type: "surrender" });
    expect(seatsOf(battle, 6)).toEqual([0, 2, 3, 0, 3, 2]);
  });

  test("an extra turn comes once a round", () => {
    expect(seatsOf(startBattle({ fighters: [{ extraTurn: 100 }, {}] }), 6)).toEqual([0, 0, 1, 0, 0, 1]);
  });

  test("the wind changes each round, within the weather's range", () => {
    const battle = startBattle({ wind: 0.002, rules: { water: { afterTurns: 999, risePerTurn: 1 } } });
    const winds = range(60).map(() => {
      const { wind } = battle.world;
      battle.pass();
      expect(battle.world.wind).toBe(wind);
      battle.pass();
      return wind;
    });
    expect(new Set(winds)).toEqual(new Set([-2, -1, 0, 1, 2]));
  });
});

describe("a turn", () => {
  test("has 12 s to aim, and the next follows 2 s later", () => {
    const battle = startBattle();
    expect([lasts(battle), lasts(battle), battle.world.turn.seat]).toEqual([360, 60, 1]);
  });

  test("has 6 s to fire, from when charging starts", () => {
    const battle = startBattle();
    battle.run(350);
    battle.act({ type: "charge" });
    expect([lasts(battle), battle.nextTurn(), battle.seen("cast")]).toEqual([180, 1, []]);
  });

  test("is still there, with its strength, for one who drops and is back in time", () => {
    const battle = startBattle();
    battle.act({ type: "walk", direction: 1 });
    battle.run(9);
    const { deadline } = battle.world;
    battle.act({ type: "drop" });
    expect(battle.run(200).actors[0].connected).toBe(false);
    battle.act({ type: "return" });
    expect(battle.world).toMatchObject({ phase: "aim", turns: 1, deadline });
    expect(battle.actors[0]).toMatchObject({ x: 320, strength: 95, connected: true });
  });

  test("passes once for one who is back too late", () => {
    const battle = startBattle();
    battle.act({ type: "drop" });
    battle.nextTurn();
    battle.order(0, { type: "return" });
    expect(seatsOf(battle, 3)).toEqual([1, 0, 1]);
  });

  test("goes to a bot after three misses in a row, until the player acts", () => {
    const battle = startBattle({ fighters: [{}, { hp: 9999 }] });
    const round = () => {
      battle.nextTurn();
      battle.pass();
      return battle.seen("cast").length;
    };
    range(2).map(round);
    battle.act({ type: "aim", angle: 50 });
    expect(range(5).map(round)).toEqual([0, 0, 0, 1, 2]);
    battle.act({ type: "load", percent: 100 });
    expect(round()).toBe(3);
    battle.act({ type: "aim", angle: 50 });
    expect([round(), battle.actors[0].standIn]).toEqual([3, false]);
  });
});

describe("buffs count turns", () => {
  const casting = (target, buff) => {
    const battle = startBattle({ skills: { give: { target, tree: [{ buff: "it" }] } }, buffs: { it: buff } });
    battle.cast("give");
    battle.nextTurn();
    return battle;
  };

  test("a stun for two rounds takes two turns, which are not missed", () => {
    const battle = casting("enemies", { stuns: true, ends: { rounds: 2 } });
    expect([seatsOf(battle, 3), battle.seen("stunned").length, battle.actors[1].missedTurns]).toEqual([
      [0, 0, 1],
      2,
      0,
    ]);
  });

  test("one's own buff outlives the turn that gave it", () => {
    const battle = casting("self", { ends: { rounds: 1 } });
    expect([battle.pass(), battle.actors[0].buffs.length, battle.pass(), battle.actors[0].buffs.length]).toEqual([
      0, 1, 1, 0,
    ]);
  });

  test("their triggers run around the holder's turn, and each round", () => {
    const hurt = (amount) => [{ delay: 500 }, { hurt: { amount } }];
    const on = { beforeTurn: hurt(1), afterTurn: hurt(2), onFight: hurt(3), removed: hurt(4) };
    const battle = casting("enemies", { ends: { rounds: 2 }, on });
    seatsOf(battle, 7);
    expect(battle.seen("hurt").map(({ amount }) => amount)).toEqual([1, 2, 3, 1, 2, 4]);
  });
});

describe("the water", () => {
  test("rises after 30 turns, and the lower one drowns first", () => {
    const battle = startBattle({ map: paintMap((x, y) => y >= (x < 600 ? 300 : FLOOR)) });
    seatsOf(battle, 30);
    expect(battle.world.water).toBe(600);
    battle.pass();
    expect(battle.world.water).toBe(560);
    while (battle.world.phase !== "over") battle.pass();
    expect(battle.finish().seats).toMatchObject([{ outcome: "win", taken: [0, 1] }, { outcome: "loss" }]);
  });

  test("ends a battle in which nobody ever acts or can be hurt", () => {
    const battle = createBattle({ skills: { shot: { tree: [] } } });
    expect(battle.finish().seats.map(({ outcome }) => outcome)).toEqual(["draw", "draw"]);
    expect(battle.world.turns).toBe(36);
  });
});
