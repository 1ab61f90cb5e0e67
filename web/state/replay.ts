// Which replay is open. One of the server's is named by the address, so its link can be shared and reloaded.
import { signal } from "@preact/signals";

/** A battle's id, or a file of the player's. */
export type ReplaySource = string | File;

export const openReplay = signal<ReplaySource | undefined>(addressedReplay());
addEventListener("hashchange", () => {
  openReplay.value = addressedReplay();
});

function addressedReplay(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get("replay") || undefined;
}

export function replayLink(battleId: string): string {
  return `${location.origin}/#${new URLSearchParams({ replay: battleId })}`;
}

export function showReplay(source: ReplaySource | undefined): void {
  history.replaceState(null, "", typeof source === "string" ? replayLink(source) : location.pathname);
  openReplay.value = source;
}
