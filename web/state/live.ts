// Links and sessions change in place. A component that reads one through `live` is drawn again when it does.
import { type Signal, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { LobbyLink } from "../../src/client/index.ts";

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

/** The lobby's last notice of this name. The component is drawn again with each new one. */
export function useNotice<Name extends keyof LobbyLink["latest"]>(
  lobby: LobbyLink,
  name: Name,
): LobbyLink["latest"][Name] {
  const [notice, setNotice] = useState(lobby.latest[name]);
  useEffect(() => {
    const read = (): void => setNotice(lobby.latest[name]);
    read();
    return lobby.on(name, read);
  }, [lobby, name]);
  return notice;
}
