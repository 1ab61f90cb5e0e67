// Writes a JSON Schema as a reader of TypeScript would.
import type { JsonSchema } from "./surface.ts";

const LONGEST_INLINE = 90;

/** Writes each long object out once, and names that place when it comes again. */
export class Notation {
  readonly #places = new Map<string, string>();

  write(schema: JsonSchema, place: string): string {
    const choices = schema.anyOf ?? schema.oneOf;
    const values = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
    if (choices) return choices.map((choice) => this.write(choice, place)).join(" | ");
    if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
    if (schema.type === "array") return this.#array(schema, place);
    if (schema.type === "object") return this.#object(schema, place);
    if (schema.type === "string") return `string${range(schema.minLength, schema.maxLength)}`;
    const names = [schema.type ?? "any"].flat().map((name) => (name === "integer" ? "int" : name));
    return `${names.join(" | ")}${range(schema.minimum, schema.maximum)}`;
  }

  #array({ items = {}, minItems, maxItems }: JsonSchema, place: string): string {
    if (Array.isArray(items)) return `[${items.map((item) => this.write(item as JsonSchema, place)).join(", ")}]`;
    return `Array<${this.write(items as JsonSchema, `${place}[]`)}>${range(minItems, maxItems)}`;
  }

  #object({ properties, required = [], additionalProperties }: JsonSchema, place: string): string {
    if (!properties) return `Record<string, ${this.write(additionalProperties as JsonSchema, `${place}[]`)}>`;
    const identity = JSON.stringify([properties, required]);
    if (this.#places.has(identity)) return `like ${this.#places.get(identity)}`;

    const fields = Object.entries(properties as Record<string, JsonSchema>).map(([name, field]) => {
      const preset = "default" in field ? ` = ${JSON.stringify(field.default)}` : "";
      const code = `${name}${required.includes(name) ? "" : "?"}: ${this.write(field, `${place}.${name}`)}${preset}`;
      return { code, note: field.description };
    });
    const inline = `{ ${fields.map(({ code }) => code).join(", ")} }`;
    if (fields.length === 0) return "{}";
    if (inline.length <= LONGEST_INLINE && !inline.includes("\n") && !fields.some(({ note }) => note)) return inline;
    this.#places.set(identity, place);
    const lines = fields.map(({ code, note }) => (note ? `${code} // ${note}` : code));
    return `{\n${lines.join("\n").replace(/^/gm, "  ")}\n}`;
  }
}

function range(least: number | undefined, most: number | undefined): string {
  return least === undefined && most === undefined ? "" : `(${least ?? ""}..${most ?? ""})`;
}
