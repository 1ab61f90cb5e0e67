import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PvpLink, Session } from "../../../src/client/index.ts";
import { formatOf } from "../../modes/index.ts";
import { content } from "../../state/account.ts";
import { live } from "../../state/live.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Glyph } from "../../ui/Glyph.tsx";

/** Offers the owner their save of the room's map, where the format has saves. */
export function Resume({ session, link }: { session: Session; link: PvpLink }): VNode | null {
  const { state } = live(link);
  const [saves, setSaves] = useState<{ mode: string; map: string; savedAt: number }[]>([]);
  const isOffered = formatOf(content.value, state)?.saves && !state.battle;
  useEffect(() => {
    if (isOffered) session.lobby.request("saves").then(setSaves, complain);
  }, [session, isOffered]);

  const save = saves.find(({ mode, map }) => mode === state.mode && map === state.map);
  if (!isOffered || !save) return null;
  return (
    <div class="resume stack">
      <button type="button" class="button go" onClick={() => link.request("start", { resume: true }).catch(complain)}>
        <Glyph name="save" />
        {text.room.resume}
      </button>
      <small>{text.room.savedAt(save.savedAt)}</small>
    </div>
  );
}
