// On a map that scrolls, an arrow at the edge shows the way to the nearest enemy in sight.
import { Graphics, type Rectangle } from "pixi.js";
import { clamp } from "../../../src/sim/core/math.ts";
import { nearest } from "../../../src/sim/tanks/sight.ts";
import { HALF_TANK } from "../../../src/sim/tanks/terrain.ts";
import { INK } from "../../art/svg.ts";
import type { Figure } from "./figure.ts";

export class Pointer {
  readonly view = new Graphics()
    .poly([14, 0, -10, 13, -4, 0, -10, -13])
    .fill("#ff8372")
    .stroke({ color: INK, width: 3, join: "round" });

  /** `seen` is the part of the field that no panel covers. */
  update(own: Figure | undefined, figures: readonly Figure[], seen: Rectangle): void {
    const enemies = figures.flatMap(({ contender, pose }) =>
      pose && contender.team !== own?.contender.team ? [pose] : [],
    );
    const enemy = own?.pose && nearest(own.pose, enemies);
    this.view.visible = enemy !== undefined && !seen.clone().pad(HALF_TANK).contains(enemy.x, enemy.y);
    if (!enemy) return;
    const x = clamp(enemy.x, seen.left + HALF_TANK, seen.right - HALF_TANK);
    const y = clamp(enemy.y, seen.top + HALF_TANK, seen.bottom - HALF_TANK);
    this.view.position.set(x, y);
    this.view.rotation = Math.atan2(enemy.y - y, enemy.x - x);
  }
}
