// The corner of every battle: the controls, the chat, and the ways out.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BattleLink } from "../../src/client/index.ts";
import { complain } from "../state/toasts.ts";
import { text } from "../text/index.ts";
import { Chat } from "../ui/Chat.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { GlyphButton } from "../ui/Glyph.tsx";
import { MuteButton } from "../ui/preferences.tsx";
import { watchKeys } from "./keys.ts";

const words = text.battle;

export interface Controls {
  keyHelp: { keys: string[]; does: string }[];
  touchHelp: string;
}

interface BattleMenuProps {
  link: BattleLink;
  controls: Controls;
  /** Shows the controls for as long as this holds, unless the player has chosen for themselves. */
  isTeaching: boolean;
  /** After the player has confirmed it. */
  onSurrender(): void;
  /** Given when nothing is lost by going, as for a spectator, and then offered instead of surrender. */
  onLeave?: () => void;
  canSave?: boolean;
}

export function BattleMenu({ link, controls, isTeaching, onSurrender, onLeave, canSave }: BattleMenuProps): VNode {
  const [wantsHelp, setWantsHelp] = useState<boolean | undefined>(undefined);
  const [isChatting, setChatting] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const showsHelp = wantsHelp ?? isTeaching;
  if (link.isWatching) {
    return (
      <>
        <nav class="battle-menu">
          <MuteButton />
          <GlyphButton name="exit" label={text.watching.stop} onClick={() => onLeave?.()} />
        </nav>
        <div class="battle-chat">
          <Chat link={link} />
        </div>
      </>
    );
  }
  return (
    <>
      <nav class="battle-menu">
        <GlyphButton name="help" label={words.help} onClick={() => setWantsHelp(!showsHelp)} />
        <GlyphButton name="chat" label={text.chat.title} onClick={() => setChatting(!isChatting)} />
        {canSave && <GlyphButton name="save" label={words.save} onClick={() => link.request("save").catch(complain)} />}
        {onLeave ? (
          <GlyphButton name="exit" label={words.leave} onClick={onLeave} />
        ) : (
          <GlyphButton name="flag" label={words.surrender} onClick={() => setAsking(true)} />
        )}
        <MuteButton />
        {showsHelp && <Help {...controls} />}
      </nav>
      <BattleChat link={link} isOpen={isChatting} setOpen={setChatting} />
      {isAsking && (
        <Confirm
          title={words.surrenderTitle}
          warning={words.surrenderWarning}
          action={words.surrender}
          onConfirm={onSurrender}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Help({ keyHelp, touchHelp }: Controls): VNode {
  return (
    <aside class="controls plate" aria-label={words.help}>
      <dl>
        {keyHelp.map(({ keys, does }) => [
          <dt key={`keys ${does}`}>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>,
          <dd key={does}>{does}</dd>,
        ])}
      </dl>
      <p>{touchHelp}</p>
    </aside>
  );
}

function BattleChat({
  link,
  isOpen,
  setOpen,
}: {
  link: BattleLink;
  isOpen: boolean;
  setOpen(open: boolean): void;
}): VNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const life = new AbortController();
    watchKeys({ Enter: "chat", NumpadEnter: "chat" }, { press: open }, life.signal);
    return () => life.abort();
  }, []);
  useLayoutEffect(() => (isOpen ? input.current!.focus() : input.current!.blur()), [isOpen]);

  function open(): void {
    setOpen(true);
    input.current!.focus();
  }

  return (
    <div class={isOpen ? "battle-chat open" : "battle-chat"}>
      <Chat link={link} inputRef={input} onDone={() => setOpen(false)} />
    </div>
  );
}
