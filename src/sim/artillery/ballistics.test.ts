import fc from "fast-check";
import { expect, test } from "vitest";
import answers from "../../../test/answers/ballistics.json" with { type: "json" };
import { holds, int, real } from "../../../test/support/sim-property.ts";
import { shotOffset, shotThrough } from "./ballistics.ts";

const near = ({ x, y }, digits) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

test.each(answers)("speed $shot.speed at $shot.angle° is at $x, $y after $tick ticks", (answer) => {
  expect(shotOffset(answer.shot, answer.tick)).toEqual(near(answer, 3));
});

/** Runge-Kutta steps of v' = force − k·v, along one axis. */
function integrate(speed, force, k, ticks) {
  const steps = 2000;
  const h = ticks / steps;
  const pull = (v) => force - k * v;
  let [position, v] = [0, speed];
  for (let step = 0; step < steps; step++) {
    const v2 = v + (h / 2) * pull(v);
    const v3 = v + (h / 2) * pull(v2);
    const v4 = v + h * pull(v3);
    position += (h / 6) * (v + 2 * v2 + 2 * v3 + v4);
    v += (h / 6) * (pull(v) + 2 * pull(v2) + 2 * pull(v3) + pull(v4));
  }
  return position;
}

const orTiny = (values) => fc.oneof(values, fc.constantFrom(0, 5e-324, 1e-300, 1e-15, 1e-9, 1e-5));
const air = { wind: orTiny(real(-2, 2)), gravity: orTiny(real(-1, 10)), mass: real(0.2, 50), drag: orTiny(real(0, 1)) };

test("it agrees with numerical integration in any air", () => {
  const shots = fc.record({ ...air, speed: orTiny(real(0, 60)), angle: real(-360, 720) });
  holds(
    fc.tuple(shots, orTiny(real(0, 200))),
    ([shot, tick]) => {
      const radians = (shot.angle * Math.PI) / 180;
      const x = integrate(shot.speed * Math.cos(radians), shot.wind, shot.drag / shot.mass, tick);
      const y = integrate(-shot.speed * Math.sin(radians), shot.gravity, shot.drag / shot.mass, tick);
      expect(shotOffset(shot, tick)).toEqual(near({ x, y }, 5));
    },
    1000,
  );
});

test("a shell of tiny mass goes nowhere, unless there is no drag", () => {
  const shot = { speed: 10, angle: 0, wind: 0, gravity: 1, mass: 1e-300, drag: 0.05 };
  expect(shotOffset(shot, 10)).toEqual(near({ x: 0, y: 0 }, 9));
  expect(shotOffset({ ...shot, drag: 0 }, 10)).toEqual({ x: 100, y: 50 });
  expect(shotOffset({ ...shot, mass: 0, drag: 0 }, 10)).toEqual({ x: 100, y: 50 });
  expect([0, 10].map((tick) => shotOffset({ ...shot, mass: 0 }, tick))).toEqual([0, 10].map(() => ({ x: 0, y: 0 })));
});

test("shotThrough finds the shot that passes a point", () => {
  const points = fc.record({ x: real(-2000, 2000), y: real(-900, 900) });
  holds(fc.tuple(fc.record(air), points, int(1, 120)), ([air, point, tick]) => {
    expect(shotOffset({ ...air, ...shotThrough(air, point, tick) }, tick)).toEqual(near(point, 6));
  });
});
