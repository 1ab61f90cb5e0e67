// The way to the replay viewer, which is fetched only when it is needed.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ReplaySource, showReplay } from "../../state/replay.ts";
import { sentenceOf } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Curtain, Setback, Waiting } from "../../ui/notices.tsx";

export function Replay({ source }: { source: ReplaySource }): VNode {
  const [shown, show] = useState<VNode | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    const showIfWanted = (screen: VNode): unknown => isWanted && show(screen);
    show(undefined);
    import("./Viewer.tsx")
      .then(({ openViewer }) => openViewer(source))
      .then(showIfWanted, (error) => showIfWanted(<Unplayable sentence={sentenceOf(error)} />));
    return () => {
      isWanted = false;
    };
  }, [source]);
  return (
    shown ?? (
      <Curtain>
        <Waiting label={text.loading} />
      </Curtain>
    )
  );
}

export function Unplayable({ sentence }: { sentence: string }): VNode {
  return (
    <Setback
      title={text.watching.unplayable}
      sentence={sentence}
      action={text.close}
      onAct={() => showReplay(undefined)}
    />
  );
}
