// Finds the maps that --map means, and loads the content that holds them.
import { cp, mkdtemp, readFile, realpath, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, sep } from "node:path";
import { type Document, parseAllDocuments, visit } from "yaml";
import { isYaml } from "../../content/folder.ts";
import { loadContent } from "../../content/load.ts";
import { ContentError } from "../../content/mistakes.ts";
import { type Content, contentOf } from "../../progress/content.ts";
import type { Mode } from "../../sim/core/mode.ts";
import type { Experiment } from "./experiment.ts";

/** `choice` is a map's id, or a YAML file inside or outside `dir`. Without it, every map is played. */
export async function loadMaps(
  dir: string,
  modes: readonly Mode[],
  mode: Mode,
  choice?: string,
): Promise<Pick<Experiment, "content" | "maps">> {
  const idsIn = (content: Content): string[] => Object.keys(mode.maps(contentOf(content, mode)));
  const { content } = await loadContent(dir, modes);
  const known = idsIn(content);
  if (choice === undefined) return { content, maps: known };
  if (known.includes(choice)) return { content, maps: [choice] };

  const advice = `Give a YAML file that defines one, or one of: ${known.join(", ")}.`;
  if (!isYaml(choice) || !(await isFile(choice))) throw new Error(`There is no ${mode.id} map "${choice}". ${advice}`);
  const documents = parseAllDocuments(await readFile(choice, "utf8"), { stringKeys: true });
  const isInside = (await realpath(choice)).startsWith((await realpath(dir)) + sep);
  const whole = isInside ? content : await loadWith(dir, modes, choice, picturesIn(documents));
  const maps = idsIn(whole).filter((id) => documents.some((document) => document.hasIn([mode.id, "maps", id])));
  if (maps.length === 0) throw new Error(`${choice} defines no ${mode.id} map. ${advice}`);
  return { content: whole, maps };
}

/** Loads a temporary copy of `dir`, with `file` and its pictures in a folder of their own. */
async function loadWith(dir: string, modes: readonly Mode[], file: string, pictures: string[]): Promise<Content> {
  const copy = await mkdtemp(join(tmpdir(), "salvo-map-"));
  const [own, guest] = [join(copy, "content"), join(copy, "guest")];
  try {
    await cp(dir, own, { recursive: true, dereference: true });
    for (const name of [basename(file), ...pictures]) {
      const [from, to] = [join(dirname(file), name), join(guest, name)];
      // The loader reports those that are left out.
      if (to.startsWith(guest + sep) && (await isFile(from))) await cp(from, to, { dereference: true });
    }
    return (await loadContent(copy, modes)).content;
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw new Error(error.message.replaceAll(own + sep, join(dir, sep)).replaceAll(guest, dirname(file)));
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

function picturesIn(documents: readonly Document[]): string[] {
  const names: string[] = [];
  for (const document of documents) {
    visit(document, {
      Scalar(_, { value }) {
        if (typeof value === "string" && /\.png$/i.test(value)) names.push(value.replaceAll("\\", "/"));
      },
    });
  }
  return names;
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false;
}
