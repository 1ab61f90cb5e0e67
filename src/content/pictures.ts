// Finds and reads the pictures that content names, each once.
import { readFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import type { Picture } from "../sim/core/tables.ts";
import { checkSize, type File, isYaml, whyUnopened } from "./folder.ts";
import { LIMITS } from "./limits.ts";
import { quote, Unreadable } from "./mistakes.ts";
import { readMask } from "./png.ts";
import { hashOf } from "./seal.ts";
import { advice, type Nearest } from "./spelling.ts";

export interface Pictures {
  /** The picture that `name` means in the file `from`, or else why there is none. */
  open(name: string, from: string): Picture | string;
  /** The bytes of those that were opened, by `Picture.file`. */
  files: ReadonlyMap<string, Uint8Array>;
}

export function createPictures(dir: string, listed: readonly File[], nearest: Nearest): Pictures {
  // Names are looked up in the listing and not on the disk, so letter case counts on every system alike.
  const byPath = new Map(listed.filter(({ path }) => !isYaml(path)).map((file) => [file.path.normalize(), file]));
  const opened = new Map<File, Picture | string>();
  const files = new Map<string, Uint8Array>();

  function read(file: File): Picture | string {
    try {
      checkSize(file, LIMITS.pictureBytes);
      const bytes = readFileSync(file.path);
      const picture = { ...readMask(bytes), file: `${hashOf(bytes)}.png` };
      files.set(picture.file, bytes);
      return picture;
    } catch (error) {
      return error instanceof Unreadable ? error.message : whyUnopened(error as Error);
    }
  }

  function open(name: string, from: string): Picture | string {
    const home = dirname(from).normalize();
    const path = join(home, name.replaceAll("\\", "/"));
    const file = byPath.get(path);
    if (isAbsolute(name) || relative(dir.normalize(), path).split(sep)[0] === ".." || file?.isInside === false) {
      return `${quote(name)} must lie inside the content folder, and be named by the way from this file`;
    }
    if (!file) return `There is no picture ${quote(name)}${advice(nearest(name, namesFrom(home)))}`;
    const picture = opened.get(file) ?? read(file);
    opened.set(file, picture);
    return typeof picture === "string" ? `${quote(name)} cannot be used. ${picture}` : picture;
  }

  function* namesFrom(home: string): Iterable<string> {
    for (const path of byPath.keys()) yield relative(home, path).replaceAll(sep, "/");
  }

  return { open, files };
}
