// Finds the file that another one names.
import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { type File, type Guest, isYaml } from "./folder.ts";
import { quote } from "./mistakes.ts";
import { advice, type Nearest } from "./spelling.ts";

/** The file that `name` means in the file `from`, or else why there is none. `kind` is what to call it. */
export type Follow = (name: string, from: string, kind: string) => File | string;

export function createFollow(dir: string, listed: readonly File[], guests: readonly Guest[], nearest: Nearest): Follow {
  // Names are looked up in the listing and not on the disk, so letter case counts on every system alike.
  const byPath = new Map(listed.filter(({ path }) => !isYaml(path)).map((file) => [file.path.normalize(), file]));

  const drafts = new Set(guests.map(({ path }) => path));

  function* namesFrom(home: string): Iterable<string> {
    for (const path of byPath.keys()) yield relative(home, path).replaceAll(sep, "/");
  }

  /** A guest is a designer's own draft, which no server reads, so what it names may lie anywhere. */
  function followDraft(name: string, from: string, kind: string): File | string {
    const path = isAbsolute(name) ? name : join(dirname(from), name.replaceAll("\\", "/"));
    const stats = existsSync(path) ? statSync(path) : undefined;
    if (!stats?.isFile()) return `There is no ${kind} ${quote(name)}`;
    drafts.add(path);
    return { path, bytes: stats.size, isInside: false };
  }

  return (name, from, kind) => {
    if (drafts.has(from)) return followDraft(name, from, kind);
    const home = dirname(from).normalize();
    const path = join(home, name.normalize().replaceAll("\\", "/"));
    const file = byPath.get(path);
    if (isAbsolute(name) || relative(dir.normalize(), path).split(sep)[0] === ".." || file?.isInside === false) {
      return `${quote(name)} must lie inside the content folder, and be named by the way from this file`;
    }
    return file ?? `There is no ${kind} ${quote(name)}${advice(nearest(name, namesFrom(home)))}`;
  };
}
