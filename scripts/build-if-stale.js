// Lets `npm start` build only when something is missing or older than its source.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const builtAt = Math.min(changedAt("dist/cli/main.js"), changedAt("dist/web/index.html"));
const sources = ["src", "web"].flatMap((dir) => readdirSync(dir, { recursive: true }).map((name) => `${dir}/${name}`));
if (sources.some((path) => changedAt(path) > builtAt)) execSync("npm run build", { stdio: "inherit" });
