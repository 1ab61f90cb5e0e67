import { type Content, contentOf } from "../../src/client/index.ts";
import type { Format, MapInfo } from "../../src/sim/core/mode.ts";
import { artilleryView } from "./artillery/view.ts";
import { barrageView } from "./barrage/view.ts";
import { tanksView } from "./tanks/view.ts";
import type { ModeView } from "./view.ts";

/** The one place that names the modes. The first is a newcomer's first battle. */
export const MODES: readonly ModeView[] = [artilleryView, barrageView, tanksView];

/** Undefined for a mode that an embedder added to the server alone. */
export function viewOf(mode: string): ModeView | undefined {
  return MODES.find((view) => view.mode.id === mode);
}

export function formatOf(
  content: Content,
  { mode, map, format }: Record<"mode" | "map" | "format", string>,
): Format | undefined {
  const view = viewOf(mode);
  return view && mapsOf(view, content)[map]?.formats[format];
}

export function mapsOf({ mode }: ModeView, content: Content): Record<string, MapInfo> {
  return mode.maps(contentOf(content, mode));
}
