// The address says which page is open, so that a player's page can be linked to and the back button works.
import { signal } from "@preact/signals";

function read(): { page: string; id: string | undefined } {
  const [page = "", id] = location.hash.slice(1).split("/");
  return { page, id };
}

export const place = signal(read());
addEventListener("hashchange", () => {
  place.value = read();
});
