// Finds the maps that --map means, and loads the content that holds them.
import { readFile, realpath, stat } from "node:fs/promises";
import { basename, sep } from "node:path";
import { parseAllDocuments } from "yaml";
import { isYaml } from "../../content/folder.ts";
import { loadContent } from "../../content/load.ts";
import { ContentError } from "../../content/mistakes.ts";
import { isTiled } from "../../content/tiled/map.ts";
import { type Content, contentOf } from "../../progress/content.ts";
import type { Mode } from "../../sim/core/mode.ts";
import type { Experiment } from "./experiment.ts";

type Maps = Pick<Experiment, "content" | "maps">;

/** A map from Tiled has no id of its own. This one gives the same report for a level, whatever its file is called. */
const DRAFT = "tiled-draft";

/** `choice` is a map's id, or a YAML or Tiled file inside or outside `dir`. Without it, every map is played. */
export async function loadMaps(dir: string, modes: readonly Mode[], mode: Mode, choice?: string): Promise<Maps> {
  const idsIn = (content: Content): string[] => Object.keys(mode.maps(contentOf(content, mode)));
  const { content } = await loadContent(dir, modes);
  const known = idsIn(content);
  if (choice === undefined) return { content, maps: known };
  if (known.includes(choice)) return { content, maps: [choice] };

  const takesTiled = Object.values(contentOf(content, mode).maps ?? {}).some((map) => "tiled" in Object(map));
  const advice = `Give a YAML file that defines one, ${takesTiled ? "a map from Tiled, " : ""}or one of: ${known.join(", ")}.`;
  const isMapFile = (isYaml(choice) || (takesTiled && isTiled(choice))) && (await isFile(choice));
  if (!isMapFile) throw new Error(`There is no ${mode.id} map "${choice}". ${advice}`);
  if (!isYaml(choice)) return loadTiled(dir, modes, mode, choice);

  const text = await readFile(choice, "utf8");
  const isInside = (await realpath(choice)).startsWith((await realpath(dir)) + sep);
  const whole = isInside ? content : (await loadContent(dir, modes, [{ path: choice, text }])).content;
  const documents = parseAllDocuments(text, { stringKeys: true });
  const maps = idsIn(whole).filter((id) => documents.some((document) => document.hasIn([mode.id, "maps", id])));
  if (maps.length === 0) throw new Error(`${choice} defines no ${mode.id} map. ${advice}`);
  return { content: whole, maps };
}

async function loadTiled(dir: string, modes: readonly Mode[], mode: Mode, path: string): Promise<Maps> {
  const text = JSON.stringify({ [mode.id]: { maps: { [DRAFT]: { name: "Draft", tiled: basename(path) } } } });
  try {
    return { content: (await loadContent(dir, modes, [{ path, text }])).content, maps: [DRAFT] };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    // Lines and columns would be those of `text`, which the designer never wrote.
    throw new Error(error.mistakes.map(({ file, message }) => `${file}: ${message}`).join("\n"));
  }
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false;
}
