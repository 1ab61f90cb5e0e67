import { expect, test } from "vitest";
import { artilleryContent, FLAT, FLOOR, paintMap } from "../../../test/support/sim-content.ts";
import { artillery } from "./mode.ts";

const mode = artillery();
const problemsOf = (tables) =>
  mode.check(artilleryContent(tables, mode)).map(({ path, message }) => [path.join("."), message]);
const firing = (shell) => ({ onImpact: [{ fire: { shell } }] });
const spawning = (x, y, { image } = FLAT) => ({ map: { image, spawns: [[{ x: 300, y: 0 }], [{ x, y }]] } });
const SPAWN = "maps.field.spawns.1.0";
const roofed = (row) => paintMap((x, y) => y >= FLOOR || (x > 600 && y === row));

test.each([
  ["a shell that splits into itself", { shells: { ball: firing("ball") } }, "shells.ball.onImpact", "without end"],
  [
    "a shell and a buff that start each other",
    {
      shells: { ball: { onImpact: [{ buff: "mine" }] } },
      buffs: { mine: { ends: {}, on: { applied: [{ fire: { shell: "ball" } }] } } },
    },
    "shells.ball.onImpact",
    "buffs.mine.on.applied",
  ],
  [
    "an endless skill",
    { skills: { shot: { tree: [{ repeat: { do: [{ delay: 99 }] } }] } } },
    "skills.shot.tree",
    "longer",
  ],
  ["a buff on a timer", { buffs: { brief: { ends: { ms: 500 } } } }, "buffs.brief.ends.ms", "counts turns"],
  ["a spawn point in the ground", spawning(900, 450), SPAWN, "y: 399"],
  ["one outside the image", spawning(1200, 0), SPAWN, "outside"],
  ["one above another", spawning(300, 50), SPAWN, "same place"],
  [
    "one over nothing",
    spawning(
      900,
      0,
      paintMap((x, y) => x < 600 && y >= FLOOR),
    ),
    SPAWN,
    "no ground",
  ],
  ["one under a thin, low ceiling", spawning(900, FLOOR - 1, roofed(FLOOR - 10)), SPAWN, "ceiling"],
])("%s is found", (_, tables, path, message) => {
  expect(problemsOf(tables)).toEqual([[path, expect.stringContaining(message)]]);
});

test("a shell that splits twice is fine, and so is a cave", () => {
  const shells = { ball: firing("half"), half: firing("quarter"), quarter: {} };
  expect(problemsOf({ shells, ...spawning(900, FLOOR - 1, roofed(FLOOR - 40)) })).toEqual([]);
});
