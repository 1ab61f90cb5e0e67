// Mistakes in artillery's content that the shapes alone do not show.
import type { Language } from "../actions/language.ts";
import { compileShellBook, findCircles } from "../combat/book.ts";
import { isOpaque, type PartialContent, type Problem } from "../core/tables.ts";
import { HEADROOM } from "./footing.ts";
import type { ArtilleryMap, ArtilleryTables } from "./tables.ts";

type Content = PartialContent<ArtilleryTables>;

export function checkArtillery(language: Language, content: Content): Problem[] {
  const book = compileShellBook(language, content);
  const problems = findCircles(book);
  const limit = content.rules?.resolveMs;
  for (const [id, tree] of book.trees) {
    if (limit === undefined || tree.most <= limit) continue;
    const message = `This can take longer than the ${limit} ms that a turn waits for it (artillery.rules.resolveMs)`;
    problems.push({ path: id.split("."), message });
  }
  for (const [id, buff] of Object.entries(book.buffs)) {
    if (buff.ends.ms === undefined) continue;
    const message = "Artillery counts turns, so that stalling gains nothing: end it by rounds or triggers";
    problems.push({ path: ["buffs", id, "ends", "ms"], message });
  }
  for (const [id, map] of Object.entries(content.maps ?? {})) problems.push(...checkSpawns(id, map));
  return problems;
}

function checkSpawns(id: string, { image, spawns }: ArtilleryMap): Problem[] {
  const taken = new Set<string>();
  const faultOf = (x: number, y: number): string | undefined => {
    if (x >= image.width || y >= image.height) return `lies outside the ${image.width} × ${image.height} image`;
    let floor = y;
    if (isOpaque(image, x, y)) {
      while (isOpaque(image, x, floor)) floor--;
      return `is inside the ground; the nearest air above it is at y: ${floor}`;
    }
    while (floor < image.height && !isOpaque(image, x, floor)) floor++;
    if (floor === image.height) return "has no ground below it";
    for (let above = 1; above <= HEADROOM; above++) {
      if (isOpaque(image, x, floor - above)) return "has too low a ceiling to stand under";
    }
    if (taken.has(`${x},${floor}`)) return "puts a player in the same place as an earlier one";
    taken.add(`${x},${floor}`);
  };
  return spawns.flatMap((points, team) =>
    points.flatMap(({ x, y }, index) => {
      const fault = faultOf(x, y);
      return fault
        ? [{ path: ["maps", id, "spawns", team, index], message: `The spawn point ${x}, ${y} ${fault}` }]
        : [];
    }),
  );
}
