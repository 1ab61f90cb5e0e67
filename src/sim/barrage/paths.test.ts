import { expect, test } from "vitest";
import { openSky } from "../../../test/support/barrage.ts";
import { definePath, z } from "../index.ts";
import { barrage } from "./mode.ts";

const near = (x, y) => [{ x: expect.closeTo(1000 + x, 1), y: expect.closeTo(800 + y, 1) }];

// Each is fired to the right at 300 px/s.
test.each([
  [{ straight: {} }, 30, 300, 0],
  [{ burst: { speed: 900, ms: 500 } }, 30, 300 + 300 * (1 - Math.exp(-2)), 0],
  [{ wait: { ms: 1000, distance: 80 } }, 15, 80, 0],
  [{ wait: { ms: 1000, distance: 80 } }, 30, 80, 0],
  [{ wait: { ms: 1000, distance: 80, rampMs: 1000 } }, 45, 80 + 37.5, 0],
  [{ wait: { ms: 1000, distance: 80, rampMs: 1000 } }, 90, 80 + 450, 0],
  [{ orbit: { radius: 100 } }, 30, 100 * Math.cos(3), -100 * Math.sin(3)],
  [{ orbit: { radius: 100, grow: 50, clockwise: true } }, 30, 150 * Math.cos(3), 150 * Math.sin(3)],
  [{ wave: { width: 40, ms: 2000 } }, 15, 150, -40],
])("%j after %i ticks", (path, ticks, x, y) => {
  const sky = openSky({ roles: { shot: { path } } });
  sky.shoot(0, "shot", 1000, 800, 0);
  sky.run(ticks);
  expect(sky.bullets()).toMatchObject(near(x, y));
});

const stairs = definePath({
  name: "stairs",
  shape: z.strictObject({ rise: z.number() }),
  offset: ({ rise }, speed, seconds) => ({ along: speed * seconds, across: rise * Math.floor(seconds) }),
});

test("an embedder's path turns with the aim", () => {
  const sky = openSky({ paths: [stairs], roles: { shot: { path: { stairs: { rise: 25 } } } } });
  sky.shoot(0, "shot", 1000, 800, 90);
  sky.run(60);
  expect(sky.bullets()).toMatchObject(near(-50, -600));
  expect(() => barrage().rules(sky.content)).toThrow('the path "stairs", which this mode was not given');
  expect(() => barrage({ paths: [stairs, stairs] })).toThrow('Two paths are named "stairs"');
});
