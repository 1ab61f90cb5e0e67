// What every battle has, whatever its mode: fetching its view and its content, and the results.
import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type BattleLink, type Content, Refusal, type Report, type Session } from "../../src/client/index.ts";
import { Intermission } from "../battle/Intermission.tsx";
import { viewOf } from "../modes/index.ts";
import type { BattleProps } from "../modes/view.ts";
import { contentAt, refresh, salvo } from "../state/account.ts";
import { live } from "../state/live.ts";
import { showReplay } from "../state/replay.ts";
import { complain, sentenceOf } from "../state/toasts.ts";
import { text } from "../text/index.ts";
import { nameBots } from "../text/translate.ts";
import { Curtain, Setback, Waiting } from "../ui/notices.tsx";
import { Results } from "./Results.tsx";

/** Lets the last blow be seen before the results cover it. */
const AFTERMATH_MS = 1500;

type Parts = { View: ComponentType<BattleProps>; content: Content } | { failure: string };

const CALLED_OFF = ["battle_called_off", "battle_abandoned", "battle_failed"];

/** The title and the sentence for a battle that closed without a report. */
function partingOf({ reason, isWatching }: BattleLink): [string, string | undefined] {
  const words = text.results;
  const sentence = reason && sentenceOf(reason);
  if (CALLED_OFF.includes(reason?.code ?? "")) return [words.calledOff, isWatching ? undefined : sentence];
  if (reason?.code === "battle_over" && !isWatching) return [words.ended, words.missed];
  return [reason?.code === "battle_saved" ? words.saved : words.ended, sentence];
}

async function fetchParts({ briefing }: BattleLink): Promise<Parts> {
  const view = viewOf(briefing.mode);
  if (!view) throw new Refusal("no_such_mode");
  const [View, content] = await Promise.all([view.load(), contentAt(briefing.content)]);
  return { View, content };
}

/** Comes with a profile that already holds the rewards. */
function useReport(session: Session, link: BattleLink): Report | undefined {
  const [report, setReport] = useState<Report | undefined>(undefined);
  useEffect(() => {
    const receive = async (received: Report): Promise<void> => {
      await Promise.all([
        refresh(session).catch(complain),
        new Promise((resolve) => setTimeout(resolve, AFTERMATH_MS)),
      ]);
      setReport(received);
    };
    if (link.report) void receive(link.report);
    return link.on("report", receive);
  }, [session, link]);
  return report;
}

export function BattleScreen({ session, link }: { session: Session; link: BattleLink }): VNode {
  const [parts, setParts] = useState<Parts | undefined>(undefined);
  const report = useReport(session, link);
  useEffect(() => void fetchParts(link).then(setParts, (error) => setParts({ failure: sentenceOf(error) })), [link]);

  const { room } = live(session);
  const back = room && room.status !== "closed" ? text.results.back : text.room.toLobby;

  function leave(): void {
    void session.leaveBattle();
    // A battle that was called off gives items back.
    refresh(session).catch(complain);
  }

  if (live(link).status === "closed" && !link.report) {
    const [title, sentence] = partingOf(link);
    return <Setback title={title} sentence={sentence} action={back} onAct={leave} />;
  }
  if (!parts)
    return (
      <Curtain>
        <Waiting label={text.loading} />
      </Curtain>
    );
  // Browsers remember a module that failed to load, so only a reload tries again.
  if ("failure" in parts)
    return (
      <Setback
        title={text.account.offline}
        sentence={parts.failure}
        action={text.retry}
        onAct={() => location.reload()}
      />
    );
  nameBots(link.briefing, parts.content);
  return (
    <>
      <parts.View
        link={link}
        content={parts.content}
        pictureOf={(file) => salvo.fileAddress(parts.content, file)}
        leave={leave}
      />
      <Intermission link={link} />
      {report && (
        <Results
          briefing={link.briefing}
          report={report}
          content={parts.content}
          back={back}
          onClose={leave}
          onReplay={() => showReplay(link.briefing.battleId)}
        />
      )}
    </>
  );
}
