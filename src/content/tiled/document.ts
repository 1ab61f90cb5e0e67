// Reads one of Tiled's files, whether it is XML or JSON, within the limits.
import { readFileSync } from "node:fs";
import type { z } from "zod";
import { checkSize, type File, textOf, whyUnopened } from "../folder.ts";
import { LIMITS } from "../limits.ts";
import { quote, Unreadable } from "../mistakes.ts";
import { fromXml } from "./xml.ts";

export type Kind = "map" | "tileset" | "template";

export function readDocument<Value>(file: File, kind: Kind, shape: z.ZodType<Value>): Value {
  checkSize(file, LIMITS.tiledBytes);
  const document = Object(parse(textOf(bytesOf(file)).trimStart()));
  // Early versions did not say what a file is.
  const { type = kind } = document;
  if (type !== kind) throw new Unreadable(`It is not a ${kind} from Tiled, but a ${quote(String(type))}`);
  return checked(document, kind, shape);
}

export function checked<Value>(document: unknown, kind: Kind, shape: z.ZodType<Value>): Value {
  const { data, error } = shape.safeParse(document);
  if (!error) return data;
  const where = error.issues[0]!.path.join(".");
  throw new Unreadable(`It is not a ${kind} as Tiled saves one: ${quote(where)} is missing or wrong. Save it again`);
}

function bytesOf({ path }: File): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Unreadable(whyUnopened(error as Error));
  }
}

function parse(text: string): unknown {
  try {
    const isXml = text.startsWith("<");
    const document = isXml ? fromXml(text) : JSON.parse(text);
    if (!isXml) checkDepth(document, 0);
    return document;
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    const cause = (error as Error).message.replace(/\s+/g, " ");
    throw new Unreadable(`It is damaged (${cause}): in Tiled, save it again as XML or JSON`);
  }
}

function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > LIMITS.depth)
    throw new Unreadable(`It nests more than ${LIMITS.depth} levels: in Tiled, use fewer groups`);
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}
