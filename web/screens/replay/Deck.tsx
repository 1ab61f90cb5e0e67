// The bar under a replay.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { salvo } from "../../state/account.ts";
import { replayLink } from "../../state/replay.ts";
import { announce } from "../../state/toasts.ts";
import { clockOf } from "../../text/duration.ts";
import { text } from "../../text/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Glyph, GlyphButton } from "../../ui/Glyph.tsx";
import type { Projector } from "./projector.ts";

const words = text.watching;

/** With a unit, since an object would put keys that are whole numbers first. */
const SPEEDS = Object.fromEntries([0.5, 1, 2, 4].map((speed) => [`${speed}x`, words.speed(speed)]));

export function Deck({ projector, battleId }: { projector: Projector; battleId: string | undefined }): VNode {
  const action = projector.isPlaying.value ? "pause" : "play";
  return (
    <section class="deck panel" aria-label={words.replay}>
      <GlyphButton name={action} label={words[action]} onClick={() => projector.toggle()} />
      <Timeline projector={projector} />
      <Choice<string>
        options={SPEEDS}
        value={`${projector.speed.value}x`}
        onChoose={(speed) => {
          projector.speed.value = Number.parseFloat(speed);
        }}
      />
      {battleId && <Sharing battleId={battleId} />}
    </section>
  );
}

function Timeline({ projector }: { projector: Projector }): VNode {
  const seconds = projector.seconds.value;
  return (
    <div class="timeline">
      <input
        type="range"
        max={projector.length}
        step={0.1}
        value={seconds}
        aria-label={words.position}
        aria-valuetext={clockOf(seconds)}
        style={{ "--share": seconds / Math.max(projector.length, 1) }}
        onInput={({ currentTarget }) => projector.seek(currentTarget.valueAsNumber)}
        // With the focus it would keep the keys that pause and skip.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <span>
        {clockOf(seconds)} / {clockOf(projector.length)}
      </span>
    </div>
  );
}

function Sharing({ battleId }: { battleId: string }): VNode {
  const [isShown, setShown] = useState(false);
  const link = replayLink(battleId);
  // Plain HTTP has no clipboard.
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(link);
    announce(words.copied);
  };
  return (
    <>
      <GlyphButton name="link" label={words.copyLink} onClick={() => copy().catch(() => setShown(true))} />
      <a class="button round" href={salvo.replayAddress(battleId)} download title={words.download}>
        <Glyph name="download" label={words.download} />
      </a>
      {isShown && (
        <Dialog title={words.linkTitle} onClose={() => setShown(false)}>
          <input readOnly value={link} aria-label={words.linkTitle} onFocus={(event) => event.currentTarget.select()} />
        </Dialog>
      )}
    </>
  );
}
