// This file stands one level below the package's root, both as source and when built.
import { fileURLToPath } from "node:url";

function inPackage(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export const SHIPPED_DATA = inPackage("data");
export const BUILT_GAME = inPackage("dist/web");
/** Outside the game's folder, which anyone may read. */
export const BUILT_ADMIN = inPackage("dist/private/admin");
export const MIGRATIONS = inPackage("src/db/migrations");
