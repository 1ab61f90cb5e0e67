import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type QueueLink, type Session, venuesOf } from "../../../src/client/index.ts";
import { BOT_LEVELS } from "../../../src/sim/core/mode.ts";
import { MODES, mapsOf, viewOf } from "../../modes/index.ts";
import { content } from "../../state/account.ts";
import { live } from "../../state/live.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { Waiting } from "../../ui/notices.tsx";
import { MODE_NAMES } from "../room/dialogs.tsx";

const words = text.social.match;

/** The search stands in the place of its button and of `children`, so that the lobby can be used meanwhile. */
export function QuickMatch({ session, children }: { session: Session; children: ComponentChildren }): VNode {
  const [isChoosing, setChoosing] = useState(false);
  const { queue } = live(session);
  useEffect(() => setChoosing(false), [queue]);
  if (queue) return <Search session={session} queue={queue} />;
  return (
    <>
      <button type="button" class="button primary large" onClick={() => setChoosing(true)}>
        {words.title}
      </button>
      {children}
      {isChoosing && <QuestChoice session={session} onClose={() => setChoosing(false)} />}
    </>
  );
}

function QuestChoice({ session, onClose }: { session: Session; onClose(): void }): VNode {
  const [mode, setMode] = useState(MODES[0]!.mode.id);
  const [wanted, setSize] = useState(1);
  const maps = mapsOf(viewOf(mode)!, content.value);
  const sizes = content.value.quickMatch.teamSizes.filter((size) => venuesOf(maps, size).length > 0);
  const teamSize = sizes.includes(wanted) ? wanted : sizes[0];
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form submit={() => session.quickMatch({ mode, teamSize })}>
        <p>{words.hint}</p>
        <Choice options={MODE_NAMES} value={mode} onChoose={setMode} />
        <Choice<string>
          options={Object.fromEntries(sizes.map((size) => [size, words.size(size)]))}
          value={String(teamSize)}
          onChoose={(size) => setSize(Number(size))}
        />
        <button type="submit" class="button primary large">
          {words.search}
        </button>
      </Form>
    </Dialog>
  );
}

/** The server's last word on the wait, with the seconds counted on from there. */
function useWait(queue: QueueLink): { seconds: number } & NonNullable<QueueLink["latest"]["waiting"]> {
  const stamped = () => ({ ...queue.latest.waiting!, since: performance.now() - queue.latest.waiting!.waitedMs });
  const [wait, setWait] = useState(stamped);
  const [, redraw] = useState(0);
  useEffect(() => {
    const update = (): void => setWait(stamped());
    const timer = setInterval(() => redraw(performance.now()), 250);
    const stop = queue.on("waiting", update);
    update();
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [queue]);
  return { ...wait, seconds: Math.floor((performance.now() - wait.since) / 1000) };
}

function Search({ session, queue }: { session: Session; queue: QueueLink }): VNode {
  const { mode, teamSize, rating, offersBots, seconds } = useWait(queue);
  useEffect(() => {
    // Fetched while waiting, so that the battle starts at once. A failure shows when it is needed.
    viewOf(mode)
      ?.load()
      .catch(() => {});
    // When the search is over: a player who is then nowhere, and did not stop it, is told why.
    return () => {
      const { reason } = queue;
      if (reason && reason.code !== "moved_on" && !session.battle && session.lobby.status === "open") complain(reason);
    };
  }, [queue]);
  if (live(queue).reason?.code === "matched") return <Waiting label={words.found} />;
  return (
    <div class="stack search">
      <Waiting label={words.searching(seconds)} />
      <small>{words.quest(MODE_NAMES[mode] ?? mode, words.size(teamSize), rating)}</small>
      {offersBots && (
        <fieldset>
          <legend>{words.bots}</legend>
          {BOT_LEVELS.map((botLevel) => (
            <button
              key={botLevel}
              type="button"
              class="button small go"
              onClick={() => queue.request("acceptBots", { botLevel }).catch(complain)}
            >
              {text.botLevels[botLevel]}
            </button>
          ))}
        </fieldset>
      )}
      <button type="button" class="button small" onClick={() => session.leaveQueue().catch(complain)}>
        {words.stop}
      </button>
    </div>
  );
}
