import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { ContentError } from "../content/mistakes.ts";
import { SHIPPED_DATA } from "../paths.ts";
import type { Content } from "../progress/content.ts";
import type { Mode } from "../sim/core/mode.ts";
import type { Tables } from "../sim/core/tables.ts";
import { loadModes, modesOption } from "./modes.ts";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("name every mistake in a content folder")
    .argument("[dir]", "the folder (default: $DATA_DIR, or else the shipped content)")
    .addOption(modesOption())
    .option("--schema <file>", "first write the JSON Schema for editors to this file")
    .action(check);
}

async function check(dir: string | undefined, options: { modes?: string; schema?: string }): Promise<void> {
  const { loadContent } = await import("../content/load.ts");
  const { jsonSchemaOf } = await import("../content/json-schema.ts");
  const { TABLES } = await import("../progress/tables.ts");
  const modes = (await loadModes(options.modes)).map(({ mode }) => mode);
  if (options.schema) await writeFile(options.schema, jsonSchemaOf(modes));
  try {
    const { content } = await loadContent(dir ?? (process.env.DATA_DIR || SHIPPED_DATA), modes);
    console.log(summaryOf(content, TABLES, modes));
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const { length } = error.mistakes;
    console.error(`${error.message}\n${length} ${length === 1 ? "mistake" : "mistakes"}.`);
    process.exitCode = 1;
  }
}

function summaryOf(content: Content, top: Tables, modes: readonly Mode[]): string {
  const counts = (tables: Tables, values: object): string =>
    Object.entries(values)
      .filter(([name]) => tables[name]?.kind === "entries")
      .map(([name, entries]) => `${Object.keys(entries).length} ${name}`)
      .join(", ");
  const ofModes = modes.map(({ id, tables }) => `${id}: ${counts(tables, content.modes[id]!)}`);
  return `No mistakes. ${[counts(top, content), ...ofModes].join("; ")}. Hash ${content.hash}`;
}
