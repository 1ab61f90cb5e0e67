// Benchmarks measure dist/, which is what people run: tsx adds work to every closure that it compiles.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ROOT } from "../loadtest/throwaway.ts";

export function build(): void {
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  for (const project of ["tsconfig.build.json", "bench/stock"]) {
    execFileSync(process.execPath, [tsc, "-p", project, "--noCheck"], { cwd: ROOT, stdio: "inherit" });
  }
}

/** The built form of a module of src/, such as `built<typeof import("../src/db/keeper.ts")>("db/keeper")`. */
export function built<Module>(path: string): Promise<Module> {
  return import(new URL(`../dist/${path}.js`, import.meta.url).href);
}

export function buildPages(): void {
  execFileSync("npm", ["run", "--silent", "build:pages"], { cwd: ROOT, stdio: "inherit" });
}
