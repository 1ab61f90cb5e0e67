import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { SHIPPED_DATA } from "../paths.ts";
import { shippedModes } from "../schema/modes.ts";
import { isYaml } from "./folder.ts";
import { jsonSchemaOf } from "./json-schema.ts";

const schema = jsonSchemaOf(shippedModes().map(({ mode }) => mode));
const validate = new Ajv().compile(JSON.parse(schema));
const read = (name) => readFileSync(join(SHIPPED_DATA, name), "utf8");

test("the shipped schema is up to date", () => {
  const remedy = "It is stale. Run: npx tsx src/cli/main.ts check --schema data/salvo.schema.json";
  expect(read("salvo.schema.json") === schema, remedy).toBe(true);
});

test("it accepts every shipped file", () => {
  for (const name of readdirSync(SHIPPED_DATA, { recursive: true }).filter(isYaml)) {
    validate(parse(read(name), { merge: true }));
    expect(validate.errors, name).toBeNull();
  }
});

test("it follows trees to any depth, and keeps descriptions", () => {
  const file = (action) => ({
    "x-anchors": [1],
    artillery: { skills: { a: { name: "A", tree: [{ repeat: { times: 2, do: [{ parallel: [action] }] } }] } } },
  });
  expect(validate(file({ hurt: { amount: 1 } }))).toBe(true);
  expect(validate(file({ hurt: { amont: 1 } }))).toBe(false);
  expect(validate(file({ hurt: { amount: -1 } }))).toBe(false);
  expect(validate({ pest: {} })).toBe(false);
  expect(schema).toContain("Lets this many milliseconds pass");
});
