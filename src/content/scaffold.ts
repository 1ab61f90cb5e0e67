// Makes a designer's own content folder.
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { SHIPPED_DATA } from "../paths.ts";
import { isYaml } from "./folder.ts";

const SCHEMA = "salvo.schema.json";

/** Copies the shipped content into a folder that is new or empty, and tells editors where its schema is. */
export async function scaffold(dir: string): Promise<void> {
  await mkdir(dir, { recursive: true });
  // A fresh repository counts as empty.
  if ((await readdir(dir)).some((name) => name !== ".git" && name !== ".DS_Store")) {
    throw new Error(`${dir} is not empty, and nothing in it was changed. Name a new folder.`);
  }
  await cp(SHIPPED_DATA, dir, { recursive: true });

  // The comment works in any editor with yaml-language-server; the setting also covers new files in VS Code.
  for (const name of (await readdir(dir, { recursive: true })).filter(isYaml)) {
    const up = "../".repeat(name.split(sep).length - 1) || "./";
    const text = await readFile(join(dir, name), "utf8");
    await writeFile(join(dir, name), `# yaml-language-server: $schema=${up}${SCHEMA}\n${text}`);
  }
  await mkdir(join(dir, ".vscode"));
  await writeJson(join(dir, ".vscode/settings.json"), { "yaml.schemas": { [`./${SCHEMA}`]: ["*.yaml", "*.yml"] } });
  await writeJson(join(dir, ".vscode/extensions.json"), { recommendations: ["redhat.vscode-yaml"] });
}

function writeJson(path: string, value: object): Promise<void> {
  return writeFile(path, `${JSON.stringify(value, null, 2)}\n`);
}
