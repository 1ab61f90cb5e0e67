import { Container, Graphics } from "pixi.js";
import { cos, type Point, sin } from "../../../../src/sim/index.ts";
import { INK, WHITE } from "../../../art/svg.ts";

const DOTS = 7;

/** Shows where the player's barrel points, and fills as they charge. It does not foretell the flight. */
export class Sight {
  readonly view = new Container();
  readonly #dots = Array.from({ length: DOTS }, (_, index) => {
    const dot = new Graphics();
    if (index < DOTS - 1) dot.circle(0, 0, 2.2 + index * 0.2);
    else dot.poly([-4, -6.5, 8, 0, -4, 6.5]);
    return this.view.addChild(dot.fill(WHITE).stroke({ color: INK, width: 1.3, join: "round" }));
  });

  draw(muzzle: Point, angle: number, power: number, zoom: number): void {
    const scale = Math.max(1, 0.85 / zoom);
    this.#dots.forEach((dot, index) => {
      const reach = (36 + index * 11.5) * scale;
      dot.position.set(muzzle.x + cos(angle) * reach, muzzle.y - sin(angle) * reach);
      dot.angle = -angle;
      dot.scale.set(scale);
      dot.tint = power > (100 * index) / DOTS ? "#ff8a3d" : WHITE;
    });
  }
}
