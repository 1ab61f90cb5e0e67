import { contentOf } from "../../../src/client/index.ts";
import type { Arena, BarrageContent } from "../../../src/sim/barrage/tables.ts";
import { barrage } from "../../../src/sim/index.ts";
import { text } from "../../text/index.ts";
import type { ModeView } from "../view.ts";
import { paintBullet, paintChart } from "./art.ts";

/** An embedder's own actions and paths go here, as on the server. */
export const mode = barrage();

const PICTURE = { width: 720, height: 360 };
const pictures = new WeakMap<Arena, string>();

/** The arena, with a ring of bullets from two of its spawn points. */
function pictureOf(arena: Arena, { skins }: BarrageContent): string {
  const canvas = Object.assign(document.createElement("canvas"), PICTURE);
  const pen = canvas.getContext("2d")!;
  const scale = Math.max(PICTURE.width / arena.width, PICTURE.height / arena.height);
  pen.translate((PICTURE.width - arena.width * scale) / 2, (PICTURE.height - arena.height * scale) / 2);
  pen.scale(scale, scale);
  paintChart(pen, arena);
  const [skin] = Object.values(skins);
  for (let bullet = 0; skin && bullet < 96; bullet++) {
    const isOwn = bullet % 2 === 0;
    const { x, y } = arena.spawns.at(isOwn ? 0 : -1)!;
    pen.save();
    pen.translate(x, y);
    pen.rotate((bullet * Math.PI) / 48);
    pen.translate(bullet % 4 < 2 ? 300 : 420, 0);
    paintBullet(pen, skin, 18, isOwn);
    pen.restore();
  }
  return canvas.toDataURL();
}

export const barrageView: ModeView = {
  mode,
  name: text.barrage.name,
  preview(content, id) {
    const tables = contentOf(content, mode);
    const arena = tables.maps[id];
    if (!arena) return undefined;
    if (!pictures.has(arena)) pictures.set(arena, pictureOf(arena, tables));
    return { drawing: pictures.get(arena), description: arena.description };
  },
  figures: (["score", "kills", "deaths"] as const).map((name) => ({
    label: text.barrage[name],
    of: (stats) => String(stats[name] ?? 0),
  })),
  load: async () => (await import("./Battle.tsx")).Battle,
};
