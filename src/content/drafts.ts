// Sorts what the files hold into tables, before any of it is checked, so that every id is known to every reference.
import { CONTENT_FORMAT } from "../progress/content.ts";
import { TABLES } from "../progress/tables.ts";
import type { Mode } from "../sim/core/mode.ts";
import type { Table, Tables } from "../sim/core/tables.ts";
import { type File, type Guest, isYaml, readText } from "./folder.ts";
import { LIMITS } from "./limits.ts";
import { ContentError, quote, type Report, showPlace, startOf, Unreadable } from "./mistakes.ts";
import { advice, type Nearest } from "./spelling.ts";
import { createYamlReader, isMapping, placeOf, type Written } from "./written.ts";

const ID = /^[\p{L}\p{M}\p{N}_-]+$/u;

/** A table as written. */
export interface Draft {
  /** "pets", or "artillery.skills". */
  title: string;
  table: Table;
  entries: Map<string, Written>;
  /** The ids by their lower case. */
  folded: Map<string, string>;
  settings?: Written;
}

/** The tables of the top level or of one mode, by name. */
export type Section = ReadonlyMap<string, Draft>;

export class Drafts {
  readonly top = sectionOf(TABLES, "");
  readonly modes: ReadonlyMap<string, Section>;
  format: Written | undefined;
  /** False once something had to be passed over. */
  isComplete = true;
  /** The names in what was passed over, or undefined if there is no telling. */
  private unread: Set<string> | undefined = new Set();
  private readonly report: Report;
  private readonly nearest: Nearest;

  constructor(modes: readonly Mode[], report: Report, nearest: Nearest) {
    this.modes = new Map(modes.map(({ id, tables }) => [id, sectionOf(tables, `${id}.`)]));
    this.report = report;
    this.nearest = nearest;
  }

  /** Whether a name may stand in something that was passed over. To call it missing would then be noise. */
  mayHide(name: string): boolean {
    return this.unread?.has(name) ?? true;
  }

  async read(files: readonly File[], guests: readonly Guest[]): Promise<void> {
    const readYaml = createYamlReader(this.report, this.nearest);
    for (const file of [...files.filter(({ path }) => isYaml(path)), ...guests]) {
      let text: string | undefined;
      try {
        text = "text" in file ? file.text : await readText(file);
        for (const document of readYaml(file.path, text)) this.addDocument(document);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        this.report(error.place ?? startOf(file.path), error.message);
        if (text === undefined) this.unread = undefined;
        this.passOver(text);
      }
    }
  }

  private passOver(...values: unknown[]): void {
    this.isComplete = false;
    const text = values.map((value) => (typeof value === "string" ? value : JSON.stringify(value))).join(" ");
    for (const name of text.normalize("NFC").split(/[^\p{L}\p{M}\p{N}_-]+/u)) this.unread?.add(name);
  }

  private pairsOf(written: Written, expected: string): Iterable<[string, Written]> {
    if (isMapping(written)) return written.parts!;
    if (written.value === null) return [];
    this.report(placeOf(written), `Expected ${expected}, each with a colon after it and no "- " before it`);
    this.passOver(written.value);
    return [];
  }

  private addDocument(document: Written): void {
    for (const [name, written] of this.pairsOf(document, "the names of tables")) {
      const mode = this.modes.get(name);
      if (name === "format") this.addFormat(written);
      else if (mode) for (const pair of this.pairsOf(written, `the tables of ${name}`)) this.addTable(mode, ...pair);
      else if (!name.startsWith("x-")) this.addTable(this.top, name, written);
    }
  }

  private addFormat(written: Written): void {
    const { value } = written;
    if (Number.isInteger(value) && Number(value) > CONTENT_FORMAT) {
      // Whatever else looks wrong may be right in that format.
      const message = `This content is in format ${value}, and this Salvo reads format ${CONTENT_FORMAT}: update Salvo`;
      throw new ContentError([{ ...written.place, message }]);
    }
    if (this.format) this.report(written.key!, `"format" is already given at ${showPlace(this.format.key!)}`);
    else if (value !== CONTENT_FORMAT) this.report(placeOf(written), `"format" must be the number ${CONTENT_FORMAT}`);
    this.format ??= written;
  }

  private addTable(section: Section, name: string, written: Written): void {
    const draft = section.get(name);
    if (!draft) this.refuseTable(section, name, written);
    else if (draft.table.kind === "entries") {
      for (const pair of this.pairsOf(written, `the ids of ${name}`)) this.addEntry(draft, ...pair);
    } else if (draft.settings) {
      this.report(
        written.key!,
        `"${draft.title}" stands in one file only, and is already at ${showPlace(draft.settings.key!)}`,
      );
    } else draft.settings = written;
  }

  private refuseTable(section: Section, name: string, written: Written): void {
    const choices = [...section.keys(), ...(section === this.top ? [...this.modes.keys(), "format"] : [])];
    const homes = [...this.modes].filter(([, tables]) => tables.has(name)).map(([id]) => `under "${id}:"`);
    if (this.top.has(name) || this.modes.has(name)) homes.push("at the top level, without indentation");
    const meant = this.nearest(name, choices);
    const message =
      homes.length > 0
        ? `"${name}" belongs ${homes.join(" or ")}`
        : `Unknown key ${quote(name)}${advice(meant, choices)}`;
    this.report(written.key!, message);
    this.passOver(name, meant, written.value);
  }

  private addEntry(draft: Draft, id: string, written: Written): void {
    const twin = draft.folded.get(id.toLowerCase());
    if (twin === undefined) {
      draft.folded.set(id.toLowerCase(), id);
      draft.entries.set(id, written);
      return;
    }
    const there = showPlace(draft.entries.get(twin)!.key!);
    const clash = twin === id ? "is already defined" : `differs only in letter case from ${quote(twin)}`;
    this.report(written.key!, `${quote(id)} in ${draft.title} ${clash} at ${there}`);
    this.passOver(id);
  }
}

function sectionOf(tables: Tables, prefix: string): Section {
  return new Map(
    Object.entries(tables).map(([name, table]) => [
      name,
      { title: prefix + name, table, entries: new Map(), folded: new Map() },
    ]),
  );
}

export function faultOfId(id: string): string | undefined {
  if (!ID.test(id)) return `The id ${quote(id)} may hold only letters, digits, "_" and "-"`;
  if ([...id].length > LIMITS.idLength) return `The id ${quote(id)} is longer than ${LIMITS.idLength} characters`;
  if (id in Object.prototype) return `"${id}" means something to JavaScript and cannot be an id: choose another`;
}
