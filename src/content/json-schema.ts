// What editors need to complete and underline a content file, from the same shapes that check it.
import { z } from "zod";
import { CONTENT_FORMAT } from "../progress/content.ts";
import { TABLES } from "../progress/tables.ts";
import type { Mode } from "../sim/core/mode.ts";
import type { Shapes, Tables } from "../sim/core/tables.ts";

/** The text of a JSON Schema for one file. It cannot know which ids other files define, so any id passes. */
export function jsonSchemaOf(modes: readonly Mode[]): string {
  const file = z
    .strictObject({
      format: z.literal(CONTENT_FORMAT).optional().describe("The version of the format. It stands once, in salvo.yaml"),
      ...keysOf(TABLES),
      ...Object.fromEntries(modes.map(({ id, tables }) => [id, z.strictObject(keysOf(tables)).optional()])),
    })
    .meta({ title: "Salvo content", patternProperties: { "^x-": { description: "Ignored: a home for anchors" } } });
  // Draft 7 is the newest that every version of yaml-language-server reads.
  const schema = z.toJSONSchema(file, { io: "input", target: "draft-7", unrepresentable: "any" });
  return `${JSON.stringify(schema, null, 2)}\n`;
}

function keysOf(tables: Tables): Record<string, z.ZodType> {
  const shapes: Shapes = {
    ref: (table) => z.union([z.string(), z.int()]).transform(String).describe(`An id from ${table}`),
    picture: z.string().transform(() => z.NEVER),
    tiled: z.string().transform(() => z.NEVER),
  };
  return Object.fromEntries(
    Object.entries(tables).map(([name, { kind, shape }]) => [
      name,
      (kind === "entries" ? z.record(z.string(), shape(shapes)) : shape(shapes)).optional(),
    ]),
  );
}
