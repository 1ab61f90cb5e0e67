// The shapes of flight. Clients compute them too, so they are wire format: new behaviour gets a new name.
import { z } from "zod";
import { clamp, cos, exp, sin } from "../core/math.ts";
import { whole } from "../core/tables.ts";

/** In px from where the volley was fired: in the bullet's direction, and to the left of it. */
export interface Offset {
  along: number;
  across: number;
}

export interface Path<Params = unknown> {
  name: string;
  shape: z.ZodType<Params>;
  /** `speed` is the role's, in px/s. Use only the arithmetic that is the same in every engine. */
  offset(params: Params, speed: number, seconds: number): Offset;
}

export function definePath<Params>(path: Path<Params>): Path {
  return path;
}

const ms = whole(1, 10_000);
const DEGREES_PER_RADIAN = 180 / Math.PI;

/** Rises from 0 to 1 in this many milliseconds, fast at first. */
function opening(seconds: number, ms: number): number {
  const rest = 1 - clamp((seconds * 1000) / ms, 0, 1);
  return 1 - rest * rest;
}

export const PATHS: Path[] = [
  definePath({
    name: "straight",
    shape: z.strictObject({}),
    offset: (_, speed, seconds) => ({ along: speed * seconds, across: 0 }),
  }),
  definePath({
    name: "burst",
    shape: z.strictObject({
      speed: whole(0, 3000).describe("px/s at the start, from which it slows to the role's speed"),
      ms: ms.describe("In this time it loses 63% of the difference"),
    }),
    offset(burst, speed, seconds) {
      const fade = burst.ms / 1000;
      return { along: speed * seconds + (burst.speed - speed) * fade * (1 - exp(-seconds / fade)), across: 0 };
    },
  }),
  definePath({
    name: "wait",
    shape: z.strictObject({
      ms: ms.describe("How long it waits"),
      distance: whole(0, 1000).default(0).describe("It waits this many px out, which it reaches in half of that time"),
      rampMs: ms.default(500).describe("How long it then takes to reach the role's speed"),
    }),
    offset({ ms, distance, rampMs }, speed, seconds) {
      const flown = Math.max(seconds - ms / 1000, 0);
      const ramp = rampMs / 1000;
      const atFullSpeed = flown < ramp ? (flown * flown) / (2 * ramp) : flown - ramp / 2;
      return { along: distance * opening(seconds, ms / 2) + speed * atFullSpeed, across: 0 };
    },
  }),
  definePath({
    name: "orbit",
    shape: z.strictObject({
      radius: whole(1, 2000).describe("The role's speed is its speed on this circle"),
      grow: whole(0, 1000).default(0).describe("px/s by which the radius grows, which makes a spiral"),
      openMs: ms.default(300).describe("How long it takes to reach the circle"),
      clockwise: z.boolean().default(false),
    }),
    offset({ radius, grow, openMs, clockwise }, speed, seconds) {
      const turned = ((clockwise ? -speed : speed) * seconds * DEGREES_PER_RADIAN) / radius;
      const out = radius * opening(seconds, openMs) + grow * seconds;
      return { along: out * cos(turned), across: out * sin(turned) };
    },
  }),
  definePath({
    name: "wave",
    shape: z.strictObject({
      width: whole(-1000, 1000).describe("px that it swings to each side; below 0 it starts to the right"),
      ms: ms.describe("For one whole swing"),
    }),
    offset: ({ width, ms }, speed, seconds) => ({
      along: speed * seconds,
      across: width * sin((seconds * 360_000) / ms),
    }),
  }),
];
