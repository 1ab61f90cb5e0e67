import type { VNode } from "preact";
import { type Session, TASK_KINDS, type TaskState } from "../../../src/client/index.ts";
import { viewOf } from "../../modes/index.ts";
import { content } from "../../state/account.ts";
import { kept, useAnswer } from "../../state/keeping.ts";
import { announce } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Act } from "../../ui/Act.tsx";
import { Spoils } from "../../ui/goods.tsx";
import { Meter } from "../../ui/Meter.tsx";
import { Waiting } from "../../ui/notices.tsx";

const words = text.tasks;

export function Tasks({ session }: { session: Session }): VNode {
  const board = useAnswer(() => session.lobby.request("tasks"));
  if (!board) return <Waiting label={text.loading} />;
  return (
    <div class="stack scrolls">
      {TASK_KINDS.map((kind) => {
        const ofKind = board.filter(({ task }) => content.value.tasks[task]?.kind === kind);
        const open = ["done", "open"].flatMap((wanted) => ofKind.filter(({ status }) => status === wanted));
        return (
          <section key={kind} class="stack">
            <h3>
              {words.kinds[kind]} <small>{words.tally(kind, ofKind.length - open.length, open.length)}</small>
            </h3>
            <ul class="stack">
              {open.map((state) => (
                <TaskCard key={state.task} session={session} state={state} />
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

function TaskCard({ session, state: { task, progress, status } }: { session: Session; state: TaskState }): VNode {
  const { name, description, steps, reward } = content.value.tasks[task]!;
  async function claim(): Promise<void> {
    await kept(session, session.change("claimTask", { task }));
    announce(words.finished(name));
  }
  return (
    <li class={`card task ${status}`}>
      <span class="facts">
        <b>{name}</b>
        <span>{description}</span>
        <Spoils {...reward} />
      </span>
      <div class="stack steps">
        {steps.map(({ goal, count, mode }, step) => {
          const label = words.step(words.goals[goal], mode && (viewOf(mode)?.name ?? mode));
          return (
            <Meter
              key={step}
              kind={progress[step] === count ? "health" : "strength"}
              label={label}
              value={progress[step] ?? 0}
              most={count}
            >
              {words.progress(label, progress[step] ?? 0, count)}
            </Meter>
          );
        })}
      </div>
      <Act look="go small" disabled={status !== "done"} run={claim}>
        {words.claim}
      </Act>
    </li>
  );
}
