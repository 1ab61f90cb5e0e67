// What other players can bring up over any screen: an invitation, and the menu behind a name.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Invitation, Session } from "../../../src/client/index.ts";
import { live } from "../../state/live.ts";
import { join } from "../../state/rooms.ts";
import {
  addressee,
  followOthers,
  friendsInvitation,
  type Heard,
  inspected,
  isAmong,
  type Relating,
  type ReportOfLine,
  relate,
  type Somebody,
} from "../../state/social.ts";
import { announce, complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Glyph, GlyphButton } from "../../ui/Glyph.tsx";

const words = text.social.person;

export function Others({ session }: { session: Session }): VNode {
  useEffect(() => followOthers(session), [session]);
  const { room, battle } = live(session);
  const invitation = friendsInvitation.value;
  const isInviting = invitation && !battle && invitation.roomId !== room?.roomId && isAmong("friends", invitation);
  return (
    <>
      {isInviting && <InvitationCard session={session} invitation={invitation} />}
      {inspected.value && <PlayerMenu session={session} player={inspected.value} />}
    </>
  );
}

function InvitationCard({ session, invitation }: { session: Session; invitation: Invitation }): VNode {
  const { friends } = text.social;
  const dismiss = (): void => {
    friendsInvitation.value = undefined;
  };
  const accept = (): void => {
    dismiss();
    void join(session, invitation.roomId);
  };
  return (
    <div class="panel invitation" role="alert">
      <p>
        <bdi class="name">{invitation.name}</bdi> {friends.invitation} <bdi class="name">{invitation.roomName}</bdi>
      </p>
      <button type="button" class="button go" onClick={accept}>
        {friends.join}
      </button>
      <GlyphButton name="cross" label={friends.decline} onClick={dismiss} />
    </div>
  );
}

function close(): void {
  inspected.value = undefined;
}

function PlayerMenu({ session, player }: { session: Session; player: Somebody & { line?: Heard } }): VNode {
  const isBlocked = isAmong("blocked", player);
  const action = (how: Relating, look = "", label: string = words[how]): VNode => (
    <button type="button" class={`button ${look}`} onClick={() => relate(session, how, player).then(close)}>
      {label}
    </button>
  );
  const whisper = (): void => {
    close();
    addressee.value = { playerId: player.playerId, name: player.name };
  };
  return (
    <Dialog title={player.name} onClose={close}>
      {!isBlocked && (
        <div class="row">
          <button type="button" class="button primary" onClick={whisper}>
            <Glyph name="chat" />
            {words.whisper}
          </button>
          {isAmong("friends", player)
            ? action("unfriend")
            : isAmong("asked", player)
              ? action("unfriend", "", words.withdraw)
              : action("befriend", "go")}
        </div>
      )}
      {player.line && <Reporting line={player.line} />}
      {isBlocked ? action("unblock") : action("block", "danger")}
      <small>{words.blockHint}</small>
    </Dialog>
  );
}

function Reporting({ line }: { line: Heard }): VNode {
  async function report(reason: ReportOfLine["reason"]): Promise<void> {
    close();
    await line.source.request("reportLine", { line: line.id, reason });
    announce(words.reported);
  }
  return (
    <div class="card stack reporting">
      <q>{line.text}</q>
      <small>{words.report}</small>
      <div class="row">
        {(Object.keys(words.reasons) as ReportOfLine["reason"][]).map((reason) => (
          <button key={reason} type="button" class="button small" onClick={() => report(reason).catch(complain)}>
            {words.reasons[reason]}
          </button>
        ))}
      </div>
    </div>
  );
}
