// A stick for touch screens that is wherever a finger comes down.
import type { Point } from "../../src/sim/core/math.ts";

/**
 * Listens until `signal` aborts. Answers with a reading of the way from where the finger came down to where it is, in px.
 * A finger that goes further than `leash` drags that point along, so that turning is quick.
 */
export function watchThumb(surface: HTMLElement, leash: number, signal: AbortSignal): () => Point | undefined {
  let finger: { id: number; at: Point; pull: Point } | undefined;

  function follow({ type, pointerType, pointerId: id, clientX, clientY }: PointerEvent): void {
    const at = { x: clientX, y: clientY };
    if (type === "pointerdown" && pointerType !== "mouse") finger ??= { id, at, pull: { x: 0, y: 0 } };
    if (finger?.id !== id) return;
    const [x, y] = [finger.pull.x + at.x - finger.at.x, finger.pull.y + at.y - finger.at.y];
    const slack = Math.min(leash / Math.hypot(x, y), 1);
    finger =
      type === "pointerup" || type === "pointercancel" ? undefined : { id, at, pull: { x: x * slack, y: y * slack } };
  }

  function letGo(): void {
    finger = undefined;
  }

  for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    surface.addEventListener(name, follow, { signal });
  }
  addEventListener("blur", letGo, { signal });
  return () => finger?.pull;
}
