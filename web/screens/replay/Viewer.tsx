// A replay in its mode's own view. All that it shows comes from the file, so whatever fails is the file's fault.
import "./replay.css";
import type { ComponentType, VNode } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { Refusal, ReplayLink } from "../../../src/client/index.ts";
import { MAX_REPLAY_BYTES } from "../../../src/schema/replay.ts";
import { StageFailure } from "../../battle/failure.ts";
import { viewOf } from "../../modes/index.ts";
import type { BattleProps } from "../../modes/view.ts";
import { salvo } from "../../state/account.ts";
import { type ReplaySource, showReplay } from "../../state/replay.ts";
import { text } from "../../text/index.ts";
import { nameBots, translate, translated } from "../../text/translate.ts";
import { Results } from "../Results.tsx";
import { Deck } from "./Deck.tsx";
import { Projector } from "./projector.ts";
import { Unplayable } from "./Replay.tsx";

async function bytesOf(source: ReplaySource): Promise<Uint8Array> {
  if (typeof source === "string") return salvo.replayFile(source);
  if (source.size > MAX_REPLAY_BYTES) throw new Refusal("bad_replay");
  return new Uint8Array(await source.arrayBuffer());
}

export async function openViewer(source: ReplaySource): Promise<VNode> {
  const link = await ReplayLink.read(await bytesOf(source));
  const view = viewOf(link.briefing.mode);
  if (!view) throw new Refusal("no_such_mode");
  return <Viewer link={link} View={await view.load()} battleId={typeof source === "string" ? source : undefined} />;
}

/** Their type is ours and not the file's, so a browser takes them for nothing but pictures. */
function usePictures({ files }: ReplayLink): BattleProps["pictureOf"] {
  const addresses = useMemo(() => {
    const address = (bytes: Uint8Array): string =>
      URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "image/png" }));
    return new Map([...files].map(([file, bytes]) => [file, address(bytes)]));
  }, [files]);
  useEffect(() => () => addresses.forEach((address) => void URL.revokeObjectURL(address)), [addresses]);
  return (file) => addresses.get(file) ?? "";
}

interface ViewerProps {
  link: ReplayLink;
  View: ComponentType<BattleProps>;
  /** Of a replay that the server has. */
  battleId: string | undefined;
}

function Viewer({ link, View, battleId }: ViewerProps): VNode {
  const [failure, setFailure] = useState<string | undefined>(undefined);
  const fail = (error: unknown): void =>
    setFailure(error instanceof Refusal ? translate(error.message) : text.watching.damaged);
  useErrorBoundary(fail);
  const projector = useMemo(() => new Projector(link, fail), [link]);
  const pictureOf = usePictures(link);
  useEffect(() => (failure ? undefined : projector.start()), [projector, failure]);
  if (failure) return <Unplayable sentence={failure} />;

  const content = translated(link.content);
  nameBots(link.briefing, content);
  const report = projector.report.value;
  const dismiss = (): void => {
    projector.report.value = undefined;
  };
  return (
    <div class="replay">
      <StageFailure.Provider value={fail}>
        <View link={link} content={content} pictureOf={pictureOf} leave={() => showReplay(undefined)} />
      </StageFailure.Provider>
      <Deck projector={projector} battleId={battleId} />
      {report && (
        <Results briefing={link.briefing} report={report} content={content} back={text.close} onClose={dismiss} />
      )}
    </div>
  );
}
