// Checks each entry of a section by itself, against the shape that its table declares.
import { setImmediate as breathe } from "node:timers/promises";
import { z } from "zod";
import type { PartialContent, Shapes, Tables } from "../sim/core/tables.ts";
import { type Draft, type Drafts, faultOfId, type Section } from "./drafts.ts";
import { parseWritten } from "./explain.ts";
import type { Follow } from "./links.ts";
import { type Place, quote, type Report } from "./mistakes.ts";
import type { Pictures } from "./pictures.ts";
import { advice, type Nearest } from "./spelling.ts";
import { openTiled } from "./tiled/map.ts";
import type { Written } from "./written.ts";

export interface Reading {
  drafts: Drafts;
  follow: Follow;
  pictures: Pictures;
  report: Report;
  nearest: Nearest;
  /** Where to point for what is written nowhere. */
  home: Place;
}

export interface Checked {
  /** What is valid by itself. */
  tables: PartialContent<Tables>;
  /** Whether that is all that the designer meant to be there. */
  isWhole: boolean;
}

export async function checkSection(section: Section, reading: Reading): Promise<Checked> {
  const { drafts, follow, pictures, report, nearest, home } = reading;
  const tables: Record<string, NonNullable<unknown>> = {};
  let isWhole = drafts.isComplete;
  let file = "";

  const shapes: Shapes = {
    ref: (table) => refShape(table, draftOf(table, section, drafts), reading),
    picture: fileShape((name) => pictures.open(name, file)),
    tiled: fileShape((name) => openTiled(name, file, follow)),
  };

  /** Gives the name with its value, or nothing. */
  async function check(shape: z.ZodType, name: string, written: Written): Promise<[string, NonNullable<unknown>][]> {
    // A server that reloads its content has battles to step meanwhile.
    await breathe();
    file = written.place.file;
    const { success, data } = parseWritten(shape, name, written, report, nearest);
    isWhole &&= success;
    return success ? [[name, data!]] : [];
  }

  for (const [name, { title, table, entries, settings }] of section) {
    const shape = table.shape(shapes);
    if (table.kind === "entries") {
      const valid: [string, unknown][] = [];
      for (const [id, written] of entries) {
        const fault = faultOfId(id);
        const checked = await check(shape, id, written);
        if (fault) report(written.key!, fault);
        else valid.push(...checked);
        isWhole &&= !fault;
      }
      tables[name] = Object.fromEntries(valid);
    } else if (settings) {
      Object.assign(tables, Object.fromEntries(await check(shape, name, settings)));
    } else {
      isWhole = false;
      if (!drafts.mayHide(name))
        report(home, `No file holds the settings "${title}". "salvo init" makes a folder to copy them from`);
    }
  }
  return { tables, isWhole };
}

/** `open` answers with what the file holds, or else with why it cannot be used. */
function fileShape<Value extends object>(open: (name: string) => Value | string): z.ZodType<Value> {
  return z.string().transform((name, context) => {
    const value = open(name);
    if (typeof value !== "string") return value;
    context.addIssue(value);
    return z.NEVER;
  });
}

function draftOf(table: string, section: Section, { top, modes }: Drafts): Draft | undefined {
  const [mode = "", name = ""] = table.split(".");
  return section.get(table) ?? top.get(table) ?? modes.get(mode)?.get(name);
}

/** An id counts once it is written, valid or not: a broken entry is one mistake, however many others name it. */
function refShape(table: string, draft: Draft | undefined, { drafts, nearest }: Reading): z.ZodType<string> {
  const id = z.string().superRefine((id, context) => {
    if (draft?.entries.has(id) || drafts.mayHide(id)) return;
    const meant = nearest(id, draft?.entries.keys() ?? []);
    context.addIssue(`There is no ${quote(id)} in ${draft?.title ?? table}${advice(meant)}`);
  });
  // YAML reads the id 1001 as a number.
  return z.preprocess((value) => (typeof value === "number" ? String(value) : value), id);
}
