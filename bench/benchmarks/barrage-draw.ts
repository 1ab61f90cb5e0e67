// The script that a browser runs for a frame with 2,000 bullets, with WebGL and with the 2D canvas that stands in for it.
import { SHIPPED_DATA } from "../../src/paths.ts";
import { bundle, launchChromium } from "../../test/support/browser.ts";
import type { Figure } from "../benchmark.ts";
import { built } from "../built.ts";

const { loadContent, shippedModes } = await built<typeof import("../../src/index.ts")>("index");

export default async function barrageDraw(): Promise<Figure[]> {
  const modes = shippedModes().map((wire) => wire.mode);
  const tables = JSON.stringify((await loadContent(SHIPPED_DATA, modes)).content.modes.barrage);
  const script = await bundle(new URL("../barrage-page.js", import.meta.url), "bench");
  const browser = await launchChromium();
  try {
    const figures: Figure[] = [];
    for (const renderer of ["webgl", "canvas"]) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.addScriptTag({ content: script });
      const value = await page.evaluate<number>(`bench.measure(${tables}, 2000, "${renderer}")`);
      figures.push({ name: `2,000 bullets, ${renderer}`, value, unit: "ms of script a frame", atMost: 4 });
      await page.close();
    }
    return figures;
  } finally {
    await browser.close();
  }
}
