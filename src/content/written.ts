// YAML as values that remember where they were written. The library parses; resolving aliases and finding repeated
// keys is done here, since its own ways take quadratic time and lose the places.

import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type YAMLMap, type YAMLSeq } from "yaml";
import { LIMITS } from "./limits.ts";
import { type Place, quote, type Report, showPlace, Unreadable } from "./mistakes.ts";
import { advice, type Nearest } from "./spelling.ts";
import { parseYaml, TOO_DEEP } from "./syntax.ts";

export interface Written {
  value: unknown;
  place: Place;
  /** Where its key stands, if it has one. */
  key?: Place;
  /** What a mapping holds by key, or a list by index. */
  parts?: ReadonlyMap<string, Written>;
  /** How many values it holds and how deep they nest, with aliases written out. */
  size: number;
  depth: number;
}

export function isMapping({ value, parts }: Written): boolean {
  return parts !== undefined && !Array.isArray(value);
}

export function find(written: Written, path: readonly PropertyKey[]): Written | undefined {
  return path.reduce<Written | undefined>((outer, step) => outer?.parts?.get(String(step)), written);
}

/** Where to point for a path, or for as much of it as was written: at a single value, or at the key of a block. */
export function placeOf(written: Written, path: readonly PropertyKey[] = []): Place {
  const found = find(written, path);
  if (!found) return placeOf(written, path.slice(0, -1));
  return found.parts || found.value === null ? (found.key ?? found.place) : found.place;
}

/** Reads the files of one folder, which share an allowance for aliases. Gives one value for each document. */
export function createYamlReader(report: Report, nearest: Nearest): (file: string, text: string) => Written[] {
  let aliasedBefore = 0;

  return (file, text) => {
    const { roots, at } = parseYaml(file, text);
    /** Null while the anchored value is still being read. */
    const anchors = new Map<string, Written | null>();
    let aliased = aliasedBefore;

    function read(node: ParsedNode, level: number): Written {
      const place = at(node.range[0]);
      if (level > LIMITS.depth) throw new Unreadable(TOO_DEEP, place);
      if (isAlias(node)) return readAlias(node, place, level);
      if (node.anchor) anchors.set(node.anchor, null);
      const written = isScalar(node) ? single(node.value, place) : readCollection(node, place, level);
      if (node.anchor) anchors.set(node.anchor, written);
      return written;
    }

    function readAlias({ source }: Alias, place: Place, level: number): Written {
      const target = anchors.get(source);
      if (target === null) throw new Unreadable(`*${source} stands inside &${source}, so it would never end`, place);
      if (!target) {
        throw new Unreadable(
          `No &${source} stands above this in the file${advice(nearest(source, anchors.keys()))}`,
          place,
        );
      }
      if (level + target.depth > LIMITS.depth) throw new Unreadable(TOO_DEEP, place);
      aliased += target.size;
      if (aliased > LIMITS.aliasedValues) {
        throw new Unreadable(`Aliases stand for more than ${LIMITS.aliasedValues} values, which is the limit`, place);
      }
      return { ...target, place };
    }

    function readCollection(node: YAMLMap.Parsed | YAMLSeq.Parsed, place: Place, level: number): Written {
      const parts = isMap(node)
        ? readPairs(node, level + 1)
        : new Map(node.items.map((item, index) => [String(index), read(item, level + 1)]));
      const inner = [...parts.values()];
      return {
        value: isMap(node)
          ? Object.fromEntries([...parts].map(([key, { value }]) => [key, value]))
          : inner.map(({ value }) => value),
        place,
        parts,
        size: inner.reduce((size, part) => size + part.size, 1),
        depth: inner.reduce((depth, part) => Math.max(depth, part.depth + 1), 0),
      };
    }

    function readPairs({ items }: YAMLMap.Parsed, level: number): Map<string, Written> {
      const own = new Map<string, Written>();
      const merged = new Map<string, Written>();
      for (const pair of items) {
        const key = read(pair.key, level);
        if (key.parts) throw new Unreadable("A key must be a plain name", key.place);
        const name = String(key.value);
        const part = pair.value ? read(pair.value, level) : single(null, key.place);
        const earlier = own.get(name)?.key;
        if (name === "<<") merge(part, merged);
        else if (earlier) report(key.place, `${quote(name)} is already given at ${showPlace(earlier)}`);
        else own.set(name, { ...part, key: key.place });
      }
      return new Map([...merged, ...own]);
    }

    const documents = roots.map((root) => read(root, 0));
    aliasedBefore = aliased;
    return documents;
  };
}

/** Systems differ in how they store accents, and the same word must be the same id. */
function single(value: unknown, place: Place): Written {
  return { value: typeof value === "string" ? value.normalize("NFC") : value, place, size: 1, depth: 0 };
}

function merge(sources: Written, into: Map<string, Written>): void {
  for (const source of Array.isArray(sources.value) ? sources.parts!.values() : [sources]) {
    if (!isMapping(source))
      throw new Unreadable('"<<" merges keys, so it needs an alias of keys with values', source.place);
    for (const [name, part] of source.parts!) if (!into.has(name)) into.set(name, part);
  }
}
