import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Item, Species } from "../../src/client/index.ts";
import { iconPicture } from "../art/icons.ts";
import { type Mood, petPicture } from "../art/pet.ts";
import { ridgePictures, type Sky } from "../art/scenery.ts";
import { INK, oval, star } from "../art/svg.ts";
import { viewOf } from "../modes/index.ts";
import { content, salvo } from "../state/account.ts";
import { text } from "../text.ts";

export function Pet({ species, mood }: { species: Species | undefined; mood?: Mood }): VNode {
  const source = useMemo(() => species && petPicture(species.look, mood), [species, mood]);
  return <img class="pet" src={source} alt="" draggable={false} />;
}

export function Icon({ of: { icon, colour } }: { of: Pick<Item, "icon" | "colour"> }): VNode {
  const source = useMemo(() => iconPicture({ icon, colour }), [icon, colour]);
  return <img class="icon" src={source} alt="" draggable={false} />;
}

/** Teams differ by shape as well as by colour. */
const TEAM_MARKS = [star(12, 12, 8, 11, 7.2), "M13 2a10 10 0 1 0 9 13A8.5 8.5 0 0 1 13 2Z", oval(12, 12, 9)];

export function TeamMark({ team }: { team: number }): VNode {
  return (
    <svg class="team-mark" data-team={team} viewBox="0 0 24 24" role="img" aria-label={text.team(team)}>
      <path d={TEAM_MARKS[team] ?? TEAM_MARKS.at(-1)} stroke={INK} />
    </svg>
  );
}

/** CSS for ridges under a sky, as wide as their box. */
export function landscape(sky: Sky): Record<string, string> {
  const ridges = ridgePictures(sky).map((picture) => `url("${picture}")`);
  return { backgroundImage: `${ridges.reverse().join()}, linear-gradient(${sky.top}, ${sky.horizon} 72%)` };
}

export function MapPicture({ mode, map }: { mode: string; map: string }): VNode {
  const preview = viewOf(mode)?.preview(content.value, map);
  const style = useMemo(() => preview && landscape(preview.sky), [preview?.sky]);
  return (
    <span class="map-picture" style={style}>
      {preview && <img src={salvo.fileAddress(content.value, preview.file)} alt="" draggable={false} />}
    </span>
  );
}
