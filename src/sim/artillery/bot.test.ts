import { expect, test } from "vitest";
import { count } from "../../../test/support/counts.ts";
import { createBattle } from "../../../test/support/sim-battle.ts";
import { artilleryContent, FLOOR, HILLS, paintMap, setupOf } from "../../../test/support/sim-content.ts";
import { range } from "../../../test/support/sim-property.ts";
import { playOn } from "../core/play.ts";
import { artillery } from "./mode.ts";

const DUELS = count(40, 1000);

/** Plays duels in wind, and counts what happened in them all. */
function duels(bots, tables, duels = DUELS) {
  const rules = artillery().rules(artilleryContent(tables));
  const tally = { wins: 0, turns: 0, casts: 0, hits: 0, selfHurts: 0, walkedOff: 0, walks: 0 };
  for (const seed of range(duels)) {
    const world = rules.create(
      setupOf(
        bots.map((bot) => ({ bot, agility: 1, atk: 200 })),
        { seed, wind: 0.1 },
      ),
    );
    playOn(rules, world, [], undefined, ({ type, seat }) => {
      if (type === "cast") tally.casts++;
      if (type === "cast" && world.turn.walkedTicks > 0) tally.walks++;
      if (type === "hurt" && seat === world.turn.seat) tally.selfHurts++;
      if (type === "fall" && world.phase === "aim") tally.walkedOff++;
    });
    // The water ends a battle at the start of a turn that nobody plays.
    tally.turns += world.turns - (world.turns > 30 && world.turn.waves === 0 ? 1 : 0);
    tally.hits += world.actors[0].hits + world.actors[1].hits;
    if (rules.result(world).seats[0].outcome === "win") tally.wins++;
  }
  return tally;
}

test.each([
  ["hard", "normal"],
  ["normal", "easy"],
])("%s beats %s", (...bots) => {
  expect(duels(bots, { map: HILLS }).wins / DUELS).toBeGreaterThan(0.65);
});

/** Narrow ledges over an abyss, too far apart for any shot. */
const OUT_OF_RANGE = {
  map: paintMap((x, y) => y >= FLOOR && x % 200 > 20 && x % 200 < 180, [[300], [900]]),
  rules: { physics: { gravity: 0.98, mass: 2, drag: 0.05, topSpeed: 20 } },
  shells: { ball: { crater: { radiusX: 0, radiusY: 0 } } },
};

test.each(["easy", "hard"])("%s rarely hurts itself, and fires in every turn", (bot) => {
  const { turns, casts, selfHurts } = duels([bot, bot], { map: HILLS });
  expect(casts).toBe(turns);
  expect(selfHurts / casts).toBeLessThan(0.03);
});

test("without a clear shot they walk, but never off a ledge", () => {
  const { walks, walkedOff } = duels(["hard", "easy"], OUT_OF_RANGE, 10);
  expect(walks).toBeGreaterThan(200);
  expect(walkedOff).toBe(0);
});

test.each([{ map: HILLS }, OUT_OF_RANGE])("they fire in every turn, however short its timers are", (tables) => {
  const rules = { ...tables.rules, aimMs: 1000, chargeMs: 1000 };
  const { turns, casts } = duels(["easy", "hard"], { ...tables, rules }, 5);
  expect(casts).toBe(turns);
});

test.each([0.03, 0.3, 3])("they hit under a gravity of %d", (gravity) => {
  const physics = { gravity, mass: 2, drag: 0.005, topSpeed: 60 };
  const battle = createBattle({ fighters: [{ bot: "hard" }, { bot: "hard" }], rules: { physics } });
  const { shots, hits } = battle.finish().seats[0].stats;
  expect(hits / shots).toBeGreaterThan(0.7);
});

test("they use a skill only when its advice holds, and an ultimate as soon as they can", () => {
  const skills = {
    never: { target: "self", botWhen: { random: 0 }, tree: [] },
    ultimate: { anger: 30, tree: [{ fire: { shell: "ball" } }] },
  };
  const battle = createBattle({ fighters: [{ bot: "hard" }, { bot: "hard" }], skills });
  battle.finish();
  expect(new Set(battle.seen("cast").map(({ skill }) => skill))).toEqual(new Set(["shot", "ultimate"]));
});
