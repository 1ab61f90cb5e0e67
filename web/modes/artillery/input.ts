// Keys, and gestures on the field: a tap or a drag from one's pet aims, and any other drag moves the camera.
import { muzzleOf } from "../../../src/sim/artillery/flight.ts";
import type { Point } from "../../../src/sim/index.ts";
import { watchKeys } from "../../battle/keys.ts";
import type { Camera } from "./field/camera.ts";
import type { Match } from "./match.ts";
import type { Hold, Pilot } from "./pilot.ts";

const HOLDS: Record<string, Hold> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
  Space: "fire",
};

/** Skills take the first digits, and items those after them. */
export const DIGITS = [..."1234567890"];

/** In screen pixels: how far a tap may slip, and how near one's pet a drag aims. */
const TAP_SLIP = 8;
const GRIP = 90;

export function bindKeys(match: Match, pilot: Pilot, signal: AbortSignal): void {
  watchKeys(HOLDS, pilot, signal);
  function press(key: string): void {
    const slot = DIGITS.indexOf(key);
    const skills = match.me.skills.length;
    if (key === "pass") pilot.pass();
    else if (slot < skills) pilot.pick(slot);
    else pilot.use(slot - skills);
  }
  watchKeys(
    { KeyP: "pass", ...Object.fromEntries(DIGITS.map((digit) => [`Digit${digit}`, digit])) },
    { press },
    signal,
  );
}

function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function bindGestures(
  canvas: HTMLElement,
  match: Match,
  pilot: Pilot | undefined,
  camera: Camera,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let gesture: "tap" | "aim" | "look" = "tap";
  const muzzle = (): Point => camera.toScreen(muzzleOf(match.me));
  const spot = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

  function aim({ x, y }: Point): void {
    if (!pilot) return;
    const from = muzzle();
    pilot.pointAt(Math.round((Math.atan2(from.y - y, x - from.x) * 180) / Math.PI));
  }

  function onDown(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spot(event));
    if (!pilot || pointers.size > 1 || event.button !== 0) gesture = "look";
    else gesture = gap(spot(event), muzzle()) < GRIP ? "aim" : "tap";
  }

  function onMove(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), spot(event)];
    if (!from || (gesture === "tap" && gap(from, to) < TAP_SLIP)) return;
    pointers.set(event.pointerId, to);
    if (gesture === "aim") {
      aim(to);
      return;
    }
    gesture = "look";
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) camera.zoomBy(gap(to, other) / Math.max(gap(from, other), 1), other);
    else camera.drag(to.x - from.x, to.y - from.y);
  }

  function onEnd(event: PointerEvent): void {
    if (pointers.delete(event.pointerId) && gesture !== "look" && event.type === "pointerup") aim(spot(event));
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    camera.zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1, spot(event));
  }

  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  canvas.addEventListener("pointerup", onEnd, { signal });
  canvas.addEventListener("pointercancel", onEnd, { signal });
  canvas.addEventListener("wheel", onWheel, { signal, passive: false });
}
