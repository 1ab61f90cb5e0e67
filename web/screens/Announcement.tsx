import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../src/client/index.ts";
import { useNotice } from "../state/live.ts";
import { text } from "../text/index.ts";
import { GlyphButton } from "../ui/Glyph.tsx";

/** The admins' word, over any screen, until it ends or is put away. */
export function Announcement({ session }: { session: Session }): VNode | null {
  const [dismissed, dismiss] = useState("");
  const announcement = useNotice(session.lobby, "announcement");
  if (!announcement?.text || announcement.id === dismissed) return null;
  return (
    <div class="panel herald" role="alert">
      <p dir="auto">{announcement.text}</p>
      <GlyphButton name="cross" label={text.close} onClick={() => dismiss(announcement.id)} />
    </div>
  );
}
