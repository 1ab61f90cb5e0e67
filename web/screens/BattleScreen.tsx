// What every battle has, whatever its mode: fetching its view and its content, and the results.
import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type BattleLink, type Content, Refusal, type Report, type Session } from "../../src/client/index.ts";
import { viewOf } from "../modes/index.ts";
import type { BattleProps } from "../modes/view.ts";
import { refresh, salvo } from "../state/account.ts";
import { live } from "../state/live.ts";
import { complain, sentenceOf } from "../state/toasts.ts";
import { text } from "../text/index.ts";
import { Curtain, Setback, Waiting } from "../ui/notices.tsx";
import { Results } from "./Results.tsx";

/** Lets the last blow be seen before the results cover it. */
const AFTERMATH_MS = 1500;

type Parts = { View: ComponentType<BattleProps>; content: Content } | { failure: string };

async function fetchParts({ briefing }: BattleLink): Promise<Parts> {
  const view = viewOf(briefing.mode);
  if (!view) throw new Refusal("no_such_mode");
  const [View, content] = await Promise.all([view.load(), salvo.content(briefing.content)]);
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

  const back = session.room ? text.results.back : text.room.toLobby;

  function leave(): void {
    void session.leaveBattle();
    // A battle that was called off gives items back.
    refresh(session).catch(complain);
  }

  if (live(link).status === "closed" && !link.report) {
    return (
      <Setback
        title={link.reason?.code === "battle_saved" ? text.results.saved : text.results.calledOff}
        sentence={link.reason?.message}
        action={back}
        onAct={leave}
      />
    );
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
  return (
    <>
      <parts.View link={link} content={parts.content} leave={leave} />
      {report && (
        <Results briefing={link.briefing} report={report} content={parts.content} back={back} onClose={leave} />
      )}
    </>
  );
}
