// Links and sessions change in place. A component that reads one through `live` is drawn again when it does.
import { type Signal, signal } from "@preact/signals";

interface Source {
  onChange(listener: () => void): unknown;
}

const versions = new WeakMap<Source, Signal<number>>();

export function live<S extends Source>(source: S): S {
  if (!versions.has(source)) {
    const version = signal(0);
    versions.set(source, version);
    source.onChange(() => version.value++);
  }
  void versions.get(source)!.value;
  return source;
}
