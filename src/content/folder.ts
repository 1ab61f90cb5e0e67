// Finds the files of a content folder. Everything that is read later comes from this list.
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { LIMITS, mebibytes } from "./limits.ts";
import { ContentError, type Report, startOf, Unreadable } from "./mistakes.ts";

/** Hidden files, editors' locks and backups, and what archivers and npm leave behind. */
const SKIPPED = /^[.#~]|~$|^(__MACOSX|node_modules)$/;

export interface File {
  /** The folder as it was given, then the way to the file: a path that opens and that a terminal links. */
  path: string;
  bytes: number;
  /** False when a link leads out of the folder. */
  isInside: boolean;
}

/** YAML that is read as if it were part of the folder. The files that it names are sought from `path`. */
export interface Guest {
  path: string;
  text: string;
}

export function isYaml(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

export async function listFiles(dir: string, report: Report): Promise<File[]> {
  const files: File[] = [];
  const visited = new Map<string, string>();
  let count = 0;

  async function visit(path: string, root?: string): Promise<void> {
    const found = await inspect(path).catch((error) => report(startOf(path), whyUnopened(error)));
    if (!found) return;
    const { real, bytes, names } = found;
    if (bytes !== undefined && root !== undefined) {
      files.push({ path, bytes, isInside: real.startsWith(root + sep) });
    } else if (visited.has(real)) {
      report(startOf(path), `A link makes this the same folder as ${visited.get(real)}: remove the link`);
    } else if (names) {
      visited.set(real, path);
      count += names.length;
      if (count > LIMITS.files) refuse(dir, `This folder holds more than ${LIMITS.files} files, which is the limit`);
      for (const name of names) await visit(join(path, name), root ?? real);
    }
  }

  const top = await stat(dir).catch(() => undefined);
  if (!top?.isDirectory()) refuse(dir, 'There is no such folder. "salvo init DIR" makes one');
  await visit(dir);
  return files;
}

/** A file has `bytes`, a folder has `names`, and a pipe or a socket has neither. */
async function inspect(path: string): Promise<{ real: string; bytes?: number; names?: string[] }> {
  const [real, stats] = await Promise.all([realpath(path), stat(path)]);
  if (stats.isFile()) return { real, bytes: stats.size };
  if (!stats.isDirectory()) return { real };
  return { real, names: (await readdir(path)).filter((name) => !SKIPPED.test(name)).sort() };
}

function refuse(dir: string, message: string): never {
  throw new ContentError([{ ...startOf(dir), message }]);
}

export function whyUnopened({ code }: NodeJS.ErrnoException): string {
  if (code === "ELOOP") return "This link leads round in a circle";
  if (code === "ENOENT") return "This leads to a file that is not there";
  return `This cannot be opened (${code})`;
}

export function checkSize({ bytes }: File, limit: number): void {
  if (bytes > limit) throw new Unreadable(`This file has ${mebibytes(bytes)}; the limit is ${mebibytes(limit)}`);
}

export async function readText(file: File): Promise<string> {
  checkSize(file, LIMITS.yamlBytes);
  return textOf(await readFile(file.path).catch((error) => Promise.reject(new Unreadable(whyUnopened(error)))));
}

/** Without its BOM, and with every line ending in "\n". */
export function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Unreadable("This file is not UTF-8 text: save it again with the encoding UTF-8");
  }
}
