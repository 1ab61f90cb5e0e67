// Which screen shows follows from the session alone, so a reload lands where the player was.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../../src/client/index.ts";
import { stage, start } from "../state/account.ts";
import { live } from "../state/live.ts";
import { openReplay, showReplay } from "../state/replay.ts";
import { acceptInvitation, invitation, isPreparing } from "../state/rooms.ts";
import { announce, sentenceOf } from "../state/toasts.ts";
import { text } from "../text/index.ts";
import { Curtain, Setback, Waiting } from "../ui/notices.tsx";
import { Scenery } from "../ui/Scenery.tsx";
import { Toast } from "../ui/Toast.tsx";
import { Announcement } from "./Announcement.tsx";
import { BattleScreen } from "./BattleScreen.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { Replay } from "./replay/Replay.tsx";
import { PasswordPrompt } from "./room/dialogs.tsx";
import { Room } from "./room/Room.tsx";
import { Others } from "./social/Others.tsx";
import { Welcome } from "./Welcome.tsx";

export function App(): VNode {
  return (
    <>
      <Scenery />
      <Screen />
      <Toast />
    </>
  );
}

function Screen(): VNode {
  const now = stage.value;
  if (now.name === "playing") return <Playing session={now.session} />;
  if (openReplay.value) return <Replay source={openReplay.value} />;
  if (now.name === "signedOut") return <Welcome />;
  if (now.name === "failed")
    return <Setback title={text.account.offline} sentence={now.sentence} action={text.retry} onAct={start} />;
  return (
    <Curtain>
      <Waiting label={text.loading} />
    </Curtain>
  );
}

function Playing({ session }: { session: Session }): VNode {
  const { lobby, room, battle } = live(session);
  useEffect(() => acceptInvitation(session), [session, invitation.value]);

  if (lobby.status === "closed") {
    // Only ever by hand: two pages that took over by themselves would do so for ever.
    const isElsewhere = lobby.reason?.code === "signed_in_elsewhere";
    const title = isElsewhere ? text.account.elsewhere : text.account.offline;
    return (
      <Setback
        title={title}
        sentence={lobby.reason && sentenceOf(lobby.reason)}
        action={isElsewhere ? text.account.takeOver : text.retry}
        onAct={start}
      />
    );
  }
  return (
    <>
      <Place session={session} />
      <PasswordPrompt session={session} />
      <Others session={session} />
      <Announcement session={session} />
      {[lobby, room, battle].some((link) => link?.status === "rejoining") && (
        <div class="reconnecting panel">
          <Waiting label={text.reconnecting} />
        </div>
      )}
    </>
  );
}

function Place({ session }: { session: Session }): VNode {
  const { room, battle } = live(session);
  const replay = openReplay.value;
  // As after a restart. The player did nothing wrong, and has nothing to decide.
  const isRoomLost = room?.status === "closed" && room.reason?.code === "no_such_room";
  useEffect(() => {
    if (!isRoomLost || session.battle) return;
    void session.leaveRoom();
    if (!openReplay.value) announce(text.room.lost);
  }, [session, isRoomLost, battle]);
  useEffect(() => {
    if (!replay || !session.battle) return;
    // One's own battle comes first, for as long as it is on.
    if (session.battle.report || session.battle.isWatching) void session.leaveBattle();
    else showReplay(undefined);
  }, [session, replay, battle]);

  if (battle) return <BattleScreen key={`${battle.roomId} ${battle.briefing.seat}`} session={session} link={battle} />;
  if (replay) return <Replay source={replay} />;
  if (isPreparing.value)
    return (
      <Curtain>
        <Waiting label={text.lobby.preparing} />
      </Curtain>
    );
  if (!room || isRoomLost) return <Lobby session={session} />;
  if (room.status !== "closed") return <Room key={room.roomId} session={session} link={room} />;
  return (
    <Setback
      title={text.room.gone}
      sentence={room.reason && sentenceOf(room.reason)}
      action={text.room.toLobby}
      onAct={() => session.leaveRoom()}
    />
  );
}
