import { type Content, contentOf } from "../../../src/client/index.ts";
import { type TanksContent, tanks } from "../../../src/sim/index.ts";
import type { TanksMap } from "../../../src/sim/tanks/tables.ts";
import { HALF_TANK, TILE } from "../../../src/sim/tanks/terrain.ts";
import { INK } from "../../art/svg.ts";
import { text } from "../../text/index.ts";
import type { ModeView } from "../view.ts";
import { paintCanopy, paintGround, surroundOf } from "./scenery.ts";

const mode = tanks();
const PICTURE = { width: 720, height: 360 };
const pictures = new WeakMap<TanksMap, string>();

export function tablesOf(content: Content): TanksContent {
  return contentOf(content, mode);
}

/** The whole map, with a dot for each robot. */
function pictureOf({ tiled, colours }: TanksMap, { robots, rules }: TanksContent): string {
  const { width, height } = tiled;
  const scale = Math.min(PICTURE.width / width, PICTURE.height / height) / TILE;
  const canvas = Object.assign(document.createElement("canvas"), PICTURE);
  const pen = Object.assign(canvas.getContext("2d")!, {
    fillStyle: surroundOf(colours),
    strokeStyle: INK,
    lineWidth: 6,
  });
  pen.fillRect(0, 0, PICTURE.width, PICTURE.height);
  pen.translate((PICTURE.width - width * TILE * scale) / 2, (PICTURE.height - height * TILE * scale) / 2);
  pen.scale(scale, scale);
  for (const paint of [paintGround, paintCanopy]) paint(pen, tiled, colours, { left: 0, top: 0, width, height });
  for (const { x, y, kind } of tiled.robots) {
    pen.fillStyle = robots[kind ?? rules.defaultRobot]!.colour;
    pen.beginPath();
    pen.arc(x, y, HALF_TANK - 5, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
  return canvas.toDataURL();
}

export const tanksView: ModeView = {
  mode,
  name: text.tanks.name,
  preview(content, id) {
    const tables = tablesOf(content);
    const map = tables.maps[id];
    if (!map) return undefined;
    if (!pictures.has(map)) pictures.set(map, pictureOf(map, tables));
    return { drawing: pictures.get(map), description: map.description };
  },
  figures: [
    { label: text.tanks.kills, of: ({ kills = 0 }) => String(kills) },
    { label: text.tanks.deaths, of: ({ deaths = 0 }) => String(deaths) },
    { label: text.tanks.hitRate, of: ({ hits = 0, shots = 0 }) => text.tanks.share(hits, shots) },
  ],
  load: async () => (await import("./Battle.tsx")).Battle,
};
