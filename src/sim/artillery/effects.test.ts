import { expect, test } from "vitest";
import { startBattle } from "../../../test/support/sim-battle.ts";
import { FLOOR } from "../../../test/support/sim-content.ts";

const NO_CRATER = { radiusX: 0, radiusY: 0 };

test.each([
  ["teleport the caster", { teleport: "caster" }, [840, 900]],
  ["teleport those in the blast", { teleport: "targets" }, [300, 840]],
  ["swap", { swap: "target" }, [900, 300]],
])("an impact can %s", (_, effect, columns) => {
  const battle = startBattle({ shells: { ball: { blast: 70, crater: NO_CRATER, onImpact: [effect] } } });
  battle.cast("shot", battle.lob({ x: 840, y: FLOOR }));
  expect(battle.actors).toMatchObject(columns.map((x) => ({ x: expect.closeTo(x, -1), y: FLOOR })));
});

test("a swap with nobody does nothing", () => {
  const battle = startBattle({ shells: { ball: { onImpact: [{ swap: "target" }] } } });
  battle.cast("shot", battle.lob({ x: 600, y: FLOOR }));
  expect(battle.actors.map(({ x }) => x)).toEqual([300, 900]);
});

test("fire can rain on the targets from above", () => {
  const fire = { shell: "ball", from: "targets", above: 600, angle: 270, power: 10 };
  const battle = startBattle({ skills: { rain: { target: "enemies", tree: [{ fire }] } } });
  battle.cast("rain");
  expect(battle.seen("hurt")).toMatchObject([{ seat: 1 }]);
});

test("dig makes a crater of its own shape", () => {
  const battle = startBattle({ skills: { burrow: { tree: [{ dig: { radiusX: 12, radiusY: 40, below: 30 } }] } } });
  battle.cast("burrow");
  expect(battle.actors[0].y).toBe(FLOOR + 71);
});
