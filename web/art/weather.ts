import type { Content } from "../../src/client/index.ts";
import { drawing, line, oval, placed, shape, star, WHITE } from "./svg.ts";

const GOLD = "#ffc93c";
const CLOUD = "M12 34a8 8 0 0 1 0-16a11 11 0 0 1 21-2a9 9 0 0 1 3 18Z";
const SUN = shape(star(24, 24, 10, 21, 15), "#ffa14f") + shape(oval(24, 24, 11), GOLD);
const MOON = shape("M24 6a18 18 0 1 0 17 24A15 15 0 0 1 24 6Z", "#ffe895");

export function weatherPicture(look: Content["weathers"][string]["look"], isNight: boolean): string {
  const light = isNight ? MOON : SUN;
  const shapes = {
    sun: light,
    cloud: `<g transform="translate(0 1) scale(.7)" stroke-width="3.4">${light}</g>${placed(1, 8, shape(CLOUD, WHITE))}`,
    wind: placed(0, -4, shape(CLOUD, "#dcefff")) + line("M4 36h30a4 4 0 1 1-4 6M10 43h12", 2.5),
    storm: placed(0, -3, shape(CLOUD, "#9c93b5")) + shape("M25 22l-9 13h7l-3 11 13-16h-7l4-8Z", GOLD),
  };
  return drawing(48, 48, 2.4, shapes[look]);
}
