// The chat boxes of the lobby, a room and a battle. Whispers show in whichever is there, and any of them can answer.
import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, Ref, TargetedKeyboardEvent, TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ChatLine, LIMITS, type LobbyLink } from "../../src/client/index.ts";
import { stage } from "../state/account.ts";
import { live } from "../state/live.ts";
import { addressee, type Heard, isAmong, whisper, whispers, withLines, worldLines } from "../state/social.ts";
import { complain } from "../state/toasts.ts";
import { text } from "../text/index.ts";
import { Glyph } from "./Glyph.tsx";
import { Name } from "./Name.tsx";

const words = text.chat;

type RoomLink = Heard["source"] & {
  on(name: "chat", listener: (line: ChatLine) => void): unknown;
  request(name: "chat", line: { text: string; team: boolean }): Promise<unknown>;
};

interface Log {
  lines: Signal<Heard[]>;
  /** Whispers from before this place, which it does not show. */
  earlier: readonly Heard[];
}

// Kept by link, so that a room's talk is still there after a battle.
const logs = new WeakMap<RoomLink, Log>();

function logOf(link: RoomLink): Log {
  if (!logs.has(link)) {
    const lines = signal<Heard[]>([]);
    logs.set(link, { lines, earlier: whispers.peek() });
    link.on("chat", (line) => {
      lines.value = withLines(lines.value, [{ ...line, source: link }]);
    });
  }
  return logs.get(link)!;
}

interface InputProps {
  inputRef?: Ref<HTMLInputElement>;
  /** After a line is sent, or Escape is pressed. */
  onDone?(): void;
}

export function Chat({ link, ...input }: InputProps & { link: RoomLink }): VNode {
  const { lines, earlier } = logOf(link);
  const [team, setTeam] = useState(false);
  const shown = [...lines.value, ...whispers.value.filter((line) => !earlier.includes(line))];
  return (
    <Box lines={shown} say={(line) => link.request("chat", { text: line, team })} {...input}>
      <button type="button" class="button small" onClick={() => setTeam(!team)}>
        {team ? words.team : words.all}
      </button>
    </Box>
  );
}

/** Listens only while it is shown. The server forgets that with the socket, so each rejoin asks again. */
export function WorldChat({ lobby }: { lobby: LobbyLink }): VNode {
  const isOpen = live(lobby).status === "open";
  useEffect(() => {
    if (!isOpen) return;
    const hear = (lines: ChatLine[]): void => {
      worldLines.value = withLines(
        worldLines.value,
        lines.map((line) => ({ ...line, source: lobby })),
      );
    };
    const stop = lobby.on("world", hear);
    lobby.request("listen").then(hear, complain);
    return () => {
      stop();
      lobby.request("stopListening").catch(() => {});
    };
  }, [lobby, isOpen]);
  return (
    <Box
      hint={words.worldHint}
      lines={[...worldLines.value, ...whispers.value]}
      say={(line) => lobby.request("sayToWorld", { text: line })}
    />
  );
}

interface BoxProps extends InputProps {
  lines: Heard[];
  hint?: string;
  say(line: string): Promise<unknown>;
  /** Chooses who hears. */
  children?: ComponentChildren;
}

function Box({ lines, hint = words.hint, say, children, inputRef, onDone }: BoxProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const [draft, setDraft] = useState("");
  const shown = lines.filter((line) => !isAmong("blocked", line)).sort((a, b) => a.at - b.at);
  const to = addressee.value;
  // Someone who has scrolled back to read is left there.
  useLayoutEffect(() => {
    if (isAtEnd.current) list.current!.scrollTo(0, list.current!.scrollHeight);
  }, [shown.at(-1)?.id]);
  useEffect(() => {
    if (to) list.current!.parentElement!.querySelector("input")!.focus();
  }, [to]);

  function onScroll(): void {
    const { scrollHeight, scrollTop, clientHeight } = list.current!;
    isAtEnd.current = scrollHeight - scrollTop - clientHeight < 8;
  }

  function send(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const now = stage.value;
    const keep = (error: unknown): void => {
      complain(error);
      setDraft((typed) => typed || draft);
    };
    if (draft.trim()) (to && now.name === "playing" ? whisper(now.session, to, draft) : say(draft)).catch(keep);
    isAtEnd.current = true;
    setDraft("");
    onDone?.();
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    if (event.key === "Escape" && !event.isComposing) onDone?.();
  }

  function stopWhispering(): void {
    addressee.value = undefined;
  }

  return (
    <section class="chat" aria-label={words.title}>
      <div class="lines" role="log" ref={list} data-empty={words.empty} onScroll={onScroll}>
        {shown.map((line) => (
          <Line key={line.id} line={line} />
        ))}
      </div>
      <form onSubmit={send}>
        {to ? (
          <button type="button" class="chip exp addressee" title={words.stopWhispering} onClick={stopWhispering}>
            <bdi>{words.to(to.name)}</bdi>
            <Glyph name="cross" label={words.stopWhispering} />
          </button>
        ) : (
          children
        )}
        <input
          ref={inputRef}
          value={draft}
          maxLength={LIMITS.chatLength}
          placeholder={to ? words.hint : hint}
          aria-label={words.title}
          enterkeyhint="send"
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" class="button round" aria-label={words.send}>
          <Glyph name="right" />
        </button>
      </form>
    </section>
  );
}

function Line({ line }: { line: Heard }): VNode {
  return (
    <p>
      {line.channel === "team" && <span class="chip good">{words.team}</span>}
      {line.channel === "private" && <bdi class="chip exp">{line.toName ? words.to(line.toName) : words.private}</bdi>}{" "}
      <Name of={line} line={line} /> {line.text}
    </p>
  );
}
