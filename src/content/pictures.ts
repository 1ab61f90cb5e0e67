// Finds and reads the pictures that content names, each once.
import { readFileSync } from "node:fs";
import type { Picture } from "../sim/core/tables.ts";
import { checkSize, type File, whyUnopened } from "./folder.ts";
import { LIMITS } from "./limits.ts";
import type { Follow } from "./links.ts";
import { quote, Unreadable } from "./mistakes.ts";
import { readMask } from "./png.ts";
import { hashOf } from "./seal.ts";

export interface Pictures {
  /** The picture that `name` means in the file `from`, or else why there is none. */
  open(name: string, from: string): Picture | string;
  /** The bytes of those that were opened, by `Picture.file`. */
  files: ReadonlyMap<string, Uint8Array>;
}

export function createPictures(follow: Follow): Pictures {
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
    const file = follow(name, from, "picture");
    if (typeof file === "string") return file;
    const picture = opened.get(file) ?? read(file);
    opened.set(file, picture);
    return typeof picture === "string" ? `${quote(name)} cannot be used. ${picture}` : picture;
  }

  return { open, files };
}
