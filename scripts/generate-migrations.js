// Writes the next migration of both databases. Arguments, such as `--name`, go on to drizzle-kit.
import { execFileSync } from "node:child_process";

for (const [dialect, schema, folder] of [
  ["sqlite", "src/db/tables.ts", "sqlite"],
  ["postgresql", "scripts/postgres-tables.cjs", "postgres"],
]) {
  const options = ["--dialect", dialect, "--schema", schema, "--out", `src/db/migrations/${folder}`];
  const command = ["node_modules/drizzle-kit/bin.cjs", "generate", ...options, ...process.argv.slice(2)];
  execFileSync(process.execPath, command, { stdio: "inherit" });
}
