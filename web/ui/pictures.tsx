import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Item, Species } from "../../src/client/index.ts";
import { iconPicture } from "../art/icons.ts";
import { type Mood, petPicture } from "../art/pet.ts";
import { ridgePictures, type Sky } from "../art/scenery.ts";
import { INK } from "../art/svg.ts";
import { teamLook } from "../art/teams.ts";
import { viewOf } from "../modes/index.ts";
import { content, salvo } from "../state/account.ts";
import { text } from "../text/index.ts";

export function Pet({ species, mood }: { species: Species | undefined; mood?: Mood }): VNode {
  const source = useMemo(() => species && petPicture(species.look, mood), [species, mood]);
  return <img class="pet" src={source} alt="" draggable={false} />;
}

export function Icon({ of: { icon, colour } }: { of: Pick<Item, "icon" | "colour"> }): VNode {
  const source = useMemo(() => iconPicture({ icon, colour }), [icon, colour]);
  return <img class="icon" src={source} alt="" draggable={false} />;
}

export function TeamMark({ team }: { team: number }): VNode {
  return (
    <svg class="team-mark" data-team={team} viewBox="0 0 24 24" role="img" aria-label={text.team(team)}>
      <path d={teamLook(team).mark} stroke={INK} />
    </svg>
  );
}

/** CSS for ridges under a sky, as wide as their box. */
export function landscape(sky: Sky): Record<string, string> {
  const ridges = ridgePictures(sky).map((picture) => `url("${picture}")`);
  return { backgroundImage: `${ridges.reverse().join()}, linear-gradient(${sky.top}, ${sky.horizon} 72%)` };
}

export function MapPicture({ mode, map }: { mode: string; map: string }): VNode {
  const preview = useMemo(() => viewOf(mode)?.preview(content.value, map), [mode, map, content.value]);
  const source = preview?.file ? salvo.fileAddress(content.value, preview.file) : preview?.drawing;
  const style = useMemo(() => preview?.sky && landscape(preview.sky), [preview?.sky]);
  return (
    <span class="map-picture" style={style}>
      {source && <img src={source} alt="" draggable={false} />}
    </span>
  );
}
