// Runs a script of ours in Chromium. Benchmarks use this too, so it needs no test runner.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { build, type Rolldown } from "vite";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome"];

export function launchChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((dir) => PROGRAMS.map((name) => join(dir, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("This needs `chromium` on the PATH, or its path in $CHROMIUM.");
  return chromium.launch({ executablePath });
}

/** A module and all that it imports as one script, which puts its exports into the global `name`. */
export async function bundle(module: URL, name: string): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry: fileURLToPath(module), name, formats: ["iife"] } },
  });
  return (built as Rolldown.RolldownOutput[])[0]!.output[0].code;
}
