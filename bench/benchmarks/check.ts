// Whether checking content takes time in proportion to its size.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMap, parseDocument, type Scalar, type YAMLMap } from "yaml";
import { temporaryFolder } from "../../loadtest/throwaway.ts";
import { SHIPPED_DATA } from "../../src/paths.ts";
import { TABLES } from "../../src/progress/tables.ts";
import type { Tables } from "../../src/sim/core/tables.ts";
import { type Figure, medianCpuMs } from "../benchmark.ts";
import { built } from "../built.ts";

const { loadContent, shippedModes } = await built<typeof import("../../src/index.ts")>("index");

const MODES = shippedModes().map((wire) => wire.mode);
const TIMES = 10;

export default async function check(): Promise<Figure[]> {
  const large = temporaryFolder();
  cpSync(SHIPPED_DATA, large, { recursive: true });
  for (let copy = 1; copy < TIMES; copy++) addCopy(join(large, `copy${copy}`), String(copy));
  // The large folder goes first, so that both are checked by warm code.
  const largeMs = await medianCpuMs(5, () => loadContent(large, MODES));
  const shippedMs = await medianCpuMs(15, () => loadContent(SHIPPED_DATA, MODES));
  return [
    { name: "the shipped content", value: shippedMs, unit: "CPU ms" },
    { name: "ten times the content", value: largeMs, unit: "CPU ms" },
    { name: "ten times against once", value: largeMs / shippedMs, unit: "times", atMost: 12 },
  ];
}

/** The shipped files, pictures included, with a suffix on each entry's id. What they refer to stays the original. */
function addCopy(folder: string, suffix: string): void {
  cpSync(SHIPPED_DATA, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".yaml")) continue;
    const document = parseDocument(readFileSync(join(folder, name), "utf8"));
    renameEntries(document.contents as Section, TABLES, suffix);
    writeFileSync(join(folder, name), String(document));
  }
}

type Section = YAMLMap<Scalar<string>>;

/** Drops the settings, which a folder holds only once. */
function renameEntries(section: Section, tables: Tables, suffix: string): void {
  section.items = section.items.filter(({ key, value }) => {
    if (!isMap<Scalar<string>>(value)) return false;
    const mode = MODES.find(({ id }) => id === key.value);
    if (mode) renameEntries(value, mode.tables, suffix);
    else if (tables[key.value]?.kind === "entries") for (const entry of value.items) entry.key.value += suffix;
    else return false;
    return true;
  });
}
