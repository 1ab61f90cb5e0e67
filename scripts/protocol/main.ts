// Writes the protocol's reference and JSON Schemas. With --check it only says whether they are stale.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { reference } from "./reference.ts";
import { jsonSchemas } from "./surface.ts";

const MARK = "<!-- `npm run protocol` writes the rest of this page from src/schema. -->\n";

const [introduction] = readFileSync("docs/protocol.md", "utf8").split(MARK);
const files = {
  "docs/protocol.md": `${introduction}${MARK}\n${reference()}`,
  "docs/protocol.schema.json": jsonSchemas(),
};

for (const [file, text] of Object.entries(files)) {
  if (existsSync(file) && readFileSync(file, "utf8") === text) continue;
  if (process.argv.includes("--check")) {
    console.error(`${file} is stale. Run: npm run protocol`);
    process.exitCode = 1;
  } else writeFileSync(file, text);
}
