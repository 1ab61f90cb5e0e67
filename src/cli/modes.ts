import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Option } from "commander";
import type { Wire } from "../schema/battle.ts";
import { shippedModes } from "../schema/modes.ts";

export function modesOption(): Option {
  return new Option("--modes <file>", "a module whose default export is the list of modes to use").env("SALVO_MODES");
}

/** Takes a path and not the modes themselves, so that worker threads can load the same ones. */
export async function loadModes(file?: string): Promise<Wire[]> {
  if (file === undefined) return shippedModes();
  const { default: modes } = await import(pathToFileURL(resolve(file)).href);
  if (!Array.isArray(modes)) throw new Error(`${file} must export a list of modes as its default.`);
  return modes;
}
