import { loadContent } from "../../src/content/load.ts";
import { SHIPPED_DATA } from "../../src/paths.ts";
import { shippedModes } from "../../src/schema/modes.ts";

/** The content in data/, which only all the modes together can read. */
export async function loadShipped() {
  const modes = shippedModes().map(({ mode }) => mode);
  return (await loadContent(SHIPPED_DATA, modes)).content;
}
