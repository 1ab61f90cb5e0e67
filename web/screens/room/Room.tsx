import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PvpLink, Session } from "../../../src/client/index.ts";
import { viewOf } from "../../modes/index.ts";
import { login } from "../../state/account.ts";
import { live } from "../../state/live.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Chat } from "../../ui/Chat.tsx";
import { Glyph, GlyphButton } from "../../ui/Glyph.tsx";
import { Waiting } from "../../ui/notices.tsx";
import { EditRoom, Invite } from "./dialogs.tsx";
import { Resume } from "./Resume.tsx";
import { Settings } from "./Settings.tsx";
import { Teams } from "./Teams.tsx";

const words = text.room;

export function Room({ session, link }: { session: Session; link: PvpLink }): VNode {
  const { name, mode, hasPassword, ownerId } = live(link).state;
  const [dialog, show] = useState<"edit" | "invite" | undefined>(undefined);
  const isOwner = ownerId === login.value.playerId;
  // Fetched while people gather, so that the battle starts at once. A failure shows when it is needed.
  useEffect(
    () =>
      void viewOf(mode)
        ?.load()
        .catch(() => {}),
    [mode],
  );
  return (
    <div class="page room">
      <header class="bar">
        <button type="button" class="button" onClick={() => session.leaveRoom()}>
          <Glyph name="left" />
          {words.leave}
        </button>
        <h1 class="panel">
          {hasPassword && <Glyph name="lock" label={text.lobby.locked} />}
          <bdi>{name}</bdi>
        </h1>
        {isOwner && <GlyphButton name="pen" label={words.edit} onClick={() => show("edit")} />}
        <button type="button" class="button go" onClick={() => show("invite")}>
          <Glyph name="link" />
          {words.invite}
        </button>
      </header>
      <Teams link={link} isOwner={isOwner} />
      <div class="panel talk">
        <Chat link={link} />
      </div>
      <aside class="panel stack">
        <Settings link={link} isOwner={isOwner} />
        {isOwner && <Resume session={session} link={link} />}
        <Launch link={link} isOwner={isOwner} />
      </aside>
      {dialog === "edit" && <EditRoom link={link} onClose={() => show(undefined)} />}
      {dialog === "invite" && <Invite link={link} onClose={() => show(undefined)} />}
    </div>
  );
}

function Launch({ link, isOwner }: { link: PvpLink; isOwner: boolean }): VNode {
  const { battle, seats } = live(link).state;
  if (battle) return <Waiting label={words.playing} />;
  const ready = seats.some((seat) => seat.playerId === login.value.playerId && seat.ready);
  const act = (): void =>
    void (isOwner ? link.request("start") : link.request("ready", { ready: !ready })).catch(complain);
  return (
    <button type="button" class={ready && !isOwner ? "button large" : "button primary large"} onClick={act}>
      {isOwner ? words.start : ready ? words.unready : words.beReady}
    </button>
  );
}
