import { type Signal, signal } from "@preact/signals";
import type { Ref, TargetedKeyboardEvent, TargetedSubmitEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ChatLine, LIMITS } from "../../src/client/index.ts";
import { complain } from "../state/toasts.ts";
import { text } from "../text/index.ts";
import { Glyph } from "./Glyph.tsx";

const KEPT_LINES = 100;

type Line = Pick<ChatLine, "name" | "text" | "channel">;

interface Channel {
  on(name: "chat", listener: (line: Line) => void): unknown;
  request(name: "chat", line: { text: string; team: boolean }): Promise<unknown>;
}

// Kept by link, so that a room's talk is still there after a battle.
const logs = new WeakMap<Channel, Signal<(Line & { id: number })[]>>();

function logOf(link: Channel): (Line & { id: number })[] {
  if (!logs.has(link)) {
    const log = signal<(Line & { id: number })[]>([]);
    let id = 0;
    logs.set(link, log);
    link.on("chat", (line) => {
      log.value = [...log.value, { ...line, id: id++ }].slice(-KEPT_LINES);
    });
  }
  return logs.get(link)!.value;
}

interface ChatProps {
  link: Channel;
  inputRef?: Ref<HTMLInputElement>;
  /** After a line is sent, or Escape is pressed. */
  onDone?(): void;
}

export function Chat({ link, inputRef, onDone }: ChatProps): VNode {
  const lines = logOf(link);
  const list = useRef<HTMLDivElement>(null);
  const [team, setTeam] = useState(false);
  const [draft, setDraft] = useState("");
  useLayoutEffect(() => list.current!.scrollTo(0, list.current!.scrollHeight), [lines]);

  function send(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (draft.trim()) link.request("chat", { text: draft, team }).catch(complain);
    setDraft("");
    onDone?.();
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    if (event.key === "Escape" && !event.isComposing) onDone?.();
  }

  return (
    <section class="chat" aria-label={text.chat.title}>
      <div class="lines" role="log" ref={list} data-empty={text.chat.empty}>
        {lines.map((line) => (
          <p key={line.id}>
            {line.channel === "team" && <span class="chip good">{text.chat.team}</span>} <bdi>{line.name}</bdi>{" "}
            {line.text}
          </p>
        ))}
      </div>
      <form onSubmit={send}>
        <button type="button" class="button small" onClick={() => setTeam(!team)}>
          {team ? text.chat.team : text.chat.all}
        </button>
        <input
          ref={inputRef}
          value={draft}
          maxLength={LIMITS.chatLength}
          placeholder={text.chat.hint}
          aria-label={text.chat.title}
          enterkeyhint="send"
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" class="button round" aria-label={text.chat.send}>
          <Glyph name="right" />
        </button>
      </form>
    </section>
  );
}
