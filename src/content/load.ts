// Reads a content folder into one frozen value, or names every mistake in it.
import { join } from "node:path";
import { CONTENT_FORMAT, type Content, checkProgress } from "../progress/content.ts";
import { checkGoods } from "../progress/goods-check.ts";
import type { TABLES } from "../progress/tables.ts";
import type { Skill } from "../sim/combat/tables.ts";
import type { Mode } from "../sim/core/mode.ts";
import type { ContentOf, PartialContent, Problem, Tables } from "../sim/core/tables.ts";
import { Drafts, type Section } from "./drafts.ts";
import { type Guest, listFiles } from "./folder.ts";
import { createFollow } from "./links.ts";
import { ContentError, type Mistake, type Report, startOf } from "./mistakes.ts";
import { createPictures } from "./pictures.ts";
import { seal } from "./seal.ts";
import { type Checked, checkSection, type Reading } from "./sections.ts";
import { createNearest } from "./spelling.ts";
import { placeOf } from "./written.ts";

export interface LoadedContent {
  content: Content;
  /** The bytes of each PNG, by `Picture.file`. */
  files: ReadonlyMap<string, Uint8Array>;
}

/** Throws a `ContentError` that lists every mistake. */
export async function loadContent(
  dir: string,
  modes: readonly Mode[],
  guests: readonly Guest[] = [],
): Promise<LoadedContent> {
  const mistakes: Mistake[] = [];
  const report: Report = (place, message) => mistakes.push({ ...place, message });
  const reading = await readFolder(dir, modes, guests, report);
  const { drafts, pictures } = reading;

  const ofModes: Record<string, PartialContent<Tables>> = {};
  for (const mode of modes) {
    const section = drafts.modes.get(mode.id)!;
    const checked = await checkSection(section, reading);
    reportProblems(problemsOfMode(mode, checked), section, reading);
    ofModes[mode.id] = checked.tables;
  }
  const top = await checkSection(drafts.top, reading);
  reportProblems(problemsOfTop(top, (ofModes.artillery?.skills ?? {}) as Record<string, Skill>), drafts.top, reading);
  reportProblems(checkGoods(top.tables, Object.keys(ofModes)), drafts.top, reading);

  if (mistakes.length > 0) throw new ContentError(mistakes);
  return { content: seal({ format: CONTENT_FORMAT, ...top.tables, modes: ofModes }), files: pictures.files };
}

async function readFolder(
  dir: string,
  modes: readonly Mode[],
  guests: readonly Guest[],
  report: Report,
): Promise<Reading> {
  const nearest = createNearest();
  const files = await listFiles(dir, report);
  const drafts = new Drafts(modes, report, nearest);
  await drafts.read(files, guests);
  const home = drafts.format?.key ?? startOf(join(dir, "salvo.yaml"));
  if (!drafts.format && !drafts.mayHide("format")) {
    report(home, `A content folder needs a salvo.yaml with the line "format: ${CONTENT_FORMAT}"`);
  }
  const follow = createFollow(dir, files, guests, nearest);
  return { drafts, follow, pictures: createPictures(follow), report, nearest, home };
}

function problemsOfMode(mode: Mode, { tables, isWhole }: Checked): Problem[] {
  const problems = mode.check?.(tables) ?? [];
  if (!isWhole || Object.keys(mode.maps(tables as ContentOf<Tables>)).length > 0) return problems;
  return [...problems, { path: [], message: `The mode ${mode.id} needs at least one map` }];
}

function problemsOfTop({ tables, isWhole }: Checked, skills: Record<string, Skill>): Problem[] {
  const top = tables as PartialContent<typeof TABLES>;
  const { pets = {}, weathers = {} } = top;
  const problems = checkProgress(top, skills);
  if (isWhole && !Object.values(pets).some((pet) => pet.starter)) {
    const message = 'New players need a pet to choose: give at least one "starter: true"';
    problems.push({ path: ["pets", ...Object.keys(pets).slice(0, 1)], message });
  }
  if (isWhole && Object.keys(weathers).length === 0) {
    problems.push({ path: [], message: 'The world needs at least one entry in "weathers"' });
  }
  return problems;
}

function reportProblems(problems: readonly Problem[], section: Section, { report, home }: Reading): void {
  for (const { path, message } of problems) {
    const draft = section.get(String(path[0]));
    const entry = draft?.entries.get(String(path[1]));
    if (entry) report(placeOf(entry, path.slice(2)), message);
    else report(draft?.settings ? placeOf(draft.settings, path.slice(1)) : home, message);
  }
}
