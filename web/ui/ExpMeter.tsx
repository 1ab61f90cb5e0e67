import type { VNode } from "preact";
import { standingOf } from "../../src/client/index.ts";
import { content } from "../state/account.ts";
import { text } from "../text/index.ts";
import { Meter } from "./Meter.tsx";

export function ExpMeter({ exp }: { exp: number }): VNode {
  const { level, into, span } = standingOf(content.value, exp);
  return (
    <div class="standing">
      <span class="chip">{text.shortLevel(level)}</span>
      <Meter kind="exp" label={text.lobby.exp} value={into} most={span}>
        {text.lobby.progress(into, span)}
      </Meter>
    </div>
  );
}
